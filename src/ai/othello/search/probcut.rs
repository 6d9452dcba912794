//! Selective pruning after Buro's Multi-ProbCut: a shallow search that lands far enough outside
//! the window stands in for the deep one.

use super::plan::Window;
use super::{Node, Plan, Searched, Searcher};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::bitboard::Kernel;

/// Up to this depth, only the static value is cheap enough to be a forecast.
const GLANCE_ONLY: u8 = 2;

/// The standard error, in search units, of a shallow value as a forecast of a deep one: a rough
/// fit to the differences between searches of tournament positions.
#[inline(always)]
fn forecast_error(empties: u8, shallow: u8, deep: u8) -> i32 {
    let (empties, shallow, deep) = (i32::from(empties), i32::from(shallow), i32::from(deep));
    let hundredths = if deep >= empties {
        (740 - 30 * shallow).max(350)
    } else {
        let middle_game = 270 + 27 * (deep - shallow).min(10) - 10 * shallow.min(12)
            + if shallow == 0 { 60 } else { 0 };
        middle_game * (100 - 3 * (empties - 40).clamp(0, 12)) / 100
    };
    hundredths * DISC / 100
}

impl<K: Kernel> Searcher<'_, K> {
    /// The bound to return for a null-window node, if its outcome is likely enough.
    #[inline(always)]
    pub(super) fn probable_cut(
        &mut self,
        node: &Node,
        window: Window,
        plan: Plan,
    ) -> Searched<Option<i32>> {
        let Some(sureness) = plan.confidence.margin() else { return Ok(None) };
        let empties = node.board.empties();
        let margin = |shallow| forecast_error(empties, shallow, plan.depth) * sureness / 100;
        let middle = i32::midpoint(window.alpha, window.beta);

        let glance = self.evaluate(node);
        let decisive = if plan.depth <= GLANCE_ONLY {
            margin(0)
        } else {
            2 * margin(0) + DISC * i32::from(plan.depth) / 4
        };
        if (glance - middle).abs() > decisive && middle.abs() < MAX - 4 * DISC {
            return Ok(Some(if glance > middle { window.beta } else { window.alpha }));
        }
        if plan.depth <= GLANCE_ONLY {
            return Ok(None);
        }

        // Depths of the same parity agree best, as the same side has the last move.
        let ratio = if plan.reaches_end(empties) { 3 } else { 2 };
        let shallow = Plan::bold(plan.depth / 2 / ratio * 2 + plan.depth % 2);
        let (high, low) = (middle + margin(shallow.depth), middle - margin(shallow.depth));

        if glance > middle
            && high < MAX
            && self.search(node, Window::above(high, 1), shallow)? > high
        {
            return Ok(Some(window.beta));
        }
        if glance < middle
            && low > -MAX
            && self.search(node, Window::above(low, 1), shallow)? <= low
        {
            return Ok(Some(window.alpha));
        }
        Ok(None)
    }
}
