//! Stability cutoffs: discs that can never be flipped bound the other side's score.

use crate::rules::othello::bitboard::{Board, CORNERS};

const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;

/// The mover's best possible margin in discs, if that is no more than `alpha`.
#[cfg_attr(optimised, inline(always))]
pub(super) fn cutoff(board: Board, alpha: i32) -> Option<i32> {
    let upper_bound = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // Each empty square keeps a few discs unstable, so a close call is not worth the count.
    let hopeless = upper_bound(board.other) + 3 * i32::from(board.empties()) > alpha;
    if hopeless || board.other & CORNERS == 0 {
        return None;
    }
    let bound = upper_bound(stable(board.other, board.empty()));
    (bound <= alpha).then_some(bound)
}

/// The squares whose line along one axis holds an empty square, by a Kogge-Stone fill.
#[cfg_attr(optimised, inline(always))]
fn open_lines(empty: u64, step: u32, first_column: u64, last_column: u64) -> u64 {
    let mut up = empty;
    let mut down = empty;
    let mut may_rise = !first_column;
    let mut may_fall = !last_column;
    for stride in [step, 2 * step, 4 * step] {
        up |= may_rise & (up << stride);
        down |= may_fall & (down >> stride);
        may_rise &= may_rise << stride;
        may_fall &= may_fall >> stride;
    }
    up | down
}

/// The discs that on every axis are in a full line, at an edge, or beside a stable disc of
/// their colour.
#[cfg_attr(optimised, inline(always))]
pub fn stable(discs: u64, empty: u64) -> u64 {
    let edges = LEFT | RIGHT | TOP_AND_BOTTOM;
    let safe = [
        (1, !open_lines(empty, 1, LEFT, RIGHT) | LEFT | RIGHT),
        (8, !open_lines(empty, 8, 0, 0) | TOP_AND_BOTTOM),
        (9, !open_lines(empty, 9, LEFT, RIGHT) | edges),
        (7, !open_lines(empty, 7, RIGHT, LEFT) | edges),
    ];
    let mut stable = 0;
    loop {
        let mut grown = discs;
        for (step, safe) in safe {
            // A step that wraps round the board lands on an edge, which is safe anyway.
            grown &= safe | (stable << step) | (stable >> step);
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::tests::random_position;
    use crate::rules::othello::bitboard::{Bits, Kernel, Portable};

    fn never_flipped(board: Board, discs: u64) -> bool {
        [board, board.passed()].into_iter().all(|board| {
            Bits(board.empty()).all(|square| {
                let flips = Portable.flips(board, square);
                flips & discs == 0 && never_flipped(board.after(square, flips), discs)
            })
        })
    }

    #[test]
    fn no_order_of_moves_flips_a_stable_disc() {
        let mut found = 0;
        for seed in 0..200 {
            let board = random_position(seed, 4).board();
            let discs = stable(board.other, board.empty());
            found += discs.count_ones();
            assert!(never_flipped(board, discs), "{board:x?}");
        }
        assert!(found > 2000, "{found}");
    }
}
