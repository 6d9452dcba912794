//! Why the dealer does nothing.

use super::Group;
use crate::rules::craps::words::{self, title};
use crate::rules::craps::{Bet, Point, Refusal};
use crate::rules::money::{Money, ParseMoneyError};

/// The words are no call, at any table.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PhraseError {
    #[error("the dealer does not know \"{word}\"{hint}")]
    UnknownWord { word: String, hint: String },
    #[error("\"{0}\": {1}")]
    Amount(String, ParseMoneyError),
    #[error("\"{0}\": {why}", why = Refusal::NotPositive)]
    Zero(String),
    #[error("say how many dollars")]
    NoDollars,
    #[error("how much on \"{0}\"? Say the amount with the bet")]
    NoAmount(String),
    #[error("a call cannot begin with \"{0}\"")]
    BadStart(String),
    #[error("\"{rest}\" does not go with \"{understood}\"")]
    LeftOver { understood: String, rest: String },
    #[error("after \"{understood}\", say {wanted}")]
    Missing { understood: String, wanted: &'static str },
    #[error("say what the bet is on")]
    NoSubject,
    #[error("say which number")]
    NoNumber,
    #[error("{0} is not a number that two dice can roll")]
    NoSuchNumber(String),
    #[error("there is no such bet as \"{0}\"")]
    NoSuchBet(String),
    #[error("the {0} is named twice")]
    Repeated(u8),
    #[error("is {0} an amount or a number? Put $ before an amount, or \"and\" between numbers")]
    AmountOrNumber(String),
    #[error("is that to {0} or by {0}? Say which")]
    ToOrBy(Money),
    #[error("\"each\" needs more than one bet")]
    EachOfOne,
}

/// The call cannot be carried out as the table stands.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    #[error(transparent)]
    Phrase(#[from] PhraseError),
    #[error("which bet is \"it\"? Name the bet")]
    WhichBet,
    #[error("the {0} has a place bet and a buy bet; say \"place {0}\" or \"buy {0}\"")]
    PlaceOrBuy(Point),
    #[error("{amount} does not split into proper bets {group}; the nearest amounts are {nearest}")]
    Unsplittable { amount: Money, group: Group, nearest: String },
    #[error("{amount} does not split evenly among those bets; say {nearest}, or \"each\"")]
    Uneven { amount: Money, nearest: String },
    #[error("{} cannot move to the {total}", title(*bet))]
    CannotMove { bet: Bet, total: u8 },
    #[error("a press never lowers a bet, and {} has {stake}, more than {wanted}", title(*bet))]
    PressLowers { bet: Bet, stake: Money, wanted: Money },
    #[error("a regress never raises a bet, and {} has {stake}, less than {wanted}", title(*bet))]
    RegressRaises { bet: Bet, stake: Money, wanted: Money },
    #[error("{0}")]
    Nothing(&'static str),
    #[error("{}", words::refusal(*.0))]
    Refused(#[from] Refusal),
}
