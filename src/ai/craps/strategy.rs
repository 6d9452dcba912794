//! A betting system as a player writes it down; `docs/craps.md` has the format.

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::Simulation;
use super::order::{NeverBet, Order};
use crate::rules::craps::{Bet, HouseRules};
use crate::rules::money::Money;
use crate::text::{self, joined};
use crate::toml_text::{self, TomlError};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/craps/strategies");

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strategy {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    source: String,
    #[serde(default)]
    pub description: String,
    /// A session ends once it is this far ahead.
    #[serde(default, deserialize_with = "some_money")]
    pub stop_win: Option<Money>,
    #[serde(default, deserialize_with = "some_money")]
    pub stop_loss: Option<Money>,
    #[serde(rename = "bet")]
    pub(super) orders: Vec<Order>,
    /// The reason for each listed bet that is left out of `orders`.
    #[serde(skip)]
    idle_bets: Vec<NeverBet>,
}

fn some_money<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Money>, D::Error> {
    toml_text::money::deserialize(deserializer).map(Some)
}

#[derive(Debug, thiserror::Error)]
pub enum StrategyError {
    #[error(transparent)]
    Toml(#[from] TomlError),
    #[error("a strategy needs at least one [[bet]]")]
    NoBets,
    #[error("{0} is listed twice")]
    Repeated(Bet),
    #[error("{0} cannot be listed; list the flat bet, with odds = N for its odds")]
    NotFlat(Bet),
    #[error("{0} takes no odds")]
    TakesNoOdds(Bet),
    #[error("{bet} of {amount} is outside the table's limits, {minimum} to {maximum}")]
    OutsideLimits { bet: Bet, amount: Money, minimum: Money, maximum: Money },
    #[error("it can never bet: {}", joined(.0, "; "))]
    NeverBets(Vec<NeverBet>),
}

impl Strategy {
    pub fn parse(name: &str, source: &str) -> Result<Self, StrategyError> {
        let mut strategy: Self = toml_text::parse(source)?;
        source.clone_into(&mut strategy.source);
        strategy.name = text::printable(name);
        strategy.description = text::printable(&strategy.description);
        for (index, &Order { name: bet, odds, .. }) in strategy.orders.iter().enumerate() {
            if strategy.orders[..index].iter().any(|earlier| earlier.name == bet) {
                return Err(StrategyError::Repeated(bet));
            } else if bet.is_odds() || bet != bet.as_made() {
                return Err(StrategyError::NotFlat(bet));
            } else if odds > 0 && bet.odds().is_none() && !matches!(bet, Bet::Come | Bet::DontCome)
            {
                return Err(StrategyError::TakesNoOdds(bet));
            }
        }
        if strategy.orders.is_empty() {
            return Err(StrategyError::NoBets);
        }
        strategy.idle_bets =
            strategy.orders.iter().filter_map(|order| order.check_timing().err()).collect();
        strategy.orders.retain(|order| order.check_timing().is_ok());
        Ok(strategy)
    }

    /// The strategies in `assets/`, by name.
    pub fn built_in() -> Vec<Self> {
        toml_text::files(&BUILT_IN)
            .filter_map(|(name, source)| Self::parse(name, source).ok())
            .collect()
    }

    /// The text of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Fails if it cannot be played at a table, whatever the bankroll.
    pub fn check_table(&self, rules: &HouseRules) -> Result<(), StrategyError> {
        self.check_limits(rules)
    }

    /// Why some of the listed bets are never made, whatever the table and the bankroll.
    pub fn idle_bets(&self) -> &[NeverBet] {
        &self.idle_bets
    }

    /// Fails if a bet is outside the table's limits, or no session could ever have one in play.
    pub fn check(&self, simulation: &Simulation) -> Result<(), StrategyError> {
        self.check_limits(&simulation.rules)?;
        let mut reasons = self.idle_bets.clone();
        for order in &self.orders {
            match order.check_opening(simulation) {
                // What this bet wins may pay for the others.
                Ok(()) => return Ok(()),
                Err(reason) => reasons.push(reason),
            }
        }
        Err(StrategyError::NeverBets(reasons))
    }

    fn check_limits(&self, rules: &HouseRules) -> Result<(), StrategyError> {
        let HouseRules { minimum, maximum, .. } = *rules;
        match self.orders.iter().find(|order| !(minimum..=maximum).contains(&order.amount)) {
            Some(&Order { name: bet, amount, .. }) => {
                Err(StrategyError::OutsideLimits { bet, amount, minimum, maximum })
            }
            None => Ok(()),
        }
    }
}
