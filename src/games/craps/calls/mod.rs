//! What a player says to a dealer, such as `64 across` or `press`, and the orders that it means.
//!
//! [`phrase`] reads words as a [`Sentence`] of [`Call`]s, and knows no table. A [`Situation`] turns
//! them into a [`Reply`], and knows no words. Strategy files speak the same calls.

mod error;
mod examples;
mod moves;
mod odds;
mod orders;
mod phrase;
mod presses;
mod reply;
mod shares;
mod stakes;
mod subjects;
#[cfg(test)]
mod tests;
mod working;

pub use error::CallError;
pub use examples::Examples;
pub use orders::Situation;
pub use reply::Reply;
pub use stakes::stakes_at_any_table;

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
    /// Bets that share one amount, each with so many parts of it, as in `horn high yo`.
    Split(Vec<(Bet, u32)>),
    /// All the odds that are up, or for a new bet those on the line.
    Odds,
    /// The odds behind whichever bet has this total as its point.
    OddsOn(u8),
    Everything,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    /// The total for bets that have one name together, and the amount for each of a list.
    Plain(Money),
    /// Said with "each", so that a group does not share it.
    Each(Money),
    /// Said with "for", so that even a list shares it.
    Total(Money),
}

impl Amount {
    pub const fn money(self) -> Money {
        let (Self::Plain(money) | Self::Each(money) | Self::Total(money)) = self;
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
    Units(u8),
    By(Amount),
    To(Amount),
}

/// How far a regress lowers a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Regress {
    ToMinimum,
    Units(u8),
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
    /// Takes bets from their numbers to these, in rising order.
    Move(Subject, Vec<u8>),
    Off(Subject),
    /// For the next roll only.
    OffOnce(Subject),
    /// Withdraws a call of off or working, so that the house's rule holds again.
    On(Subject),
    /// Has bets work on every roll, the come-out too.
    Working(Subject),
    Down(Subject),
    /// Odds behind every flat bet, as a multiple of it; the most allowed if none is given.
    Odds(Option<u8>),
}

/// Calls that are carried out in order, all of them or none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sentence(pub Vec<Call>);
