use super::Bet;
use crate::rules::money::Money;

/// What a roll did to a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It won this much, on top of the stake.
    Won(Money),
    /// The stake was lost.
    Lost,
    /// The stake came back.
    Pushed,
    /// It moved to this spot.
    Travelled(Bet),
}

/// One bet's part in a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settlement {
    /// The spot that the stake was on.
    pub bet: Bet,
    /// The stake.
    pub stake: Money,
    /// What became of it.
    pub outcome: Outcome,
}

impl Settlement {
    /// What some settlements won or lost together.
    pub(crate) fn total<'a>(settlements: impl IntoIterator<Item = &'a Self>) -> Money {
        settlements.into_iter().map(Self::net).sum()
    }

    /// Whether it counts as a bet decided. The world bet's edge counts its push on 7 so.
    #[inline]
    pub(crate) const fn is_decision(&self) -> bool {
        matches!(self.outcome, Outcome::Won(_) | Outcome::Lost) || matches!(self.bet, Bet::World)
    }

    /// The gain or loss, leaving out commission paid when the bet was made.
    pub fn net(&self) -> Money {
        match self.outcome {
            Outcome::Won(winnings) => winnings,
            Outcome::Lost => -self.stake,
            Outcome::Pushed | Outcome::Travelled(_) => Money::ZERO,
        }
    }
}
