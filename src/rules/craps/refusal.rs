use super::{Bet, Point};
use crate::rules::money::Money;

/// Why the table refuses something. A refusal moves no money.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The amount is zero or negative.
    #[error("the amount must be more than zero")]
    NotPositive,
    /// The bankroll does not cover the stake and any commission.
    #[error("that costs {needed}, and you have only {available}")]
    #[non_exhaustive]
    CannotAfford {
        /// The stake and commission.
        needed: Money,
        /// The bankroll.
        available: Money,
    },
    /// The bet would be under this minimum.
    #[error("the table minimum is {0}")]
    BelowMinimum(Money),
    /// The bet would be over this maximum.
    #[error("the table maximum is {0}")]
    AboveMaximum(Money),
    /// The odds would be over this limit.
    #[error("the odds limit behind that bet is {0}")]
    AboveOddsLimit(Money),
    /// The bet can be made only while a point is on.
    #[error("{0} needs a point, and this is the come-out roll")]
    NeedsPoint(Bet),
    /// The bet can be made only on the come-out, and this point is on.
    #[error("{0} can be bet only on the come-out roll, and the point is {1}")]
    NeedsComeOut(Bet, Point),
    /// A fire bet after the shooter's first point was set.
    #[error("fire can be bet only before a new shooter's first point")]
    NeedsNewShooter,
    /// Odds with no flat bet.
    #[error("{0} needs its flat bet first")]
    NeedsFlatBet(Bet),
    /// A spot that bets only travel to.
    #[error("{0} cannot be bet directly; a {made} bet travels there", made = .0.as_made())]
    OnlyByTravel(Bet),
    /// A bet that must stay as it is until it is decided.
    #[error("{0} is a contract bet now, and stays as it is until it is decided")]
    Contract(Bet),
    /// There is no such bet on the table.
    #[error("there is no {0} bet on the table")]
    NoSuchBet(Bet),
    /// More is to be taken down than this stake.
    #[error("there is only {0} on that bet")]
    MoreThanStaked(Money),
    /// A bet that cannot be called on or off.
    #[error(
        "{0} always works; place, buy, lay, hardway and come-odds bets can be called on or off"
    )]
    AlwaysWorks(Bet),
    /// A bet that this table does not have.
    #[error("{0} is not a bet at {tables}", tables = tables_without(*.0))]
    NotOffered(Bet),
    /// An amount with cents, at a table that has no such chips.
    #[error("this table takes only whole dollars")]
    WholeDollarsOnly,
    /// A horn, world or C and E bet whose parts would not be whole dollars.
    #[error("{0} is {parts} equal bets, so it takes a multiple of ${parts}", parts = .0.parts())]
    Uneven(Bet),
}

const fn tables_without(bet: Bet) -> &'static str {
    match (bet.is_in_a_crapless_box(), bet.is_dont()) {
        (true, true) => "any table",
        (true, false) => "this table, only at a crapless one",
        (false, _) => "a crapless table",
    }
}
