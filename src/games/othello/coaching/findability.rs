//! How many players of a rating find a good move, which tells a mistake that nearly everybody makes
//! from one that was easy to avoid, and a fine move from an obvious one.

use serde::{Deserialize, Serialize};

use crate::ai::othello::Rating;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    EasyToAvoid,
    /// A mistake that is neither easy nor hard to avoid.
    Avoidable,
    HardToAvoid,
    WellFound,
}

/// Only a mistake has one, or a good move that few find.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Findability {
    pub kind: Kind,
    pub rating: Rating,
    /// That a player of the rating chooses any move that is not a mistake.
    pub chance: f32,
}
