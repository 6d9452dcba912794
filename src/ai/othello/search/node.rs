use crate::ai::othello::eval::patterns::Codes;
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board};

/// A board with its pattern codes from both sides, which each move updates.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub(super) board: Board,
    pub(super) codes: Codes,
    other_codes: Codes,
}

impl Node {
    pub fn new(board: Board) -> Self {
        Self { board, codes: Codes::of(board), other_codes: Codes::of(board.passed()) }
    }

    #[inline(always)]
    pub(super) fn passed(&self) -> Self {
        Self { board: self.board.passed(), codes: self.other_codes, other_codes: self.codes }
    }

    #[inline(always)]
    pub(super) fn after(&self, square: Square, flips: u64) -> Self {
        let mut codes = self.other_codes.plus_one(square, 2);
        let mut other_codes = self.codes.plus_one(square, 1);
        for flipped in Bits(flips) {
            codes = codes.plus_one(flipped, 1);
            other_codes = other_codes.plus_one(flipped, -1);
        }
        Self { board: self.board.after(square, flips), codes, other_codes }
    }

    /// The half of `after` that evaluating a leaf needs.
    #[inline(always)]
    pub(super) fn codes_after(&self, square: Square, flips: u64) -> Codes {
        self.other_codes.plus_one(square, 2).plus(flips, 1)
    }
}
