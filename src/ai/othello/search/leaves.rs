//! The last ply of a middle-game search.

use super::{Node, Searcher};
use crate::ai::othello::eval::features::Mobility;
use crate::ai::othello::eval::patterns::Indices;
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, CORNERS, Kernel};

/// The squares that touch a corner, which are rarely the best move.
const BESIDE_CORNERS: u64 = 0x42c3_0000_0000_c342;
/// The best of several noisy values is too high, which favours the side that moved last. This bonus
/// for the side to move makes searches of odd and even depth agree.
const TEMPO: i32 = 3 * DISC / 4;

impl<K: Kernel> Searcher<'_, K> {
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn evaluate(&self, node: &Node) -> i32 {
        match node.static_value {
            Some(value) => value.into(),
            None => {
                self.static_value(node.board, &node.indices, Mobility::of(self.kernel, node.board))
            }
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn static_value(&self, board: Board, indices: &Indices, moves: Mobility) -> i32 {
        let value = self.shared.weights.evaluate(self.kernel, board, indices, moves) + TEMPO;
        // Only a finished game is worth the full 64 discs.
        value.clamp(DISC - MAX, MAX - DISC)
    }

    /// The static evaluation of a move for the side that plays it, given the moves after it.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn evaluate_move(
        &mut self,
        node: &Node,
        square: Square,
        flips: u64,
        moves: Mobility,
    ) -> i32 {
        self.nodes += 1;
        let child = node.board.after(square, flips);
        if child.own == 0 {
            return MAX;
        }
        -self.static_value(child, &node.indices_after(square, flips), moves)
    }

    /// The best static evaluation of any move, or the first that reaches `beta`.
    pub(super) fn one_ply(&mut self, node: &Node, beta: i32) -> i32 {
        self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            move || {
                let board = node.board;
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    if self.kernel.moves(board.passed()) == 0 {
                        return board.final_margin() * DISC;
                    }
                    return -self.one_ply(&node.passed(), MAX);
                }
                self.nodes += 1;
                let mut best = -MAX;
                for group in [CORNERS, !(CORNERS | BESIDE_CORNERS), BESIDE_CORNERS] {
                    for square in Bits(moves & group) {
                        let flips = self.kernel.flips(board, square);
                        let after = Mobility::of(self.kernel, board.after(square, flips));
                        best = best.max(self.evaluate_move(node, square, flips, after));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }
}
