//! The exact null-window solver for the last few empty squares, where most nodes are.
//! It orders moves fastest-first, and by parity from five empty squares.
//!
//! Values here are whole discs, and each routine asks whether the margin is above `alpha`.

use std::ops::RangeInclusive;

use super::plan::Window;
use super::table::Key;
use super::{Node, Searcher, stability};
use crate::ai::othello::score::DISC;
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Board, CORNERS, Child, Kernel, Penalties, neighbours};

/// This solver takes every position with so few empty squares.
const ALWAYS_FROM: u8 = 9;
/// And with so few, one whose outcome is clear. Otherwise the evaluation orders moves better.
const CLEAR_FROM: u8 = 12;
/// How far above `alpha` a static value leaves the outcome in doubt.
const IN_DOUBT: RangeInclusive<i32> = -5 * DISC..=16 * DISC;
/// With so few, solving a close position costs little more than estimating it.
const CLOSE_FROM: u8 = 8;
/// How near to `alpha` a static value makes a position close.
const CLOSE: i32 = 8 * DISC;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
const X_SQUARES: u64 = 0x0042_0000_0000_4200;

#[derive(Clone, Copy, Default)]
struct Slot {
    board: Board,
    lower: i8,
    upper: i8,
}

/// One thread's recent results, small enough to stay in the processor's cache.
pub struct EndgameCache(Vec<Slot>);

impl EndgameCache {
    const SLOTS: usize = 1 << 14;

    pub fn clear(&mut self) {
        self.0.fill(Slot::default());
    }
}

impl Default for EndgameCache {
    fn default() -> Self {
        Self(vec![Slot::default(); Self::SLOTS])
    }
}

/// The quadrants with an odd number of empty squares, where the mover may get the last move.
#[cfg_attr(optimised, inline(always))]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        let parity = u64::from((empty & quadrant).count_ones() & 1);
        // Negated, a 1 is a mask of all ones, which spares a branch.
        odd |= quadrant & parity.wrapping_neg();
    }
    odd
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn quadrant_of(square: Square) -> u64 {
    let right = (square.index() >> 2) & 1;
    let bottom = square.index() >> 5;
    QUADRANTS[2 * bottom + right]
}

/// A move is less promising in an even quadrant, off the corners, on an X-square, or beside another
/// empty square.
#[cfg_attr(optimised, inline(always))]
fn penalties(empty: u64, odd: u64) -> Penalties {
    [!odd, !CORNERS, X_SQUARES, neighbours(empty)]
}

/// The move to try next: in an odd quadrant if possible, then a corner, and an X-square last.
#[cfg_attr(optimised, inline(always))]
fn first_by_parity(mut moves: u64, odd: u64) -> Square {
    for preferred in [odd, CORNERS, !X_SQUARES] {
        if moves & preferred != 0 {
            moves &= preferred;
        }
    }
    Square::from_index(moves.trailing_zeros())
}

impl<K: Kernel> Searcher<'_, K> {
    /// Whether a search that need not reach the end should go there from this node.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn is_worth_solving(&self, node: &Node, window: Window) -> bool {
        window.width() == 1
            && node.board.empties() <= CLOSE_FROM
            && (self.evaluate(node) - window.alpha).abs() < CLOSE
    }

    /// Whether a search to the end should be left to [`solve`](Self::solve). `alpha` is in search units.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn suits_the_solver(&self, node: &Node, alpha: i32) -> bool {
        let empties = node.board.empties();
        empties <= ALWAYS_FROM
            || empties <= CLEAR_FROM && !IN_DOUBT.contains(&(self.evaluate(node) - alpha))
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        let moves = self.kernel.moves(board);
        let odd = odd_quadrants(board.empty());
        match board.empties() {
            0..=4 => self.solve_last_few(board, alpha),
            5 => self.solve_five(board, moves, alpha, odd),
            _ => self.solve_fastest_first(board, moves, alpha, odd),
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn solve_without_a_move(&mut self, board: Board, alpha: i32) -> i32 {
        if self.kernel.moves(board.passed()) == 0 {
            return board.final_margin();
        }
        -self.solve(board.passed(), -alpha - 2)
    }

    /// Tries the moves that leave the fewest replies first.
    fn solve_fastest_first(&mut self, board: Board, moves: u64, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            move || {
                self.nodes += 1;
                let index = Key::of(board).0 as usize % EndgameCache::SLOTS;
                self.kernel.prefetch(&self.cache.0[index]);
                if let Some(upper_bound) = stability::cutoff(board, alpha) {
                    return upper_bound;
                }
                if moves == 0 {
                    return self.solve_without_a_move(board, alpha);
                }
                // This work fills the wait for the slot.
                let mut children =
                    self.kernel.children(board, moves, penalties(board.empty(), odd));
                let mut slot = self.cache.0[index];
                if slot.board != board {
                    slot = Slot { board, lower: -64, upper: 64 };
                } else if i32::from(slot.lower) > alpha {
                    return slot.lower.into();
                } else if i32::from(slot.upper) <= alpha {
                    return slot.upper.into();
                }

                let leaves_five = board.empties() == 6;
                let mut best = -64;
                for _ in 0..moves.count_ones() {
                    let Child { square, flips, replies } = children.take_cheapest();
                    let child = board.after(square, flips);
                    let odd = odd ^ quadrant_of(square);
                    let reply = if leaves_five {
                        self.solve_five(child, replies, -alpha - 2, odd)
                    } else {
                        self.solve_fastest_first(child, replies, -alpha - 2, odd)
                    };
                    best = best.max(-reply);
                    if best > alpha {
                        self.cache.0[index] = Slot { lower: best as i8, ..slot };
                        return best;
                    }
                }
                self.cache.0[index] = Slot { upper: best as i8, ..slot };
                best
            },
        )
    }

    /// Here sorting the moves costs more than it saves, so parity alone orders them.
    fn solve_five(&mut self, board: Board, mut moves: u64, alpha: i32, odd: u64) -> i32 {
        self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            move || {
                self.nodes += 1;
                if let Some(upper_bound) = stability::cutoff(board, alpha) {
                    return upper_bound;
                }
                if moves == 0 {
                    return self.solve_without_a_move(board, alpha);
                }
                let mut best = -64;
                while moves != 0 {
                    let square = first_by_parity(moves, odd);
                    moves ^= square.bit();
                    let child = board.after(square, self.kernel.flips(board, square));
                    best = best.max(-self.solve_four(child, -alpha - 2, odd ^ quadrant_of(square)));
                    if best > alpha {
                        break;
                    }
                }
                best
            },
        )
    }
}
