//! The kinds of work that the engine hands to a searcher.

use std::cmp::Ordering;
use std::time::Instant;

use super::search::{Node, Plan, Root, SearchResult, Searcher};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::Kernel;

/// Work for a searcher of any kernel, which a closure cannot express.
pub(super) trait Task {
    type Output;

    fn perform<K: Kernel>(self, searcher: &mut Searcher<'_, K>) -> Self::Output;
}

pub(super) struct IterativeDeepening<'a> {
    pub root: &'a mut Root,
    pub plans: &'a [Plan],
    /// No further search begins after this, as it would not get far enough to matter.
    pub last_start: Option<Instant>,
}

impl Task for IterativeDeepening<'_> {
    type Output = SearchResult<()>;

    fn perform<K: Kernel>(self, searcher: &mut Searcher<'_, K>) -> SearchResult<()> {
        if self.root.finished.is_none() {
            searcher.order_by_static_eval(self.root);
        }
        for &plan in self.plans {
            if self.last_start.is_some_and(|last| Instant::now() > last) {
                break;
            }
            searcher.search_root(self.root, plan)?;
        }
        Ok(())
    }
}

pub(super) struct FindValue<'a> {
    pub node: Node,
    pub plans: &'a [Plan],
}

impl Task for FindValue<'_> {
    type Output = SearchResult;

    fn perform<K: Kernel>(self, searcher: &mut Searcher<'_, K>) -> SearchResult {
        self.plans.iter().try_fold(0, |guess, &plan| searcher.value(&self.node, plan, guess))
    }
}

pub(super) struct FindOutcome<'a>(pub FindValue<'a>);

impl Task for FindOutcome<'_> {
    type Output = SearchResult<Ordering>;

    fn perform<K: Kernel>(self, searcher: &mut Searcher<'_, K>) -> Self::Output {
        searcher.outcome(&self.0.node, self.0.plans)
    }
}

/// Finds a value, and then the moves that lead to it.
pub(super) struct FindLine<'a>(pub FindValue<'a>);

impl Task for FindLine<'_> {
    type Output = SearchResult<Vec<Square>>;

    fn perform<K: Kernel>(self, searcher: &mut Searcher<'_, K>) -> Self::Output {
        let FindValue { node, plans } = self.0;
        let Some(&goal) = plans.last() else { return Ok(Vec::new()) };
        let value = self.0.perform(searcher)?;
        searcher.principal_variation(node, goal, value)
    }
}
