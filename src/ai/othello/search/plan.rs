//! How deep and how selectively a node is searched.

use crate::ai::othello::Horizon;
use crate::ai::othello::score::DISC;

/// The selective searches to the end that come before a proof, each with the number of empty
/// squares from which it pays.
const SELECTIVE_PASSES: [(u8, Selectivity); 3] =
    [(15, Selectivity::HIGH), (22, Selectivity::MEDIUM), (28, Selectivity::LOW)];

/// A search this shallow takes no time, so there is nothing to save by a rough one.
const LEAST_ROUGH_DEPTH: u8 = 7;

/// How readily ProbCut prunes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub(super) u8);

impl Selectivity {
    /// No ProbCut, so a search to the end is a proof.
    pub const NONE: Self = Self(0);
    pub const LOW: Self = Self(1);
    pub const MEDIUM: Self = Self(2);
    pub const HIGH: Self = Self(3);
    /// For a search on a budget, which buys depth with the precision of each iteration.
    pub const ROUGH: Self = Self(4);

    /// ProbCut's cut threshold, in hundredths of sigma.
    pub(super) const fn cut_threshold(self) -> Option<i32> {
        match self {
            Self::LOW => Some(250),
            Self::MEDIUM => Some(170),
            Self::HIGH => Some(120),
            Self::ROUGH => Some(90),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    /// Discs still to be played; never more than the empty squares. A pass is free.
    pub(super) depth: u8,
    pub(super) selectivity: Selectivity,
}

impl Plan {
    /// A selective search, or an exact one if the depth reaches the end of the game.
    pub fn to_depth(depth: u8, empties: u8) -> Self {
        match Horizon::of(depth, empties) {
            Horizon::Depth => Self::selective(depth),
            Horizon::LikelyEnd => {
                // The smaller the tree, the more care can be afforded.
                let selectivity = match empties {
                    ..=20 => Selectivity::LOW,
                    21..=22 => Selectivity::MEDIUM,
                    _ => Selectivity::HIGH,
                };
                Self { depth: empties, selectivity }
            }
            Horizon::ProvedEnd => Self::exact(empties),
        }
    }

    pub const fn exact(empties: u8) -> Self {
        Self { depth: empties, selectivity: Selectivity::NONE }
    }

    pub(super) const fn selective(depth: u8) -> Self {
        Self { depth, selectivity: Selectivity::HIGH }
    }

    /// The steps of iterative deepening up to the given depth. Each orders the moves for the next.
    pub fn iterations(depth: u8, empties: u8) -> Vec<Self> {
        let goal = Self::to_depth(depth, empties);
        // On the way to the end, a search that stops nearer to it costs more than it saves.
        let leap = match empties {
            _ if !goal.reaches_end(empties) => 0,
            15.. if goal.is_exact(empties) => 6,
            _ => 10,
        };
        goal.steps(empties, leap, Self::selective)
    }

    /// The steps of a search that may be stopped at any time, so none is much longer than the last.
    pub fn interruptible_iterations(depth: u8, empties: u8) -> Vec<Self> {
        Self::to_depth(depth, empties).steps(empties, 0, |depth| match depth {
            LEAST_ROUGH_DEPTH.. => Self { depth, selectivity: Selectivity::ROUGH },
            _ => Self::selective(depth),
        })
    }

    /// Steps of two keep this goal's parity, and end at least `leap` short of it.
    fn steps(self, empties: u8, leap: u8, step: fn(u8) -> Self) -> Vec<Self> {
        let mut plans: Vec<Self> = (1..self.depth)
            .filter(|&depth| depth % 2 == self.depth % 2 && depth + leap <= self.depth)
            .map(step)
            .collect();
        if self.reaches_end(empties) {
            for (min_empties, selectivity) in SELECTIVE_PASSES {
                if empties >= min_empties && selectivity > self.selectivity {
                    plans.push(Self { depth: empties, selectivity });
                }
            }
        }
        plans.push(self);
        plans
    }

    pub fn is_exact(self, empties: u8) -> bool {
        self == Self::exact(empties)
    }

    pub(super) fn is_rough(self) -> bool {
        self.selectivity == Selectivity::ROUGH
    }

    /// The shallow search that predicts this one.
    pub(super) fn predicted_by(self, depth: u8) -> Self {
        Self { depth, selectivity: self.selectivity.max(Selectivity::HIGH) }
    }

    /// The plan for the position one move later.
    pub const fn next(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), selectivity: self.selectivity }
    }

    pub const fn reaches_end(self, empties: u8) -> bool {
        self.depth >= empties
    }

    /// The width of a null window: final margins are even, estimates can be anything.
    pub(super) const fn null_window_width(self, empties: u8) -> i32 {
        if self.reaches_end(empties) { 2 * DISC } else { 1 }
    }

    /// Whether a result of this plan may be used where `wanted` was asked for.
    pub(super) fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.selectivity <= wanted.selectivity
    }

    /// Whether this plan is deeper than `other`, or as deep and less selective.
    pub(super) fn outranks(self, other: Self) -> bool {
        self.depth > other.depth
            || (self.depth == other.depth && self.selectivity < other.selectivity)
    }
}

/// The values that matter: those above `alpha` and below `beta`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The null window, which asks only whether the value is above `alpha`.
    pub const fn null(alpha: i32, width: i32) -> Self {
        Self { alpha, beta: alpha + width }
    }

    pub const fn width(self) -> i32 {
        self.beta - self.alpha
    }

    /// The same window from the other side.
    pub const fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
