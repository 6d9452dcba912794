//! How deep and how selectively a node is searched.

use crate::ai::othello::score::DISC;

/// How sure a shallow search must be before it stands in for a deep one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Confidence(pub(super) u8);

impl Confidence {
    pub const BOLD: Self = Self(0);
    pub const CAREFUL: Self = Self(1);
    pub const WARY: Self = Self(2);
    /// Nothing is pruned on a guess.
    pub const CERTAIN: Self = Self(3);

    /// The margin demanded, in hundredths of the shallow search's standard error.
    pub(super) fn margin(self) -> Option<i32> {
        [120, 170, 250].get(usize::from(self.0)).copied()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plan {
    /// Discs still to be played; never more than the empty squares. A pass is free.
    pub(super) depth: u8,
    pub(super) confidence: Confidence,
}

impl Plan {
    /// A selective search, or an exact one if the depth reaches the end of the game.
    pub fn to_depth(depth: u8, empties: u8) -> Self {
        if depth < empties { Self::bold(depth) } else { Self::exact(empties) }
    }

    pub const fn exact(empties: u8) -> Self {
        Self { depth: empties, confidence: Confidence::CERTAIN }
    }

    pub(super) const fn bold(depth: u8) -> Self {
        Self { depth, confidence: Confidence::BOLD }
    }

    /// The searches to run in turn, each preparing the next, up to one of the given depth.
    pub fn ladder(depth: u8, empties: u8) -> Vec<Self> {
        let goal = Self::to_depth(depth, empties);
        // Nearer the end than this, a selective search to the end costs no more.
        let deepest = goal.depth.min(empties.saturating_sub(10));
        // Shallow searches are quick, so they go two at a time, which also keeps their parity.
        let mut plans: Vec<Self> = (1..=deepest)
            .filter(|&depth| depth > 6 || depth % 2 == goal.depth % 2)
            .map(Self::bold)
            .filter(|&plan| plan != goal)
            .collect();
        if goal.is_exact(empties) {
            let rehearsals =
                [(15, Confidence::BOLD), (22, Confidence::CAREFUL), (27, Confidence::WARY)];
            let worthwhile = rehearsals.into_iter().filter(|&(from, _)| empties >= from);
            plans.extend(worthwhile.map(|(_, confidence)| Self { depth: empties, confidence }));
        }
        plans.push(goal);
        plans
    }

    pub fn is_exact(self, empties: u8) -> bool {
        self == Self::exact(empties)
    }

    /// The plan for the position one move later.
    pub const fn next(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), confidence: self.confidence }
    }

    pub(super) const fn reaches_end(self, empties: u8) -> bool {
        self.depth >= empties
    }

    /// The width of a null window: final margins are even, estimates can be anything.
    pub(super) const fn grain(self, empties: u8) -> i32 {
        if self.reaches_end(empties) { 2 * DISC } else { 1 }
    }

    /// Whether a result of this plan may be used where `wanted` was asked for.
    pub(super) fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.confidence >= wanted.confidence
    }
}

/// The values that matter: those above `alpha` and below `beta`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The window that asks only whether the value is above `alpha`.
    pub const fn above(alpha: i32, grain: i32) -> Self {
        Self { alpha, beta: alpha + grain }
    }

    /// The same window from the other side.
    pub const fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
