//! A betting system as a player writes it down; `docs/strategy-files.md` has the format.

use include_dir::{Dir, include_dir};

use super::error::NeverBet;
use super::system::{File, System};
use super::{Simulation, StrategyError};
use crate::rules::craps::{Bet, HouseRules};
use crate::rules::dice::Roll;
use crate::support::order::Order;
use crate::support::{text, toml_text};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/craps/strategies");

#[derive(Debug, Clone)]
pub struct Strategy {
    pub name: String,
    pub description: String,
    pub is_built_in: bool,
    source: String,
    /// With the amounts as they are written.
    system: System,
    /// The reason for each listed bet that is left out of the system.
    idle_bets: Vec<NeverBet>,
}

impl Strategy {
    pub fn parse(name: &str, source: &str) -> Result<Self, StrategyError> {
        let file: File = toml_text::parse(source)?;
        let description = text::printable(&file.description);
        let mut system = file.system()?;
        let idle_bets = system.remove_idle_bets();
        Ok(Self {
            name: text::printable(name),
            description,
            is_built_in: false,
            source: source.to_owned(),
            system,
            idle_bets,
        })
    }

    /// The strategies in `assets/`, by name.
    pub fn built_in() -> Vec<Self> {
        let mut files: Vec<_> = toml_text::files(&BUILT_IN).collect();
        files.order();
        let parsed = files.into_iter().filter_map(|(name, source)| Self::parse(name, source).ok());
        parsed.map(|strategy| Self { is_built_in: true, ..strategy }).collect()
    }

    /// The text of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Why some of the listed bets are never made, whatever the table and the bankroll.
    pub fn idle_bets(&self) -> &[NeverBet] {
        &self.idle_bets
    }

    /// One of its bets that a roll's total alone cannot decide, if it has any.
    pub fn bet_on_faces(&self) -> Option<Bet> {
        let needs_faces = |bet: &Bet| match *bet {
            Bet::Hard(_) => true,
            // 2, 3, 11 and 12 can each be thrown with only one pair of faces.
            Bet::Hop(hop) => {
                Roll::all().any(|roll| hop == roll.into() && (4..=10).contains(&roll.total()))
            }
            _ => false,
        };
        self.system.rules.iter().flat_map(|rule| &rule.spots).map(|spot| spot.bet).find(needs_faces)
    }

    /// The description, and how a table's minimum changes the amounts if it does.
    pub fn description_at(&self, rules: &HouseRules) -> String {
        let Some(scale) = self.system.scale_for(rules) else { return self.description.clone() };
        format!("{} {scale}", self.description).trim_start().to_owned()
    }

    /// Fails if it cannot be played at a table, whatever the bankroll.
    pub fn check_table(&self, rules: &HouseRules) -> Result<(), StrategyError> {
        if self.system.rules.is_empty() {
            return Err(StrategyError::NeverBets(self.idle_bets.clone()));
        }
        self.system_at(rules).rules.iter().try_for_each(|rule| rule.check_table(rules))
    }

    /// Fails if the table does not allow it, or no session could ever have a bet in play.
    pub fn check(&self, simulation: &Simulation) -> Result<(), StrategyError> {
        self.check_table(&simulation.rules)?;
        let system = self.system_at(&simulation.rules);
        let mut reasons = self.idle_bets.clone();
        for rule in system.rules_of(system.opening_stage()) {
            for spot in &rule.spots {
                match rule.check_opening(spot, simulation, system.budget) {
                    // What this bet wins may pay for the others.
                    Ok(()) => return Ok(()),
                    Err(reason) => reasons.push(reason),
                }
            }
        }
        Err(StrategyError::NeverBets(reasons))
    }

    /// The system with the amounts that it bets at a table.
    pub(super) fn system_at(&self, rules: &HouseRules) -> System {
        let mut system = self.system.clone();
        if let Some(scale) = system.scale_for(rules) {
            system.scale(scale, rules);
        }
        system
    }
}
