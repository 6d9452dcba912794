//! The NEON kernel: one 64-bit lane looks up the board, and the other looks up its mirror image,
//! which is down the board.

use std::arch::aarch64::{
    int16x8_t, uint64x2_t, vaddq_s8, vaddq_s16, vaddq_u64, vaddvq_s32, vaddw_high_s8, vaddw_s8,
    vandq_u64 as and, vbicq_u64 as and_not, vdupq_n_s16, vdupq_n_s32, vdupq_n_u64 as splat,
    vget_low_s8, vget_low_s16, vgetq_lane_u64, vld1q_s8, vld1q_s16, vld1q_u64, vmaxq_s16,
    vminq_s16, vmlal_high_s16, vmlal_s16, vmlaq_s16, vorrq_u64 as or, vqsubq_u64 as saturating_sub,
    vshlq_n_u64 as shift_up, vsubq_u64 as sub,
};
use std::arch::{asm, is_aarch64_feature_detected};

use super::super::{Board, CLIP, INNER_COLUMNS, Kernel, LANES, RAYS, Square};

/// How many 16-bit numbers a register holds.
const WIDTH: usize = 8;

/// For each square and axis, its ray upward and the mirror image of its ray downward.
static RAY_PAIRS: [[[u64; 2]; 4]; 64] = {
    let mut pairs = [[[0; 2]; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (rays, axis) = (&RAYS[index / 4], index % 4);
        pairs[index / 4][axis] = [rays.up[axis], rays.down[axis].reverse_bits()];
        index += 1;
    }
    pairs
};

/// Proof that the processor has NEON.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Neon(());

#[expect(clippy::unused_self, reason = "`self` is the proof")]
impl Neon {
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    #[cfg_attr(optimised, inline(always))]
    fn with_mirror_image(self, squares: u64) -> uint64x2_t {
        // SAFETY: `self` exists only where NEON does, and the load reads both numbers of the array.
        unsafe { vld1q_u64([squares, squares.reverse_bits()].as_ptr()) }
    }

    #[cfg_attr(optimised, inline(always))]
    fn union_of_lanes(self, lanes: uint64x2_t) -> u64 {
        // SAFETY: `self` exists only where NEON does.
        unsafe { vgetq_lane_u64::<0>(lanes) | vgetq_lane_u64::<1>(lanes).reverse_bits() }
    }

    /// The squares just beyond each line of `other` that begins one step up from `own`.
    #[cfg_attr(optimised, inline(always))]
    fn ends<const STEP: i32, const DOUBLE: i32>(
        self,
        own: uint64x2_t,
        other: uint64x2_t,
    ) -> uint64x2_t {
        // SAFETY: `self` exists only where NEON does.
        unsafe {
            let pairs = and(other, shift_up::<STEP>(other));
            let mut lines = and(other, shift_up::<STEP>(own));
            lines = or(lines, and(other, shift_up::<STEP>(lines)));
            for _ in 0..2 {
                lines = or(lines, and(pairs, shift_up::<DOUBLE>(lines)));
            }
            shift_up::<STEP>(lines)
        }
    }
}

impl Kernel for Neon {
    type Accumulator = [int16x8_t; LANES / WIDTH];

    #[cfg_attr(optimised, inline(always))]
    fn moves(self, board: Board) -> u64 {
        let [own, other] = [board.own, board.other].map(|discs| self.with_mirror_image(discs));
        // SAFETY: `self` exists only where NEON does.
        let ends = unsafe {
            let inner = and(other, splat(INNER_COLUMNS));
            // Along a row, a carry runs through each line to its end.
            let across = vaddq_u64(and(inner, shift_up::<1>(own)), inner);
            let diagonal = or(self.ends::<7, 14>(own, inner), self.ends::<9, 18>(own, inner));
            or(or(across, diagonal), self.ends::<8, 16>(own, other))
        };
        self.union_of_lanes(ends) & board.empty()
    }

    #[cfg_attr(optimised, inline(always))]
    fn flips(self, board: Board, square: Square) -> u64 {
        let [own, other] = [board.own, board.other].map(|discs| self.with_mirror_image(discs));
        // SAFETY: `self` exists only where NEON does, and each load reads one pair.
        let flips = unsafe {
            let mut flips = splat(0);
            for pair in &RAY_PAIRS[square.index()] {
                // A line ends at the nearest square without an opposing disc.
                let ray = vld1q_u64(pair.as_ptr());
                let end = and_not(and(ray, own), sub(and_not(ray, other), splat(1)));
                flips = or(flips, and(ray, saturating_sub(end, splat(1))));
            }
            flips
        };
        self.union_of_lanes(flips)
    }

    #[cfg_attr(optimised, inline(always))]
    fn zero(self) -> Self::Accumulator {
        // SAFETY: `self` exists only where NEON does.
        [unsafe { vdupq_n_s16(0) }; LANES / WIDTH]
    }

    #[cfg_attr(optimised, inline(always))]
    fn add(self, mut sums: Self::Accumulator, embeddings: [&[u8; LANES]; 4]) -> Self::Accumulator {
        for half in 0..2 {
            // SAFETY: `self` exists only where NEON does, and each load reads one half of a row.
            unsafe {
                let [a, b, c, d] =
                    embeddings.map(|row| vld1q_s8(row[2 * WIDTH * half..].as_ptr().cast()));
                let bytes = vaddq_s8(vaddq_s8(a, b), vaddq_s8(c, d));
                sums[2 * half] = vaddw_s8(sums[2 * half], vget_low_s8(bytes));
                sums[2 * half + 1] = vaddw_high_s8(sums[2 * half + 1], bytes);
            }
        }
        // Without this, the compiler loads every row first, and has to keep most on the stack.
        // SAFETY: the assembly is a comment.
        unsafe {
            let [a, b, c, d] = &mut sums;
            asm!(
                "/* {:v} {:v} {:v} {:v} */",
                inout(vreg) * a,
                inout(vreg) * b,
                inout(vreg) * c,
                inout(vreg) * d,
                options(nomem, nostack, preserves_flags),
            );
        }
        sums
    }

    #[cfg_attr(optimised, inline(always))]
    fn output(self, sums: [Self::Accumulator; 4], [linear, squared]: &[[i16; LANES]; 2]) -> i32 {
        // SAFETY: `self` exists only where NEON does, and each load reads one quarter of a row.
        unsafe {
            let (zero, mut four) = (vdupq_n_s16(0), vdupq_n_s32(0));
            for part in 0..LANES / WIDTH {
                let (mut total, mut squares) = (zero, zero);
                for accumulator in sums {
                    let clipped = vminq_s16(vmaxq_s16(accumulator[part], zero), vdupq_n_s16(CLIP));
                    total = vaddq_s16(total, accumulator[part]);
                    squares = vmlaq_s16(squares, clipped, clipped);
                }
                for (values, row) in [(total, linear), (squares, squared)] {
                    let weights = vld1q_s16(row[WIDTH * part..].as_ptr());
                    four = vmlal_s16(four, vget_low_s16(values), vget_low_s16(weights));
                    four = vmlal_high_s16(four, values, weights);
                }
            }
            vaddvq_s32(four)
        }
    }

    /// A load here takes only a small constant, and the compiler would otherwise build a large one
    /// for each row that is read.
    #[cfg_attr(optimised, inline(always))]
    fn pinned<T>(self, rows: &[T]) -> &[T] {
        let mut address = rows.as_ptr().expose_provenance();
        // SAFETY: the assembly is a comment, so these are the very same rows.
        unsafe {
            asm!("/* {} */", inout(reg) address, options(pure, nomem, nostack, preserves_flags));
            std::slice::from_raw_parts(std::ptr::with_exposed_provenance(address), rows.len())
        }
    }

    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
