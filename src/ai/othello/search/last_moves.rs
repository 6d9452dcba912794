//! The last four empty squares, unrolled: trying a square is cheaper than listing the moves.

use super::Searcher;
use super::endgame::odd_quadrants;
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, Kernel, RAYS, neighbours};

/// Below any margin: no move has been found yet.
const NO_MOVE: i32 = -66;

/// Discs flipped in a full line of eight, by the place played and the mover's discs in the line.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let place = index / 256;
        let own = (index % 256) as u32;
        let above = own >> (place + 1);
        let below = own & ((1 << place) - 1);
        if above != 0 {
            table[place][own as usize] += above.trailing_zeros() as u8;
        }
        if below != 0 {
            table[place][own as usize] += (place as u32 - 1 - below.ilog2()) as u8;
        }
        index += 1;
    }
    table
};

/// The squares that touch each square. A move needs an opposing disc on one of them.
static NEIGHBOURS: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        table[index] = neighbours(1 << index);
        index += 1;
    }
    table
};

/// How many discs a move on the only empty square flips.
#[cfg_attr(optimised, inline(always))]
fn last_flips(own: u64, square: Square) -> i32 {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let column = square.index() % 8;
    let row = square.index() / 8;
    let rays = &RAYS[square.index()];
    // Each product gathers one line's discs into the top byte.
    let diagonal = |axis: usize| {
        let line = own & (rays.up[axis] | rays.down[axis]);
        (line.wrapping_mul(COLUMN) >> 56) as usize
    };
    let in_column = (own >> column) & COLUMN;
    let vertical = (in_column.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
    let horizontal = (own >> (8 * row)) as usize % 256;
    let flips = LINE_FLIPS[column][horizontal]
        + LINE_FLIPS[column][diagonal(2)]
        + LINE_FLIPS[column][diagonal(3)]
        + LINE_FLIPS[row][vertical];
    i32::from(flips)
}

/// Tries each listed square in turn, solving the rest with `$rest`; `NO_MOVE` if none is legal.
macro_rules! best_of {
    ($searcher:ident, $board:ident, $alpha:ident, $rest:ident: $($square:ident => $others:expr),+) => {
        'moves: {
            let mut best = NO_MOVE;
            $(
                if NEIGHBOURS[$square.index()] & $board.other != 0 {
                    let flips = $searcher.kernel.flips($board, $square);
                    if flips != 0 {
                        let child = $board.after($square, flips);
                        best = best.max(-$searcher.$rest(child, -$alpha - 2, $others));
                        if best > $alpha {
                            break 'moves best;
                        }
                    }
                }
            )+
            best
        }
    };
}

/// The margin with a few named empty squares, passing if the mover must.
macro_rules! with_pass {
    ($searcher:ident, $board:ident, $alpha:ident, $($moves:tt)+) => {{
        $searcher.nodes += 1;
        match best_of!($searcher, $board, $alpha, $($moves)+) {
            NO_MOVE => $searcher.solve_after_pass($board, $alpha),
            best => best,
        }
    }};
}

impl<K: Kernel> Searcher<'_, K> {
    /// For any number of empty squares up to four.
    pub(super) fn solve_last_few(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            move || {
                let mut empty = Bits(board.empty());
                match [empty.next(), empty.next(), empty.next(), empty.next()] {
                    [.., Some(_)] => self.solve_four(board, alpha, odd_quadrants(board.empty())),
                    [Some(a), Some(b), Some(c), _] => self.solve_three(board, alpha, [a, b, c]),
                    [Some(a), Some(b), ..] => self.solve_two(board, alpha, [a, b]),
                    [Some(a), ..] => self.solve_one(board, alpha, a),
                    _ => board.final_margin(),
                }
            },
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn solve_after_pass(&mut self, board: Board, alpha: i32) -> i32 {
        if self.kernel.moves(board.passed()) == 0 {
            return board.final_margin();
        }
        -self.solve_last_few(board.passed(), -alpha - 2)
    }

    pub(super) fn solve_four(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            move || {
                // The squares in odd quadrants come first.
                let mut first = board.empty() & odd;
                let mut rest = board.empty() & !odd;
                let mut next = || {
                    let from = if first == 0 { rest } else { first };
                    let lowest = from & from.wrapping_neg();
                    first &= !lowest;
                    rest &= !lowest;
                    Square::from_index(from.trailing_zeros())
                };
                let [a, b, c, d] = [next(), next(), next(), next()];
                with_pass!(self, board, alpha, solve_three:
                a => [b, c, d], b => [a, c, d], c => [d, a, b], d => [c, a, b])
            },
        )
    }

    #[cfg_attr(optimised, inline(always))]
    fn solve_three(&mut self, board: Board, alpha: i32, [a, b, c]: [Square; 3]) -> i32 {
        with_pass!(self, board, alpha, solve_two: a => [b, c], b => [a, c], c => [a, b])
    }

    #[cfg_attr(optimised, inline(always))]
    fn solve_two(&mut self, board: Board, alpha: i32, [a, b]: [Square; 2]) -> i32 {
        self.nodes += 1;
        let best = best_of!(self, board, alpha, solve_one: a => b, b => a);
        if best != NO_MOVE {
            return best;
        }
        // Passes are too common this late to be worth a call.
        let passed = board.passed();
        let alpha = -alpha - 2;
        match best_of!(self, passed, alpha, solve_one: a => b, b => a) {
            NO_MOVE => board.final_margin(),
            best => -best,
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn solve_one(&mut self, board: Board, alpha: i32, square: Square) -> i32 {
        self.nodes += 1;
        let with_square = 2 * board.own.count_ones() as i32 - 62;
        let flips = last_flips(board.own, square);
        if flips > 0 {
            return with_square + 2 * flips;
        }
        let unplayed = if with_square > 0 { with_square } else { with_square - 2 };
        if unplayed <= alpha {
            return unplayed;
        }
        match last_flips(board.other, square) {
            0 => unplayed,
            flips => with_square - 2 - 2 * flips,
        }
    }
}
