//! Chances to win, as the solvers of every variant work with them.

use crate::rules::pig::Action;

/// Differences below this are rounding noise.
pub const PRECISION: f64 = 1e-13;
/// Newton's method needs about three; this only guards against a cycle between equal policies.
pub(super) const MOST_PASSES: usize = 50;

/// The chances to win by each action, if both players play perfectly afterwards.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The chance to win by rolling.
    pub roll: f64,
    /// The chance to win by holding.
    pub hold: f64,
}

impl Advice {
    /// The better action.
    pub fn action(&self) -> Action {
        if self.roll > self.hold { Action::Roll } else { Action::Hold }
    }

    /// The chance to win by the better action.
    pub fn win_probability(&self) -> f64 {
        self.roll.max(self.hold)
    }
}

/// A chance to win, and how fast it grows with the chance that is left after rolling a 1.
#[derive(Clone, Copy)]
pub(super) struct Sloped {
    pub chance: f64,
    pub slope: f64,
}
