//! The AVX2 kernel: one 64-bit lane for each of the four axes.

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_add_epi32, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch,
    _mm_unpackhi_epi64, _mm256_add_epi8, _mm256_add_epi16, _mm256_add_epi32,
    _mm256_add_epi64 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not,
    _mm256_castsi256_si128 as low_half, _mm256_cmpeq_epi64 as equal, _mm256_cvtepi8_epi16,
    _mm256_extracti128_si256 as half, _mm256_loadu_si256, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_min_epi16, _mm256_mullo_epi16, _mm256_or_si256 as or, _mm256_set1_epi16,
    _mm256_set1_epi64x as splat, _mm256_setzero_si256 as zero, _mm256_sllv_epi64 as shift_up,
    _mm256_srlv_epi64 as shift_down, _mm256_xor_si256 as xor,
};

use super::super::{Board, CLIP, FLANKABLE, Kernel, LANES, RAYS, STEPS, Square};

/// Proof that the processor has every feature that this module enables.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unused_self, reason = "`self` is the proof")]
    pub(super) fn union_of_lanes(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` exists only where AVX2 does.
        unsafe {
            let two = _mm_or_si128(low_half(lanes), half::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unused_self, reason = "`self` is the proof")]
    pub(super) fn sum_of_bytes(self, [a, b, c, d]: [&[u8; LANES]; 4]) -> __m256i {
        // SAFETY: `self` exists only where AVX2 does, and each load reads the 32 bytes of one row.
        unsafe {
            let first = _mm256_add_epi8(
                _mm256_loadu_si256(a.as_ptr().cast()),
                _mm256_loadu_si256(b.as_ptr().cast()),
            );
            let second = _mm256_add_epi8(
                _mm256_loadu_si256(c.as_ptr().cast()),
                _mm256_loadu_si256(d.as_ptr().cast()),
            );
            _mm256_add_epi8(first, second)
        }
    }
}

#[cfg_attr(optimised, inline(always))]
pub(super) const fn lanes(values: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes, and every bit pattern is valid in each.
    unsafe { std::mem::transmute(values) }
}

impl Kernel for Avx2 {
    type Accumulator = [__m256i; 2];

    #[cfg_attr(optimised, inline(always))]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` exists only where AVX2 does.
        let ends = unsafe {
            let step = lanes(STEPS);
            let double = add(step, step);
            let own = splat(board.own as i64);
            let other = and(splat(board.other as i64), lanes(FLANKABLE));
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
            or(shift_up(up, step), shift_down(down, step))
        };
        self.union_of_lanes(ends) & board.empty()
    }

    #[cfg_attr(optimised, inline(always))]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        // SAFETY: `self` exists only where AVX2 does.
        let flips = unsafe {
            let step = lanes(STEPS);
            let double = add(step, step);
            let own = splat(board.own as i64);
            let other = splat(board.other as i64);

            // Upward, subtracting one marks the ray as far as its first stop.
            let ray = lanes(rays.up);
            let stops = and_not(other, ray);
            let reached = and(xor(stops, add(stops, splat(-1))), ray);
            let up = and_not(equal(and(reached, own), zero()), and(reached, other));

            // Downward there is no such carry, so each stop is smeared over what lies behind it.
            let ray = lanes(rays.down);
            let mut hidden = and_not(other, ray);
            hidden = or(hidden, shift_down(hidden, step));
            hidden = or(hidden, shift_down(hidden, double));
            hidden = or(hidden, shift_down(hidden, add(double, double)));
            let line = and_not(hidden, ray);
            let end = and(shift_down(line, step), and(own, ray));
            or(up, and_not(equal(end, zero()), line))
        };
        self.union_of_lanes(flips)
    }

    #[cfg_attr(optimised, inline(always))]
    fn zero(self) -> [__m256i; 2] {
        [lanes([0; 4]); 2]
    }

    #[cfg_attr(optimised, inline(always))]
    fn add(self, [low, high]: [__m256i; 2], embeddings: [&[u8; LANES]; 4]) -> [__m256i; 2] {
        let bytes = self.sum_of_bytes(embeddings);
        // SAFETY: `self` exists only where AVX2 does.
        unsafe {
            [
                _mm256_add_epi16(low, _mm256_cvtepi8_epi16(low_half(bytes))),
                _mm256_add_epi16(high, _mm256_cvtepi8_epi16(half::<1>(bytes))),
            ]
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn output(self, sums: [[__m256i; 2]; 4], [linear, squared]: &[[i16; LANES]; 2]) -> i32 {
        // SAFETY: `self` exists only where AVX2 does, and each load reads one half of a row.
        unsafe {
            let mut eight = zero();
            for part in 0..2 {
                let mut total = zero();
                let mut squares = zero();
                for accumulator in sums {
                    let positive = _mm256_max_epi16(accumulator[part], zero());
                    let clipped = _mm256_min_epi16(positive, _mm256_set1_epi16(CLIP));
                    total = _mm256_add_epi16(total, accumulator[part]);
                    squares = _mm256_add_epi16(squares, _mm256_mullo_epi16(clipped, clipped));
                }
                for (values, row) in [(total, linear), (squares, squared)] {
                    let weights = _mm256_loadu_si256(row[16 * part..].as_ptr().cast());
                    eight = _mm256_add_epi32(eight, _mm256_madd_epi16(values, weights));
                }
            }
            let four = _mm_add_epi32(low_half(eight), half::<1>(eight));
            let two = _mm_cvtsi128_si64(_mm_add_epi32(four, _mm_unpackhi_epi64(four, four)));
            (two as i32).wrapping_add((two >> 32) as i32)
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: a prefetch is only a hint, and this address is a live reference.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }

    #[cfg_attr(optimised, inline(always))]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found each of these features.
        unsafe { with_features(work) }
    }
}
