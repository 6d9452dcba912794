//! Selective pruning after Buro's Multi-ProbCut: a shallow search that lands far enough outside
//! the window stands in for the deep one.

use super::plan::Window;
use super::{Node, Plan, Searched, Searcher};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::bitboard::Kernel;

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
        let Some(sureness) = plan.confidence.margin(self.p[5]) else { return Ok(None) };
        let empties = node.board.empties();
        let margin = |shallow| forecast_error(empties, shallow, plan.depth) * sureness / 100;
        let middle = i32::midpoint(window.alpha, window.beta);

        let glance = self.evaluate(node);
        let decisive = if plan.depth <= self.p[6] as u8 {
            margin(0)
        } else {
            2 * margin(0) + DISC * i32::from(plan.depth) / 4
        };
        if (glance - middle).abs() > decisive && middle.abs() < MAX - 4 * DISC {
            return Ok(Some(if glance > middle { window.beta } else { window.alpha }));
        }
        if plan.depth <= self.p[6] as u8 {
            return Ok(None);
        }

        // Depths of the same parity agree best, as the same side has the last move.
        let shallow = Plan::bold(if plan.reaches_end(empties) {
            plan.depth / (6 + self.p[17]) as u8 * 2 + plan.depth % 2
        } else {
            plan.depth / (4 + self.p[18]) as u8 * 2 + plan.depth % 2
        });
        let (high, low) = (middle + margin(shallow.depth), middle - margin(shallow.depth));
        let slack = self.p[11];
        if glance > middle - slack
            && high < MAX
            && self.search(node, Window::above(high, 1), shallow)? > high
        {
            return Ok(Some(window.beta));
        }
        if glance < middle + slack
            && low > -MAX
            && self.search(node, Window::above(low, 1), shallow)? <= low
        {
            return Ok(Some(window.alpha));
        }
        Ok(None)
    }
}
