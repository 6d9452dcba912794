//! Null-window searches of a move that spend less where its estimate leaves little doubt: futility
//! pruning and late move reductions. A proof uses neither.

use super::ordering::{Estimate, ScoredMove};
use super::plan::Window;
use super::{Node, Plan, SearchResult, Searcher, probcut};
use crate::ai::othello::score::DISC;
use crate::rules::othello::bitboard::Kernel;

/// A move whose estimate falls this far short of the window would lose all of its depth, and one
/// that falls less short loses its share.
const HOPELESS: i32 = 40 * DISC;
/// No reduction leaves less depth than this.
const LEAST_DEPTH: u8 = 2;

/// The bound that ProbCut would return after the move, known without making it.
#[cfg_attr(optimised, inline(always))]
fn futility(node: &Node, candidate: ScoredMove, window: Window, plan: Plan) -> Option<i32> {
    let Estimate { value, depth } = candidate.estimate?;
    let margin = probcut::margin(node.board.empties() - 1, depth, plan.next())?;
    probcut::clear_miss(value.into(), margin, window)
}

/// The shallower plan that a late move must pass before it gets the whole one.
#[cfg_attr(optimised, inline(always))]
fn reduced(node: &Node, candidate: ScoredMove, window: Window, plan: Plan) -> Option<Plan> {
    if plan.reaches_end(node.board.empties()) {
        return None;
    }
    // Being late counts for a disc.
    let shortfall = window.alpha + DISC - i32::from(candidate.estimate?.value);
    let reduction = shortfall.clamp(0, HOPELESS) * i32::from(plan.depth) / HOPELESS;
    // An even reduction leaves the last move with the same side.
    let reduction = if plan.is_rough() { reduction & !1 } else { reduction };
    let depth = (plan.depth - reduction as u8).max(LEAST_DEPTH);
    (depth < plan.depth).then_some(Plan { depth, ..plan })
}

impl<K: Kernel> Searcher<'_, K> {
    /// A bound on the first move of a node, which is never reduced.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn scout_first(
        &mut self,
        node: &Node,
        candidate: ScoredMove,
        window: Window,
        plan: Plan,
    ) -> SearchResult {
        match futility(node, candidate, window, plan) {
            Some(bound) => Ok(bound),
            None => self.search_move(node, candidate, window, plan),
        }
    }

    /// A bound on any later move.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn scout_late(
        &mut self,
        node: &Node,
        candidate: ScoredMove,
        window: Window,
        plan: Plan,
    ) -> SearchResult {
        if let Some(bound) = futility(node, candidate, window, plan) {
            return Ok(bound);
        }
        if let Some(reduced) = reduced(node, candidate, window, plan) {
            let bound = self.search_move(node, candidate, window, reduced)?;
            if bound <= window.alpha {
                return Ok(bound);
            }
        }
        self.search_move(node, candidate, window, plan)
    }
}
