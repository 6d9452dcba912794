use crate::ai::othello::eval::patterns::Indices;
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board};

/// A board with its pattern indices from both sides, which each move updates.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub(super) board: Board,
    pub(super) indices: Indices,
    other_indices: Indices,
    /// Known if it has been found in ordering the moves that lead here.
    pub(super) static_value: Option<i16>,
}

impl Node {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            indices: Indices::of(board),
            other_indices: Indices::of(board.passed()),
            static_value: None,
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn passed(&self) -> Self {
        Self {
            board: self.board.passed(),
            indices: self.other_indices,
            other_indices: self.indices,
            static_value: None,
        }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn after(&self, square: Square, flips: u64) -> Self {
        let mut indices = self.other_indices.plus_one(square, 2);
        let mut other_indices = self.indices.plus_one(square, 1);
        for flipped in Bits(flips) {
            indices = indices.plus_one(flipped, 1);
            other_indices = other_indices.plus_one(flipped, -1);
        }
        Self { board: self.board.after(square, flips), indices, other_indices, static_value: None }
    }

    /// The half of `after` that evaluating a leaf needs.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn indices_after(&self, square: Square, flips: u64) -> Indices {
        self.other_indices.plus_one(square, 2).plus(flips, 1)
    }
}
