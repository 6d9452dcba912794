//! The features that each corner's accumulator sums: its patterns, and four more that tell where
//! the legal moves and the empty squares are.

use super::patterns::{self, Indices, VIEWS, VIEWS_OF_A_CORNER};
use crate::rules::othello::bitboard::{Board, Kernel, transformed};

/// The quadrant of `a1`.
const QUADRANT: u64 = 0x0f0f_0f0f;
/// A quadrant holds 0 to 16 of anything.
const QUADRANT_COUNTS: usize = 17;
/// More legal moves than this count as this many.
const MOST_MOVES: usize = 31;

// The first feature of each kind.
const MOVES_NEAR_CORNER: usize = patterns::FEATURES;
const QUADRANT_CENSUS: usize = MOVES_NEAR_CORNER + (1 << 12);
const MOBILITY: usize = QUADRANT_CENSUS + QUADRANT_COUNTS.pow(3);
const EMPTIES: usize = MOBILITY + (MOST_MOVES + 1).pow(2);
pub const FEATURES: usize = EMPTIES + 65;

/// How many features of a position each corner sums.
pub const ACTIVE: usize = VIEWS_OF_A_CORNER + 4;

const _: () = assert!(VIEWS_OF_A_CORNER == 24, "`of_corner` spells this number out");

/// A position, with what its features are read from.
#[derive(Clone, Copy)]
pub struct Features<'a> {
    indices: &'a Indices,
    empty: u64,
    own_moves: u64,
    other_moves: u64,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board, indices: &'a Indices) -> Self {
        Self {
            indices,
            empty: board.empty(),
            own_moves: kernel.moves(board),
            other_moves: kernel.moves(board.passed()),
        }
    }

    /// The corners are numbered as the symmetries that take `a1` to them.
    #[inline(always)]
    pub fn of_corner<const CORNER: usize>(self) -> [usize; ACTIVE] {
        let count = |squares: u64| squares.count_ones() as usize;
        let near = |moves| near_a1(transformed(moves, CORNER as u8));
        let in_quadrant = |squares| count(squares & transformed(QUADRANT, CORNER as u8));
        let mobility = |moves| count(moves).min(MOST_MOVES);
        // Unrolled, each view becomes part of an instruction; the compiler would keep a loop.
        seq_macro::seq!(VIEW in 0..24 {
            [
                #(VIEWS[CORNER][VIEW].feature(self.indices),)*
                MOVES_NEAR_CORNER + (near(self.own_moves) << 6) + near(self.other_moves),
                QUADRANT_CENSUS
                    + in_quadrant(self.empty) * QUADRANT_COUNTS * QUADRANT_COUNTS
                    + in_quadrant(self.own_moves) * QUADRANT_COUNTS
                    + in_quadrant(self.other_moves),
                MOBILITY + mobility(self.own_moves) * (MOST_MOVES + 1) + mobility(self.other_moves),
                EMPTIES + count(self.empty),
            ]
        })
    }
}

/// For each of a corner's features, the first of its kind.
pub const fn firsts_of_kinds(corner: usize) -> [usize; ACTIVE] {
    let mut firsts = [MOVES_NEAR_CORNER; ACTIVE];
    let mut slot = 0;
    while slot < VIEWS_OF_A_CORNER {
        firsts[slot] = VIEWS[corner][slot].first_feature;
        slot += 1;
    }
    firsts
}

/// The six squares nearest to `a1` as six bits: `a1`, `b1`, `c1`, `a2`, `b2` and `a3`.
#[inline(always)]
const fn near_a1(squares: u64) -> usize {
    (squares & 0b111 | squares >> 5 & 0b1_1000 | squares >> 11 & 0b10_0000) as usize
}

/// For each feature, the number of its embedding, which its mirror images share.
pub fn embedding_numbers() -> Vec<u32> {
    let mirrored = |near: usize| {
        let squares = near & 0b111 | (near & 0b1_1000) << 5 | (near & 0b10_0000) << 11;
        near_a1(transformed(squares as u64, 4))
    };
    let mut twins = patterns::first_twins();
    twins.extend(
        (0..1 << 12).map(|both| {
            MOVES_NEAR_CORNER + both.min(mirrored(both >> 6) << 6 | mirrored(both % 64))
        }),
    );
    twins.extend(QUADRANT_CENSUS..FEATURES);

    let mut numbers = Vec::with_capacity(FEATURES);
    let mut next = 0;
    for (feature, twin) in twins.into_iter().enumerate() {
        if twin < feature {
            numbers.push(numbers[twin]);
        } else {
            numbers.push(next);
            next += 1;
        }
    }
    numbers
}
