//! Move generation on 64-bit sets of squares, with bit 0 for `a1` and bit 63 for `h8`.
//! The kernels find the legal moves by parallel-prefix fills, a form of Kogge-Stone.

#![expect(clippy::inline_always, reason = "a kernel must be inlined to take its caller's features")]

mod children;
mod portable;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(crate) mod vector;

pub(crate) use children::{Child, Children, Penalties};
pub(crate) use portable::Portable;

use super::Square;

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Columns `b` to `g`: a sideways step from here cannot wrap round the board.
pub(crate) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares on an edge, with the corners.
pub(crate) const EDGES: u64 = 0xff81_8181_8181_81ff;
/// The squares from which a step to the right, or to the left, does not wrap round the board.
const BUT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
const BUT_COLUMN_A: u64 = BUT_COLUMN_H << 1;

/// How many numbers a kernel adds at once.
pub(crate) const LANES: usize = 32;
/// The evaluation's activation stops rising here. Four squares of it still fit in 16 bits.
pub(crate) const CLIP: i16 = 90;

/// The index step along each axis: row, column, diagonal, anti-diagonal.
const STEPS: [u64; 4] = [1, 8, 9, 7];
/// For each axis, the squares on which a disc can be flanked without wrapping.
const FLANKABLE: [u64; 4] = [INNER_COLUMNS, u64::MAX, INNER_COLUMNS, INNER_COLUMNS];

/// The squares seen from one square along each axis, toward higher and lower indices.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Rays {
    pub up: [u64; 4],
    pub down: [u64; 4],
}

pub(crate) static RAYS: [Rays; 64] = {
    const fn ray(from: usize, right: i32, below: i32) -> u64 {
        let mut column = from as i32 % 8 + right;
        let mut row = from as i32 / 8 + below;
        let mut squares = 0;
        while 0 <= column && column < 8 && 0 <= row && row < 8 {
            squares |= 1 << (row * 8 + column);
            column += right;
            row += below;
        }
        squares
    }
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 {
        rays[at].up = [ray(at, 1, 0), ray(at, 0, 1), ray(at, 1, 1), ray(at, -1, 1)];
        rays[at].down = [ray(at, -1, 0), ray(at, 0, -1), ray(at, -1, -1), ray(at, 1, -1)];
        at += 1;
    }
    rays
};

/// The discs of the side to move and of the other side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    #[cfg_attr(optimised, inline(always))]
    pub const fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn empties(self) -> u8 {
        self.empty().count_ones() as u8
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn after(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | square.bit() }
    }

    /// The mover's margin if the game ends here, the empty squares going to the winner.
    #[cfg_attr(optimised, inline(always))]
    pub const fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    pub const fn transformed(self, symmetry: u8) -> Self {
        Self { own: transformed(self.own, symmetry), other: transformed(self.other, symmetry) }
    }
}

/// The set that holds a square if `bits` holds that square's [image](Square::transformed).
#[cfg_attr(optimised, inline(always))]
pub(crate) const fn transformed(mut bits: u64, symmetry: u8) -> u64 {
    const fn exchanged(bits: u64, mask: u64, distance: u32) -> u64 {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    }
    if symmetry & 4 != 0 {
        bits = exchanged(bits, 0x00aa_00aa_00aa_00aa, 7);
        bits = exchanged(bits, 0x0000_cccc_0000_cccc, 14);
        bits = exchanged(bits, 0x0000_0000_f0f0_f0f0, 28);
    }
    if symmetry & 2 != 0 {
        bits = bits.swap_bytes();
    }
    if symmetry & 1 != 0 {
        bits = bits.reverse_bits().swap_bytes();
    }
    bits
}

#[cfg_attr(optimised, inline(always))]
const fn sideways(squares: u64) -> u64 {
    (squares & BUT_COLUMN_H) << 1 | (squares & BUT_COLUMN_A) >> 1
}

/// The squares that touch any of a set, at a side or a corner.
#[cfg_attr(optimised, inline(always))]
pub(crate) const fn neighbours(squares: u64) -> u64 {
    let row = sideways(squares) | squares;
    sideways(squares) | row << 8 | row >> 8
}

/// Iterates over the squares of a set.
pub(crate) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = Square;

    #[cfg_attr(optimised, inline(always))]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Bits {}

/// The operations that have a faster form on some processors.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// `LANES` sums of small numbers.
    type Accumulator: Copy;

    /// The legal moves.
    fn moves(self, board: Board) -> u64;

    /// The discs flipped by a move on an empty square.
    fn flips(self, board: Board, square: Square) -> u64;

    /// What follows from each of up to 16 legal moves.
    #[cfg_attr(optimised, inline(always))]
    fn children(self, board: Board, moves: u64, penalties: Penalties) -> Children {
        Children::one_by_one(self, board, moves, penalties)
    }

    fn zero(self) -> Self::Accumulator;

    /// Adds four rows of signed bytes, whose sum must fit in one.
    fn add(self, sums: Self::Accumulator, embeddings: [&[u8; LANES]; 4]) -> Self::Accumulator;

    /// Each sum times its weight in the first row, plus its square, once it is clipped to between
    /// 0 and [`CLIP`], times its weight in the second.
    fn output(self, sums: [Self::Accumulator; 4], weights: &[[i16; LANES]; 2]) -> i32;

    /// The same rows, at an address that is to stay in a register.
    #[cfg_attr(optimised, inline(always))]
    fn pinned<T>(self, rows: &[T]) -> &[T] {
        rows
    }

    /// Asks for memory that is about to be read.
    fn prefetch<T>(self, _place: &T) {}

    /// Runs `work`, which should be `#[inline(always)]`, compiled for this kernel's processor.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
}

/// A kernel that this processor can run.
#[derive(Debug, Clone, Copy)]
pub(crate) enum AnyKernel {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(vector::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(vector::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(vector::Neon),
}

impl AnyKernel {
    /// Every one, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::Portable(Portable)),
            #[cfg(target_arch = "x86_64")]
            vector::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            vector::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            vector::Neon::detect().map(Self::Neon),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::Portable(Portable))
    }
}

/// Evaluates an expression with the kernel that an [`AnyKernel`] holds. It is a macro because a
/// closure cannot be generic, and the caller imports `AnyKernel`.
macro_rules! with_kernel {
    ($any:expr, |$kernel:ident| $work:expr) => {
        match $any {
            AnyKernel::Portable($kernel) => $work,
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx2($kernel) => $work,
            #[cfg(target_arch = "x86_64")]
            AnyKernel::Avx512($kernel) => $work,
            #[cfg(target_arch = "aarch64")]
            AnyKernel::Neon($kernel) => $work,
        }
    };
}
pub(crate) use with_kernel;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn naive_flips(board: Board, from: Square) -> u64 {
        let mut flips = 0;
        for (right, below) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
        {
            let step = |square: Square| {
                let column = square.column().checked_add_signed(right)?;
                Square::new(column, square.row().checked_add_signed(below)?)
            };
            let mut line = 0;
            let mut next = step(from);
            while let Some(square) = next.filter(|square| board.other & square.bit() != 0) {
                line |= square.bit();
                next = step(square);
            }
            if next.is_some_and(|square| board.own & square.bit() != 0) {
                flips |= line;
            }
        }
        flips
    }

    fn agrees_with_naive(kernel: impl Kernel, board: Board) {
        let mut moves = 0;
        for square in Bits(board.empty()) {
            let flips = naive_flips(board, square);
            assert_eq!(kernel.flips(board, square), flips, "{square} on {board:x?}");
            moves |= if flips == 0 { 0 } else { square.bit() };
        }
        assert_eq!(kernel.moves(board), moves, "{board:x?}");
    }

    fn lists_children_cheapest_first(kernel: impl Kernel, board: Board, penalties: Penalties) {
        let squares: Vec<Square> =
            Bits(Portable.moves(board)).take(children::MOST_CHILDREN).collect();
        let child = |&square: &Square| {
            let flips = naive_flips(board, square);
            (square, flips, Portable.moves(board.after(square, flips)))
        };
        let mut expected: Vec<_> = squares.iter().map(child).collect();
        expected.sort_by_key(|&(square, flips, replies)| {
            children::cost(board.after(square, flips), square, replies, penalties)
        });

        let moves = squares.iter().map(|square| square.bit()).sum();
        let mut children = kernel.children(board, moves, penalties);
        for wanted in expected {
            let Child { square, flips, replies } = children.take_cheapest();
            assert_eq!((square, flips, replies), wanted, "{board:x?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn every_kernel_agrees_with_a_walk_over_the_squares([a, b, c, d, e]: [u64; 5]) {
            // Sparse boards, and dense ones with the long lines that random bits rarely give.
            for (taken, own) in [(a, c), (a | b, c & d), (a | b | e, c & d & (e >> 1))] {
                let board = Board { own: taken & own, other: taken & !own };
                for any in AnyKernel::available() {
                    with_kernel!(any, |kernel| agrees_with_naive(kernel, board));
                    with_kernel!(any, |kernel| {
                        lists_children_cheapest_first(kernel, board, [b, c, d, e]);
                    });
                }
            }
        }
    }
}
