//! What a player says to a dealer, such as `64 across` or `press`, and the orders that it means.

mod orders;
mod phrase;
mod presses;
mod stakes;
#[cfg(test)]
mod tests;
mod working;

pub use orders::Situation;

use crate::rules::craps::{Bet, Refusal, words};
use crate::rules::money::{Money, ParseMoneyError};
use crate::toml_text::named_choices;

named_choices! {
    /// Numbers that are placed together, with the whole amount shared out in proper units.
    pub enum Group { Across = "across", Inside = "inside", Outside = "outside" }
}

/// What a call is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// Nothing was named, so the call has its usual meaning.
    Usual,
    Group(Group),
    /// Bare numbers: whichever of their place and buy bets is up, or else the place bet.
    Numbers(Vec<u8>),
    Bets(Vec<Bet>),
    /// All the odds that are up, or for a new bet those on the line.
    Odds,
    ComeOdds,
    Everything,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Call {
    /// Adds to each bet, or for a group to all together. Without an amount, the table's minimum.
    Bet(Subject, Option<Money>),
    /// Brings bets to an amount. Without one, down to the table's minimum.
    Regress(Subject, Option<Money>),
    /// Doubles bets.
    Press(Subject),
    /// Adds the whole win to bets, and rounds them up to proper units.
    PowerPress(Subject),
    /// Adds half to bets, and rounds them up to proper units.
    HalfPress(Subject),
    /// Adds an amount to bets, or else one unit.
    PressBy(Subject, Option<Money>),
    SameBet,
    Off(Subject),
    /// Withdraws an off call, and otherwise works bets that the house has off.
    On(Subject),
    /// Has bets work on every roll, the come-out too.
    Working(Subject),
    Down(Subject),
    /// Odds behind every flat bet, as a multiple of it; the most allowed if none is given.
    Odds(Option<u8>),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    #[error(
        "the dealer does not know \"{word}\"{hint}; try 44 inside, 12 on the 6 and 8, or press"
    )]
    UnknownWord { word: String, hint: String },
    #[error("\"{0}\": {1}")]
    Amount(String, ParseMoneyError),
    #[error("{0} is not a number that this table has a box for")]
    NoSuchNumber(u8),
    #[error("the dealer cannot follow that; say one thing at a time, such as 12 on the 6 and 8")]
    Muddled,
    #[error("say what the bet is on, as in 12 on the 6")]
    NoSubject,
    #[error("that call takes no amount; to bet one, say 12 on the 6")]
    NeedlessAmount,
    #[error("{amount} does not split into proper bets {group}; the nearest amounts are {nearest}")]
    Unsplittable { amount: Money, group: Group, nearest: String },
    #[error("{0}")]
    Nothing(&'static str),
    #[error("{}", words::refusal(*.0))]
    Refused(#[from] Refusal),
}
