//! One `[[bet]]` of a strategy.

use super::progression::Progression;
use super::{Condition, Odds};
use crate::rules::craps::{Bet, BetId};
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

/// A bet, or a group of them, to keep on the table.
#[derive(Debug, Clone)]
pub struct Rule {
    /// In order of preference, and never empty.
    pub spots: Vec<Spot>,
    /// None for a rule of every stage.
    pub stage: Option<usize>,
    /// The bet is made or changed only when this holds.
    pub when: Option<Condition>,
    /// The same, and it also comes down when this does not hold.
    pub only_while: Option<Condition>,
    /// The bet is called on when this holds, and otherwise off.
    pub working: Option<Condition>,
    pub skip: Option<Skip>,
    /// The most of its bets at once, those that have travelled included.
    pub most: Option<u8>,
    /// How often a bet that has been decided is made again with one shooter.
    pub replace: Option<u8>,
    pub odds: Option<Odds>,
    pub progression: Progression,
    /// The author's own reason for the bet.
    pub why: Option<String>,
}

/// One bet of a rule. Each goes through its stakes by itself.
#[derive(Debug, Clone)]
pub struct Spot {
    pub bet: Bet,
    pub id: BetId,
    /// One amount or a list of them, and never empty.
    pub stakes: Vec<Money>,
    /// Its place among all the spots of the system.
    pub index: usize,
}

named_choices! {
    /// The numbers that a rule keeps off: the point, or any that has a pass or come bet.
    pub enum Skip { Point = "point", Covered = "covered" }
}

impl Rule {
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        [&self.when, &self.only_while, &self.working].into_iter().flatten()
    }

    /// Whether a bet on the table was made by this rule.
    #[inline]
    pub fn owns(&self, bet: Bet) -> bool {
        let made = bet.as_made();
        self.spots.iter().any(|spot| spot.bet == made)
    }
}

impl Spot {
    /// It gets its index once the system is whole.
    pub const fn new(bet: Bet, stakes: Vec<Money>) -> Self {
        Self { bet, id: BetId::of(bet), stakes, index: 0 }
    }

    #[inline]
    pub fn first_stake(&self) -> Money {
        self.stakes[0]
    }

    /// The total that the bet stands on, if it stands on one.
    pub fn total(&self) -> Option<u8> {
        match self.bet {
            Bet::Hard(way) => Some(way.total()),
            Bet::Big6 => Some(6),
            Bet::Big8 => Some(8),
            bet => bet.on_number().map(|(_, number)| number.total()),
        }
    }
}
