use std::fmt;
use std::ops::{Neg, Sub};

/// Search units in one disc.
pub(super) const DISC: i32 = 128;
/// The value of winning every square.
pub(super) const MAX: i32 = 64 * DISC;

/// A final margin in discs, known or expected, with the empty squares going to the winner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    pub(crate) const fn whole(discs: i32) -> Self {
        Self(discs * DISC)
    }

    pub(crate) fn of_discs(discs: f64) -> Self {
        Self((discs * f64::from(DISC)).round() as i32)
    }

    /// The margin in discs.
    pub fn discs(self) -> f64 {
        f64::from(self.0) / f64::from(DISC)
    }

    /// The margin to the nearest disc. An exact score is always whole.
    pub fn rounded(self) -> i32 {
        self.discs().round() as i32
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Signed, to the nearest disc: `+4`, `0`, `-12`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rounded() {
            0 => f.pad("0"),
            discs => f.pad(&format!("{discs:+}")),
        }
    }
}
