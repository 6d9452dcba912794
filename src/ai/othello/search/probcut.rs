//! Selective search after Multi-ProbCut (Buro, 1997): a shallow search that lands far enough
//! outside the window stands in for the deep one.

use super::plan::Window;
use super::{Node, Plan, SearchResult, Searcher};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::bitboard::Kernel;

/// Up to this depth, only the static evaluation is cheap enough to predict the search.
const STATIC_ONLY_DEPTH: u8 = 2;

/// The standard deviation, in search units, of a deep value around a shallow one: a rough
/// fit to the differences between searches of tournament positions.
#[cfg_attr(optimised, inline(always))]
fn sigma(empties: u8, shallow: u8, deep: u8) -> i32 {
    let [empties, shallow, deep] = [empties, shallow, deep].map(i32::from);
    let hundredths = if deep >= empties {
        (620 - 30 * shallow).max(350)
    } else {
        let gap = (deep - shallow).min(10);
        let static_penalty = if shallow == 0 { 60 } else { 0 };
        let middle_game = 270 + 27 * gap - 10 * shallow.min(12) + static_penalty;
        let opening_percent = 100 - 3 * (empties - 40).clamp(0, 12);
        middle_game * opening_percent / 100
    };
    hundredths * DISC / 100
}

/// How far a search to the `shallow` depth must land outside the window to stand in for the plan.
/// None if the plan allows no such cut.
#[cfg_attr(optimised, inline(always))]
pub(super) fn margin(empties: u8, shallow: u8, plan: Plan) -> Option<i32> {
    let margin = sigma(empties, shallow, plan.depth) * plan.selectivity.cut_threshold()? / 100;
    // A search is cheap beside a deep one, so the evaluation alone decides only the clear cases.
    let is_long_shot = shallow == 0 && plan.depth > STATIC_ONLY_DEPTH;
    Some(if is_long_shot { 2 * margin + DISC * i32::from(plan.depth) / 4 } else { margin })
}

/// The bound to return for a null window, if an estimate misses it by more than the margin.
#[cfg_attr(optimised, inline(always))]
pub(super) fn clear_miss(estimate: i32, margin: i32, window: Window) -> Option<i32> {
    let middle = i32::midpoint(window.alpha, window.beta);
    // The evaluation stops short of a wipe-out, so it always seems to miss such a window.
    let is_clear = (estimate - middle).abs() > margin && middle.abs() < MAX - 4 * DISC;
    is_clear.then_some(if estimate > middle { window.beta } else { window.alpha })
}

impl<K: Kernel> Searcher<'_, K> {
    /// The bound to return for a null-window node, if its outcome is likely enough.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        window: Window,
        plan: Plan,
    ) -> SearchResult<Option<i32>> {
        let empties = node.board.empties();
        let Some(static_margin) = margin(empties, 0, plan) else { return Ok(None) };
        let static_eval = self.evaluate(node);
        if let Some(bound) = clear_miss(static_eval, static_margin, window) {
            return Ok(Some(bound));
        }
        if plan.depth <= STATIC_ONLY_DEPTH {
            return Ok(None);
        }

        // Depths of the same parity agree best, as the same side has the last move.
        let shallow = plan.predicted_by(plan.depth / 4 * 2 + plan.depth % 2);
        let Some(margin) = margin(empties, shallow.depth, plan) else { return Ok(None) };
        let middle = i32::midpoint(window.alpha, window.beta);
        let high = middle + margin;
        let low = middle - margin;

        if static_eval > middle
            && high < MAX
            && self.search(node, Window::null(high, 1), shallow)? > high
        {
            return Ok(Some(window.beta));
        }
        if static_eval < middle
            && low > -MAX
            && self.search(node, Window::null(low, 1), shallow)? <= low
        {
            return Ok(Some(window.alpha));
        }
        Ok(None)
    }
}
