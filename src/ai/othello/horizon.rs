//! What a depth of search means in a position.

/// From this depth, going on to the end is quicker than stopping one move short of it.
const LEAST_DEPTH_TO_FINISH: u8 = 16;

/// Where the lines of a search stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Horizon {
    /// At its depth, before the end of the game.
    Depth,
    /// At the end. Only the likely lines are followed, so nothing is proved.
    LikelyEnd,
    ProvedEnd,
}

impl Horizon {
    pub const fn of(depth: u8, empties: u8) -> Self {
        if depth >= empties {
            Self::ProvedEnd
        } else if depth == Self::depth_to_likely_end(empties) && depth >= LEAST_DEPTH_TO_FINISH {
            Self::LikelyEnd
        } else {
            Self::Depth
        }
    }

    /// The greatest depth that is short of a proof.
    pub const fn depth_to_likely_end(empties: u8) -> u8 {
        empties.saturating_sub(1)
    }
}
