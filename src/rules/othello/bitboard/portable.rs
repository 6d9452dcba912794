use super::{Board, CLIP, FLANKABLE, Kernel, LANES, RAYS, STEPS, Square};

/// Plain integer code, for every processor.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    type Accumulator = [i16; LANES];

    #[cfg_attr(optimised, inline(always))]
    fn moves(self, board: Board) -> u64 {
        let mut ends = 0;
        for (step, flankable) in STEPS.into_iter().zip(FLANKABLE) {
            let other = board.other & flankable;
            let pairs = other & (other << step);
            let mut up = other & (board.own << step);
            let mut down = other & (board.own >> step);
            up |= other & (up << step);
            down |= other & (down >> step);
            for _ in 0..2 {
                up |= pairs & (up << (2 * step));
                down |= (pairs >> step) & (down >> (2 * step));
            }
            ends |= (up << step) | (down >> step);
        }
        ends & board.empty()
    }

    #[cfg_attr(optimised, inline(always))]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            // A line ends at the nearest square without an opposing disc.
            let stops = up & !board.other;
            let end = stops & stops.wrapping_neg() & board.own;
            flips |= up & end.saturating_sub(1);

            let stops = down & !board.other;
            let end = (1 << (stops | 1).ilog2()) & stops & board.own;
            flips |= down & (end.wrapping_neg() << 1);
        }
        flips
    }

    #[cfg_attr(optimised, inline(always))]
    fn zero(self) -> Self::Accumulator {
        [0; LANES]
    }

    #[cfg_attr(optimised, inline(always))]
    fn add(self, mut sums: Self::Accumulator, [a, b, c, d]: [&[u8; LANES]; 4]) -> [i16; LANES] {
        for (lane, sum) in sums.iter_mut().enumerate() {
            let four = a[lane].wrapping_add(b[lane]).wrapping_add(c[lane]).wrapping_add(d[lane]);
            *sum = sum.wrapping_add(four.cast_signed().into());
        }
        sums
    }

    #[cfg_attr(optimised, inline(always))]
    fn output(self, sums: [Self::Accumulator; 4], [linear, squared]: &[[i16; LANES]; 2]) -> i32 {
        let mut value = 0_i32;
        for lane in 0..LANES {
            let mut total = 0_i16;
            let mut squares = 0_i16;
            for accumulator in &sums {
                total = total.wrapping_add(accumulator[lane]);
                squares += accumulator[lane].clamp(0, CLIP).pow(2);
            }
            value = value
                .wrapping_add(i32::from(total) * i32::from(linear[lane]))
                .wrapping_add(i32::from(squares) * i32::from(squared[lane]));
        }
        value
    }

    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
