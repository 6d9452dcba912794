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

/// The legal moves of the side to move, and those that the other side would have.
#[derive(Clone, Copy)]
pub struct Mobility {
    pub own: u64,
    other: u64,
}

impl Mobility {
    #[cfg_attr(optimised, inline(always))]
    pub fn of(kernel: impl Kernel, board: Board) -> Self {
        Self { own: kernel.moves(board), other: kernel.moves(board.passed()) }
    }
}

/// A position, with what its features are read from.
#[derive(Clone, Copy)]
pub struct Features<'a> {
    indices: &'a Indices,
    empty: u64,
    moves: Mobility,
}

impl<'a> Features<'a> {
    #[cfg_attr(optimised, inline(always))]
    pub const fn new(board: Board, indices: &'a Indices, moves: Mobility) -> Self {
        Self { indices, empty: board.empty(), moves }
    }

    /// The corners are numbered as the symmetries that take `a1` to them.
    #[cfg_attr(optimised, inline(always))]
    pub fn of_corner<const CORNER: usize>(self) -> [usize; ACTIVE] {
        let count = |squares: u64| squares.count_ones() as usize;
        let in_quadrant = |squares| count(squares & transformed(QUADRANT, CORNER as u8));
        let mobility = |moves| count(moves).min(MOST_MOVES);
        // Unrolled, each view becomes part of an instruction; the compiler would keep a loop.
        seq_macro::seq!(VIEW in 0..24 {
            [
                #(VIEWS[CORNER][VIEW].feature(self.indices),)*
                MOVES_NEAR_CORNER + (near::<CORNER>(self.moves.own) << 6) + near::<CORNER>(self.moves.other),
                QUADRANT_CENSUS
                    + in_quadrant(self.empty) * QUADRANT_COUNTS * QUADRANT_COUNTS
                    + in_quadrant(self.moves.own) * QUADRANT_COUNTS
                    + in_quadrant(self.moves.other),
                MOBILITY + mobility(self.moves.own) * (MOST_MOVES + 1) + mobility(self.moves.other),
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
#[cfg_attr(optimised, inline(always))]
const fn near_a1(squares: u64) -> usize {
    (squares & 0b111 | squares >> 5 & 0b1_1000 | squares >> 11 & 0b10_0000) as usize
}

/// [`near_a1`] as any corner sees it. Looking up three rows is quicker than turning the board.
#[cfg_attr(optimised, inline(always))]
fn near<const CORNER: usize>(squares: u64) -> usize {
    /// For each row and its squares, the bits of `a1`, and in the next byte those of `h1`.
    static BITS: [[u16; 256]; 3] = {
        let mut bits = [[0; 256]; 3];
        let mut entry = 0;
        while entry < 3 * 256 {
            let (row, byte) = (entry / 256, entry % 256);
            let squares = (byte as u64) << (8 * row);
            bits[row][byte] = (near_a1(squares) | near_a1(transformed(squares, 1)) << 8) as u16;
            entry += 1;
        }
        bits
    };
    let rows = if CORNER & 2 == 0 { squares.to_le_bytes() } else { squares.to_be_bytes() };
    let bits = |row: usize| BITS[row][usize::from(rows[row])];
    usize::from(bits(0) | bits(1) | bits(2)) >> (8 * (CORNER & 1)) & 0b11_1111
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
