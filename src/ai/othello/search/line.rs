//! The principal variation. The table holds most of it after a search, but may have lost or
//! replaced any entry, so each move that it suggests is confirmed by a null-window search.

use super::plan::Window;
use super::table::Key;
use super::{Node, Plan, SearchResult, Searcher};
use crate::ai::othello::score::MAX;
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Kernel};

impl<K: Kernel> Searcher<'_, K> {
    /// Best play from a node of known value, as far as the plan looks. Passes are left out.
    pub fn principal_variation(
        &mut self,
        mut node: Node,
        mut plan: Plan,
        mut value: i32,
    ) -> SearchResult<Vec<Square>> {
        let mut line = Vec::new();
        while plan.depth > 0 {
            if self.kernel.moves(node.board) == 0 {
                (node, value) = (node.passed(), -value);
            }
            let Some((square, child)) = self.move_worth(&node, plan, value)? else { break };
            line.push(square);
            (node, plan, value) = (child, plan.next(), -value);
            if !plan.is_exact(node.board.empties()) {
                // Unlike a proof, an estimate can shift when it is searched again.
                value = self.value(&node, plan, value)?;
            }
        }
        Ok(line)
    }

    /// The first move that reaches the value, or else the one that comes nearest.
    fn move_worth(
        &mut self,
        node: &Node,
        plan: Plan,
        value: i32,
    ) -> SearchResult<Option<(Square, Node)>> {
        let board = node.board;
        let hash_move = self.table_for(plan).probe(Key::of(board)).map(|entry| entry.best);
        let child = |square| (square, node.after(square, self.kernel.flips(board, square)));
        let mut moves: Vec<_> = Bits(self.kernel.moves(board)).map(child).collect();
        moves.sort_by_cached_key(|(square, child)| {
            (Some(*square) != hash_move, self.evaluate(child))
        });

        let width = plan.null_window_width(board.empties());
        let window = Window::null((value - width).max(-MAX), width);
        let mut nearest = None;
        let mut highest = i32::MIN;
        for (square, child) in moves {
            let bound = -self.search_window(&child, window.negated(), plan.next())?;
            if bound > highest {
                (nearest, highest) = (Some((square, child)), bound);
            }
            if bound >= value {
                break;
            }
        }
        Ok(nearest)
    }
}
