//! Which move to try first: one that is good, and that leaves a small tree behind it.

use arrayvec::ArrayVec;

use super::plan::Window;
use super::table::Key;
use super::{Node, Plan, Searched, Searcher};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, CORNERS, Kernel};

#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub flips: u64,
    pub promise: i32,
    pub square: Square,
}

impl Candidate {
    #[inline(always)]
    pub const fn new(square: Square, flips: u64) -> Self {
        Self { flips, promise: 0, square }
    }
}

/// The moves not yet tried. They are never sorted, since the first often makes the rest needless.
#[derive(Debug, Default)]
pub(super) struct Candidates(ArrayVec<Candidate, 64>);

impl Candidates {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Candidate> {
        let (mut best, mut most) = (0, i32::MIN);
        for (index, candidate) in self.0.iter().enumerate() {
            if candidate.promise > most {
                (best, most) = (index, candidate.promise);
            }
        }
        self.0.swap_pop(best)
    }
}

/// The number of moves, with corners counted twice.
#[inline(always)]
pub(super) fn weighted_mobility(kernel: impl Kernel, board: Board) -> i32 {
    let moves = kernel.moves(board);
    (moves.count_ones() + (moves & CORNERS).count_ones()) as i32
}

impl<K: Kernel> Searcher<'_, K> {
    /// Adds each move to `ranked` with its promise.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        node: &Node,
        moves: u64,
        window: Window,
        plan: Plan,
        ranked: &mut Candidates,
    ) -> Searched<()> {
        let board = node.board;
        // How far to search each move, and what each reply that it allows counts against it.
        let (look_ahead, reply_cost) = match plan.depth {
            depth if plan.reaches_end(board.empties()) => (depth.saturating_sub(15) / 3, 2 * DISC),
            0..=2 => (0, 0),
            depth => (depth.saturating_sub(4) / 3, DISC / 2),
        };
        // How far a move lies outside the window matters little beyond this.
        let reach = Window {
            alpha: (window.alpha - 8 * DISC).max(-MAX),
            beta: (window.beta + 24 * DISC).min(MAX),
        };
        for square in Bits(moves) {
            let mut candidate = Candidate::new(square, self.kernel.flips(board, square));
            if moves.count_ones() > 1 {
                let child = board.after(square, candidate.flips);
                if plan.depth > 2 {
                    self.table_for(plan.next()).prefetch(self.kernel, Key::of(child));
                }
                let value = match look_ahead {
                    0 => self.evaluate_move(node, square, candidate.flips),
                    _ => self.search_move(node, candidate, reach, Plan::bold(look_ahead + 1))?,
                };
                candidate.promise =
                    value.min(reach.beta) - reply_cost * weighted_mobility(self.kernel, child);
            }
            ranked.0.push(candidate);
        }
        Ok(())
    }
}
