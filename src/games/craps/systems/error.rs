//! Why a strategy cannot be read or played.

use itertools::join;

use crate::rules::craps::{Bet, Refusal};
use crate::rules::money::Money;
use crate::support::toml_text::TomlError;

#[derive(Debug, thiserror::Error)]
pub enum StrategyError {
    #[error(transparent)]
    Toml(#[from] TomlError),
    #[error("a strategy needs at least one [[bet]]")]
    NoBets,
    #[error("a [[bet]] is missing key `{0}`; it needs a name and an amount, or else a call")]
    MissingKey(&'static str),
    #[error("a [[bet]] with a call has no name, numbers or amount, since the call says them")]
    CallAndName,
    #[error("a strategy can have at most {0} {1}")]
    TooMany(usize, &'static str),
    #[error("{0} is listed twice")]
    Repeated(Bet),
    #[error("{0} cannot be listed; list the flat bet, with odds = N for its odds")]
    NotFlat(Bet),
    #[error("{0} takes no odds")]
    TakesNoOdds(Bet),
    #[error("{0} needs its numbers, as in numbers = [6, 8] or numbers = \"inside\"")]
    NeedsNumbers(&'static str),
    #[error("{0} cannot have numbers; those go with name = \"place\", buy, lay, put or hard")]
    TakesNoNumbers(Bet),
    #[error("there is no {0} bet on {1}")]
    NoSuchSpot(&'static str, u8),
    #[error("{0} is not on a number, so it has none to skip")]
    NothingToSkip(Bet),
    #[error("{0} always works; place, buy, lay and hardway bets and come odds can be called")]
    AlwaysWorks(Bet),
    #[error(
        "{0} has a list of stakes, so it goes \"up\" or \"down\" the list and cannot double or press"
    )]
    DoublesAList(Bet),
    #[error("{0} has a list of stakes, but no after_win or after_loss goes \"up\" it")]
    StuckOnFirstStake(Bet),
    #[error("{0} has repeat = true, which needs a list of stakes such as amount = [10, 20]")]
    NothingToRepeat(Bet),
    #[error("two stages are named \"{0}\"")]
    RepeatedStage(String),
    #[error("stage \"{from}\" goes to \"{to}\", and there is no such stage{hint}")]
    NoSuchStage { from: String, to: String, hint: String },
    #[error("no go_to leads to stage \"{0}\"")]
    UnreachedStage(String),
    #[error(
        "{bet} of {amount} is below the table's minimum of {minimum}; raise it, or give the file a `unit` to scale it"
    )]
    BelowMinimum { bet: Bet, amount: Money, minimum: Money },
    #[error("{bet} of {amount} is above the table's maximum of {maximum}")]
    AboveMaximum { bet: Bet, amount: Money, maximum: Money },
    #[error("{0} of {1} has cents, and this table takes only whole dollars")]
    HasCents(Bet, Money),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("it can never bet: {}", join(.0, "; "))]
    NeverBets(Vec<NeverBet>),
}

/// Why a bet would never be in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NeverBet {
    #[error("{0} has most = 0")]
    MostIsZero(Bet),
    #[error("{0} has conditions that never hold")]
    NeverDue(Bet),
    #[error("{0} needs a point, but has when = \"come-out\"")]
    NeedsPoint(Bet),
    #[error("{0} can be bet only on a come-out roll, but has when = \"point\"")]
    NeedsComeOut(Bet),
    #[error("{0} waits for a point, and a session of one roll ends before that")]
    OneRoll(Bet),
    #[error("{bet} costs {cost}, and the bankroll is only {bankroll}")]
    Unaffordable { bet: Bet, cost: Money, bankroll: Money },
    #[error("{bet} costs {cost}, and the budget is only {budget}")]
    OverBudget { bet: Bet, cost: Money, budget: Money },
    #[error("{0} is refused: {1}")]
    Refused(Bet, Refusal),
}
