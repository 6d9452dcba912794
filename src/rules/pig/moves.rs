//! What a player chooses, and what the dice made of it.

use rand::Rng;

use super::variant::Throw;
use crate::rules::dice::Die;

/// What a player chooses in any variant: to hold, or to roll so many dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Roll(u8),
    Hold,
}

impl Decision {
    pub fn carried_out(self, rng: &mut impl Rng) -> Move {
        match self {
            Self::Roll(dice) => Move::Roll(Throw::random(dice, rng)),
            Self::Hold => Move::Hold,
        }
    }
}

/// A decision as it was played, with the dice that a roll showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Roll(Throw),
    Hold,
}

impl Move {
    pub const fn decision(self) -> Decision {
        match self {
            Self::Roll(throw) => Decision::Roll(throw.count()),
            Self::Hold => Decision::Hold,
        }
    }

    pub fn dice(&self) -> &[Die] {
        match self {
            Self::Roll(throw) => throw.dice(),
            Self::Hold => &[],
        }
    }
}
