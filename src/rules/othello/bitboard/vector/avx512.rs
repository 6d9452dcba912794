//! The AVX-512 kernel. It counts leading zeros in vectors, and holds an accumulator in one register.

use std::arch::x86_64::{
    __m512i, _mm256_add_epi64 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not,
    _mm256_lzcnt_epi64 as leading_zeros, _mm256_maskz_and_epi64 as and_where,
    _mm256_maskz_andnot_epi64 as and_not_where, _mm256_or_si256 as or, _mm256_set1_epi64x as splat,
    _mm256_srlv_epi64 as shift_down, _mm256_test_epi64_mask as overlaps, _mm256_xor_si256 as xor,
    _mm512_add_epi16, _mm512_add_epi32, _mm512_cvtepi8_epi16, _mm512_loadu_si512,
    _mm512_madd_epi16, _mm512_max_epi16, _mm512_min_epi16, _mm512_mullo_epi16,
    _mm512_reduce_add_epi32, _mm512_set1_epi16, _mm512_setzero_si512,
};

use super::super::{Board, CLIP, Children, Kernel, LANES, Penalties, RAYS, Square};
use super::avx2::{Avx2, lanes};

/// Proof that the processor has every feature that this module enables.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        // The last two also rule out the first generation, which slows its clock for AVX-512.
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        if present { Avx2::detect().map(Self) } else { None }
    }
}

impl Kernel for Avx512 {
    type Accumulator = __m512i;

    #[cfg_attr(optimised, inline(always))]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[cfg_attr(optimised, inline(always))]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        // SAFETY: `self` exists only where AVX-512 does.
        let flips = unsafe {
            let own = splat(board.own as i64);
            let other = splat(board.other as i64);

            // Upward, subtracting one marks the ray as far as its first stop.
            let ray = lanes(rays.up);
            let stops = and_not(other, ray);
            let reached = and(xor(stops, add(stops, splat(-1))), ray);
            let up = and_where(overlaps(reached, own), reached, other);

            // Downward, the first stop is the highest one.
            let ray = lanes(rays.down);
            let above = leading_zeros(and_not(other, ray));
            let end = shift_down(splat(i64::MIN), above);
            let down = and_not_where(overlaps(end, own), shift_down(splat(-1), above), ray);
            or(up, down)
        };
        self.0.union_of_lanes(flips)
    }

    #[cfg_attr(optimised, inline(always))]
    fn children(self, board: Board, moves: u64, penalties: Penalties) -> Children {
        self.children_by_eights(board, moves, penalties)
    }

    #[cfg_attr(optimised, inline(always))]
    fn zero(self) -> __m512i {
        // SAFETY: `self` exists only where AVX-512 does.
        unsafe { _mm512_setzero_si512() }
    }

    #[cfg_attr(optimised, inline(always))]
    fn add(self, sums: __m512i, embeddings: [&[u8; LANES]; 4]) -> __m512i {
        // SAFETY: `self` exists only where AVX-512 does.
        unsafe { _mm512_add_epi16(sums, _mm512_cvtepi8_epi16(self.0.sum_of_bytes(embeddings))) }
    }

    #[cfg_attr(optimised, inline(always))]
    fn output(self, sums: [__m512i; 4], [linear, squared]: &[[i16; LANES]; 2]) -> i32 {
        // SAFETY: `self` exists only where AVX-512 does, and each load reads the 64 bytes of a row.
        unsafe {
            let mut total = self.zero();
            let mut squares = self.zero();
            for accumulator in sums {
                let positive = _mm512_max_epi16(accumulator, self.zero());
                let clipped = _mm512_min_epi16(positive, _mm512_set1_epi16(CLIP));
                total = _mm512_add_epi16(total, accumulator);
                squares = _mm512_add_epi16(squares, _mm512_mullo_epi16(clipped, clipped));
            }
            _mm512_reduce_add_epi32(_mm512_add_epi32(
                _mm512_madd_epi16(total, _mm512_loadu_si512(linear.as_ptr().cast())),
                _mm512_madd_epi16(squares, _mm512_loadu_si512(squared.as_ptr().cast())),
            ))
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn prefetch<T>(self, place: &T) {
        self.0.prefetch(place);
    }

    #[cfg_attr(optimised, inline(always))]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        #[target_feature(enable = "avx512vbmi2,avx512vpopcntdq")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { with_features(work) }
    }
}
