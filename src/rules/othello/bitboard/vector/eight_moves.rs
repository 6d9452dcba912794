//! Eight moves of one position at once, each in a 64-bit lane of an AVX-512 register.

use std::arch::x86_64::{
    __m128i, __m512i, _mm_storeu_si128, _mm_unpackhi_epi64, _mm512_add_epi64 as add,
    _mm512_and_si512 as and, _mm512_andnot_si512 as and_not, _mm512_castsi512_si128,
    _mm512_cvtepi64_epi16, _mm512_cvtepu8_epi64, _mm512_loadu_si512,
    _mm512_lzcnt_epi64 as leading_zeros, _mm512_mask_add_epi64 as add_where,
    _mm512_mask_blend_epi64, _mm512_mask_or_epi64 as or_where, _mm512_maskz_compress_epi8,
    _mm512_mul_epu32 as multiply, _mm512_or_si512 as or, _mm512_popcnt_epi64 as count,
    _mm512_setr_epi64, _mm512_sllv_epi64 as shift_up, _mm512_srlv_epi64 as shift_down,
    _mm512_storeu_si512, _mm512_test_epi64_mask as overlaps, _mm512_xor_si512 as xor,
};

use super::super::children::{
    ANCHOR_LENGTH, CORNER_REPLY, LONE_REPLY, LOOSE_EDGE, MOST_CHILDREN, PENALTY, REPLY, SIDES,
};
use super::super::{
    BUT_COLUMN_A, BUT_COLUMN_H, Board, CORNERS, Children, FLANKABLE, Penalties, STEPS,
};
use super::Avx512;

/// Along each axis, the seven squares after square 0. Shifted, that is any square's ray. Where it
/// wraps round the board it meets an edge, on which nothing is flanked.
const RAYS_FROM_ZERO: [u64; 4] = {
    let mut rays = [0; 4];
    let mut index = 0;
    while index < 4 * 7 {
        rays[index / 7] |= 1 << (STEPS[index / 7] * (index as u64 % 7 + 1));
        index += 1;
    }
    rays
};

static SQUARES: [u8; 64] = {
    let mut squares = [0; 64];
    let mut index = 0;
    while index < 64 {
        squares[index] = index as u8;
        index += 1;
    }
    squares
};

#[cfg_attr(optimised, inline(always))]
const fn splat(value: u64) -> __m512i {
    // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
    unsafe { std::mem::transmute([value; 8]) }
}

impl Avx512 {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn children_by_eights(
        self,
        board: Board,
        moves: u64,
        penalties: Penalties,
    ) -> Children {
        let mut children = Children::NONE;
        // SAFETY: `self` exists only where AVX-512 does, and the arrays have the bytes that are moved.
        unsafe {
            let all = _mm512_loadu_si512(SQUARES.as_ptr().cast());
            let squares = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(moves, all));
            _mm_storeu_si128(children.squares.as_mut_ptr().cast(), squares);
            let used = (1_u32 << moves.count_ones().min(16)) - 1;
            self.fill::<0>(&mut children, board, squares, used as u8, penalties);
            if used > 0xff {
                let rest = _mm_unpackhi_epi64(squares, squares);
                self.fill::<8>(&mut children, board, rest, (used >> 8) as u8, penalties);
            }
        }
        children
    }

    /// Fills the eight places from `FIRST` with the moves in the low bytes of `squares`.
    #[cfg_attr(optimised, inline(always))]
    fn fill<const FIRST: usize>(
        self,
        children: &mut Children,
        board: Board,
        squares: __m128i,
        used: u8,
        penalties: Penalties,
    ) {
        // SAFETY: `self` exists only where AVX-512 does, and each store fills a slice of eight.
        unsafe {
            let squares = _mm512_cvtepu8_epi64(squares);
            let played = shift_up(splat(1), squares);
            let flips = self.flips_of_eight(board, squares);
            let own = or(or(splat(board.own), flips), played);
            let replies = self.moves_of_eight(xor(splat(board.other), flips), own);

            let mut cost = self.cost_of_eight(own, xor(splat(board.empty()), played), replies);
            for squares in penalties {
                cost =
                    add_where(cost, overlaps(played, splat(squares)), cost, splat(PENALTY.into()));
            }
            let places = add(_mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7), splat(FIRST as u64));
            let keys = add(shift_up(cost, splat(MOST_CHILDREN.ilog2().into())), places);
            let keys = _mm512_cvtepi64_epi16(_mm512_mask_blend_epi64(
                used,
                splat(Children::UNUSED.into()),
                keys,
            ));

            _mm512_storeu_si512(children.flips[FIRST..][..8].as_mut_ptr().cast(), flips);
            _mm512_storeu_si512(children.replies[FIRST..][..8].as_mut_ptr().cast(), replies);
            _mm_storeu_si128(children.keys[FIRST..][..8].as_mut_ptr().cast(), keys);
        }
    }

    /// What `children::cost` gives without the penalties, from the mover's discs after each move.
    #[cfg_attr(optimised, inline(always))]
    fn cost_of_eight(self, own: __m512i, empty: __m512i, replies: __m512i) -> __m512i {
        // SAFETY: `self` exists only where AVX-512 does.
        unsafe {
            let mut anchored = and(own, splat(CORNERS));
            for _ in 0..ANCHOR_LENGTH {
                let beside = or(self.sideways(anchored), self.up_and_down(anchored));
                anchored = and(and(own, splat(SIDES)), or(anchored, beside));
            }
            let row = self.sideways(empty);
            let neighbours = or(row, self.up_and_down(or(row, empty)));
            let mut cost = splat(0);
            for (weight, squares) in [
                (REPLY, replies),
                (CORNER_REPLY, and(replies, splat(CORNERS))),
                (LONE_REPLY, and_not(neighbours, replies)),
                (LOOSE_EDGE, and_not(anchored, splat(SIDES))),
            ] {
                cost = add(cost, multiply(count(squares), splat(weight.into())));
            }
            cost
        }
    }

    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unused_self, reason = "`self` is the proof")]
    fn sideways(self, squares: __m512i) -> __m512i {
        // SAFETY: `self` exists only where AVX-512 does.
        unsafe {
            let right = shift_up(and(squares, splat(BUT_COLUMN_H)), splat(1));
            or(right, shift_down(and(squares, splat(BUT_COLUMN_A)), splat(1)))
        }
    }

    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unused_self, reason = "`self` is the proof")]
    fn up_and_down(self, squares: __m512i) -> __m512i {
        // SAFETY: `self` exists only where AVX-512 does.
        unsafe { or(shift_up(squares, splat(8)), shift_down(squares, splat(8))) }
    }

    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unused_self, reason = "`self` is the proof")]
    fn flips_of_eight(self, board: Board, squares: __m512i) -> __m512i {
        let own = splat(board.own);
        let mut flips = splat(0);
        for axis in 0..4 {
            let other = splat(board.other & FLANKABLE[axis]);
            // SAFETY: `self` exists only where AVX-512 does.
            unsafe {
                let ray = shift_up(splat(RAYS_FROM_ZERO[axis]), squares);
                let stops = and_not(other, ray);
                let reached = and(xor(stops, add(stops, splat(u64::MAX))), ray);
                flips = or_where(flips, overlaps(reached, own), flips, and(reached, other));

                let ray =
                    shift_down(splat(RAYS_FROM_ZERO[axis].reverse_bits()), xor(squares, splat(63)));
                let above = leading_zeros(and_not(other, ray));
                let end = shift_down(splat(1 << 63), above);
                let line = and_not(shift_down(splat(u64::MAX), above), ray);
                flips = or_where(flips, overlaps(end, own), flips, line);
            }
        }
        flips
    }

    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unused_self, reason = "`self` is the proof")]
    fn moves_of_eight(self, own: __m512i, other: __m512i) -> __m512i {
        let mut ends = splat(0);
        // SAFETY: `self` exists only where AVX-512 does.
        unsafe {
            for axis in 0..4 {
                let step = splat(STEPS[axis]);
                let double = splat(2 * STEPS[axis]);
                let other = and(other, splat(FLANKABLE[axis]));
                let pairs_up = and(other, shift_up(other, step));
                let pairs_down = shift_down(pairs_up, step);
                let mut up = and(other, shift_up(own, step));
                let mut down = and(other, shift_down(own, step));
                up = or(up, and(other, shift_up(up, step)));
                down = or(down, and(other, shift_down(down, step)));
                for _ in 0..2 {
                    up = or(up, and(pairs_up, shift_up(up, double)));
                    down = or(down, and(pairs_down, shift_down(down, double)));
                }
                ends = or(ends, or(shift_up(up, step), shift_down(down, step)));
            }
            and_not(or(own, other), ends)
        }
    }
}
