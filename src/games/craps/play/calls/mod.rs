//! What a player says to a dealer, such as `64 across` or `press`, and the orders that it means.
//!
//! [`phrase`] reads words as a [`Call`] and knows no table. A [`Situation`] turns the call into a
//! [`Reply`], and knows no words.

mod error;
mod examples;
mod odds;
mod orders;
mod phrase;
mod presses;
mod reply;
mod stakes;
mod subjects;
#[cfg(test)]
mod tests;
mod working;

pub use error::CallError;
pub use examples::Examples;
pub use orders::Situation;
pub use reply::Reply;

use crate::rules::craps::{Bet, BoxBet};
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

named_choices! {
    /// Numbers that are placed together, with the whole amount shared out in proper units.
    pub enum Group { Across = "across", Inside = "inside", Outside = "outside" }
}

/// What a call is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// Nothing was named, so the call has its usual meaning.
    Usual,
    /// The one bet that has just won or been changed.
    It,
    Group(Group),
    /// Bare numbers: whichever of their place and buy bets is up, or else the place bet.
    Numbers(Vec<u8>),
    Bets(Vec<Bet>),
    /// All the bets of a kind that are up, as in `place bets off`.
    Kind(BoxBet),
    Hardways,
    /// All the odds that are up, or for a new bet those on the line.
    Odds,
    Everything,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    /// The total for a group, and otherwise the amount for each bet.
    Plain(Money),
    /// Said with "each", so that a group does not share it.
    Each(Money),
}

impl Amount {
    const fn money(self) -> Money {
        let (Self::Plain(money) | Self::Each(money)) = self;
        money
    }
}

/// How far a press raises a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Press {
    /// To double.
    Full,
    /// By half, rounded up to a proper stake.
    Half,
    /// By the whole win, rounded up to a proper stake.
    Power,
    OneUnit,
    By(Amount),
    To(Amount),
}

/// How far a regress lowers a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Regress {
    ToMinimum,
    By(Amount),
    To(Amount),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Call {
    /// Adds to bets. Without an amount, the table's minimum.
    Bet(Subject, Option<Amount>),
    /// Brings bets to an amount, whether that is up or down.
    Make(Subject, Amount),
    Press(Subject, Press),
    Regress(Subject, Regress),
    /// Lowers a group to an amount, and takes down every other place and buy bet.
    RegressToGroup(Group, Amount),
    /// Makes again what the last roll took down.
    SameBet,
    Off(Subject),
    /// Withdraws a call of off or working, so that the house's rule holds again.
    On(Subject),
    /// Has bets work on every roll, the come-out too.
    Working(Subject),
    Down(Subject),
    /// Odds behind every flat bet, as a multiple of it; the most allowed if none is given.
    Odds(Option<u8>),
}
