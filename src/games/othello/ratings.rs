//! Each person's rating, from their results.

use crate::ai::othello::{Rating, RatingHistory};
use crate::session::host::Host;

/// The rating of the first person who plays Othello at this keyboard.
pub fn of_player(_host: &Host) -> Rating {
    RatingHistory::default().latest().rating
}
