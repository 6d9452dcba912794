//! What a reason looks like on the board.

use itertools::join;

use super::line::turn_names;
use crate::rules::othello::{Game, Squares};

/// The play that a reason speaks of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Demonstration {
    /// From the position before the move in question, up to the move where the thing happens.
    pub line: Game,
    /// The squares where it has then happened.
    pub marked: Squares,
}

impl Demonstration {
    /// The whole of it, for somebody who cannot watch.
    pub fn in_words(&self) -> String {
        match self.line.moves().len() {
            0 | 1 => String::new(),
            moves => format!("The moves are {}.", self.told(moves)),
        }
    }

    /// Its first moves by name, with the passes among and after them.
    pub fn told(&self, moves: usize) -> String {
        join(turn_names(&self.line.truncated(moves)), ", ")
    }
}
