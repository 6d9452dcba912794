use super::Bet;
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// What a player asks the dealer to do with a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Bet(Bet, Money),
    Take(Bet),
    Reduce(Bet, Money),
    Call {
        bet: Bet,
        working: bool,
    },
    /// Withdraws a call, so that the house rule decides again.
    Uncall(Bet),
    /// Off for the next roll, and then as it was.
    OffOnce(Bet),
}

impl Order {
    pub const fn bet(self) -> Bet {
        match self {
            Self::Bet(bet, _)
            | Self::Take(bet)
            | Self::Reduce(bet, _)
            | Self::Call { bet, .. }
            | Self::Uncall(bet)
            | Self::OffOnce(bet) => bet,
        }
    }
}

/// One thing that happened at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Order(Order),
    Roll(Roll),
}
