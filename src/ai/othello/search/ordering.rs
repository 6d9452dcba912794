//! Move ordering: first a move that is good, and that leaves a small tree behind it.

use arrayvec::ArrayVec;

use super::plan::Window;
use super::table::Key;
use super::{Node, Plan, SearchResult, Searcher};
use crate::ai::othello::eval::features::Mobility;
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, CORNERS, EDGES, Kernel, neighbours};

#[derive(Debug, Clone, Copy)]
pub(super) struct ScoredMove {
    pub flips: u64,
    pub ordering_score: i32,
    pub estimate: Option<Estimate>,
    pub square: Square,
}

/// What the search that ordered a move found it to be worth.
#[derive(Debug, Clone, Copy)]
pub(super) struct Estimate {
    /// Narrow, to keep the list of moves small.
    pub value: i16,
    /// How far that search looked beyond the move.
    pub depth: u8,
}

impl ScoredMove {
    #[cfg_attr(optimised, inline(always))]
    pub const fn new(square: Square, flips: u64) -> Self {
        Self { flips, ordering_score: 0, estimate: None, square }
    }
}

/// The moves not yet tried. They are never sorted, since the first often gives a cutoff.
#[derive(Debug, Default)]
pub(super) struct MoveList(ArrayVec<ScoredMove, 64>);

impl MoveList {
    #[cfg_attr(optimised, inline(always))]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn pick_best(&mut self) -> Option<ScoredMove> {
        let mut best = 0;
        let mut most = i32::MIN;
        for (index, candidate) in self.0.iter().enumerate() {
            if candidate.ordering_score > most {
                best = index;
                most = candidate.ordering_score;
            }
        }
        self.0.swap_pop(best)
    }
}

/// What counts against a move for the tree that it leaves, in search units. The weights for a search
/// to the end are fitted to the nodes that it takes to refute positions of 13 to 17 empty squares.
#[cfg_attr(optimised, inline(always))]
fn tree_cost(child: Board, replies: u64, square: Square, plan: Plan) -> i32 {
    let count = |squares: u64| squares.count_ones() as i32;
    let empty = child.empty();
    if plan.next().reaches_end(child.empties()) {
        360 * count(replies)
            + 130 * count(replies & CORNERS)
            + 60 * count(replies & !neighbours(empty))
            + 110 * count(empty & neighbours(child.other))
            + 120 * count(square.bit() & !EDGES)
    } else if plan.depth > 2 {
        DISC / 2 * (count(replies) + count(replies & CORNERS))
    } else {
        0
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Fills the empty `list` with each move and its ordering score.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn score_moves(
        &mut self,
        node: &Node,
        moves: u64,
        window: Window,
        plan: Plan,
        list: &mut MoveList,
    ) -> SearchResult<()> {
        let board = node.board;
        let ordering_depth =
            if plan.reaches_end(board.empties()) { plan.depth.saturating_sub(21) / 3 } else { 0 };
        // How far a move lies below the window matters little beyond this.
        let wide = Window { alpha: (window.alpha - 8 * DISC).max(-MAX), beta: MAX };
        // In separate loops the processor overlaps the moves' work, which saves a tenth of the time.
        for square in Bits(moves) {
            list.0.push(ScoredMove::new(square, self.kernel.flips(board, square)));
        }
        if list.len() == 1 {
            return Ok(());
        }
        let mut mobilities = ArrayVec::<_, 64>::new();
        for candidate in &list.0 {
            let child = board.after(candidate.square, candidate.flips);
            if plan.depth > 2 {
                self.table_for(plan.next()).prefetch(self.kernel, Key::of(child));
            }
            mobilities.push(Mobility::of(self.kernel, child));
        }
        for (candidate, &after) in list.0.iter_mut().zip(&mobilities) {
            let ScoredMove { square, flips, .. } = *candidate;
            let value = match ordering_depth {
                0 => self.evaluate_move(node, square, flips, after),
                _ => {
                    self.search_move(node, *candidate, wide, Plan::selective(ordering_depth + 1))?
                }
            };
            let cost = tree_cost(board.after(square, flips), after.own, square, plan);
            candidate.estimate = Some(Estimate { value: value as i16, depth: ordering_depth });
            candidate.ordering_score = value - cost;
        }
        Ok(())
    }
}
