//! The rules of a betting system, apart from any session.

mod checks;
mod condition;
mod file;
mod odds;
mod phrase;
mod progression;
mod rule;
mod scale;
mod spoken;
mod written_bet;

pub use condition::{Condition, Test};
pub use file::File;
pub use odds::Odds;
pub use progression::{Change, Run, Step};
pub use rule::{Rule, Skip, Spot};

use crate::rules::money::Money;

#[derive(Debug, Clone)]
pub struct System {
    /// Those of every stage come first, and then each stage's own.
    pub rules: Vec<Rule>,
    /// Empty for a system that has no stages.
    pub stages: Vec<Stage>,
    /// Leads back to the first stage and the first stakes.
    pub restart: Option<Condition>,
    /// A session ends once it is this far ahead.
    pub stop_win: Option<Money>,
    pub stop_loss: Option<Money>,
    /// The most that may be risked on one shooter, besides what that shooter has won.
    pub budget: Option<Money>,
    /// The table minimum that the amounts are written for, if they may grow with a higher one.
    unit: Option<Money>,
    /// Whether the amounts have grown, so that odds too are rounded to proper stakes.
    pub is_scaled: bool,
}

#[derive(Debug, Clone)]
pub struct Stage {
    pub name: String,
    pub why: Option<String>,
    /// The first of these that holds after a roll leads to its stage.
    pub exits: Vec<(Condition, usize)>,
}

impl System {
    /// The rules in force during a stage.
    #[inline]
    pub fn rules_of(&self, stage: usize) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.stage.is_none_or(|own| own == stage))
    }

    /// The first stage that has a bet of its own.
    pub fn opening_stage(&self) -> usize {
        self.rules.iter().find_map(|rule| rule.stage).unwrap_or(0)
    }

    /// Whether its bets depend on anything but the table as it stands and its own stakes.
    pub fn needs_history(&self) -> bool {
        !self.stages.is_empty()
            || self.restart.is_some()
            || self.budget.is_some()
            || self.rules.iter().flat_map(Rule::conditions).any(Condition::needs_history)
            || self.needs_runs()
    }

    /// Whether it asks about streaks, or limits replacements.
    pub fn needs_runs(&self) -> bool {
        let exits =
            self.stages.iter().flat_map(|stage| &stage.exits).map(|(condition, _)| condition);
        let mut conditions =
            self.rules.iter().flat_map(Rule::conditions).chain(exits).chain(&self.restart);
        conditions.any(Condition::needs_runs)
            || self.rules.iter().any(|rule| rule.replace.is_some())
    }
}
