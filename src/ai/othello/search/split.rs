//! Parallel search by Young Brothers Wait (Feldmann, Monien, Mysliwietz and Vornberger, 1989): a
//! node is split only after its first move has failed to give a cutoff. Idle threads take moves
//! from the open split point with the most depth left.

use std::iter::successors;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::ordering::{MoveList, ScoredMove};
use super::plan::Window;
use super::tree::Best;
use super::{Node, Plan, SearchResult, Searcher};
use crate::rules::othello::bitboard::Kernel;

/// A null-window node whose remaining moves any thread may search.
pub(super) struct SplitPoint {
    parent: Option<Arc<SplitPoint>>,
    node: Node,
    window: Window,
    plan: Plan,
    has_cutoff: AtomicBool,
    progress: Mutex<Progress>,
}

struct Progress {
    untried: MoveList,
    best: Best,
    /// Moves handed out and not yet finished.
    running: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl SplitPoint {
    fn path_to_root(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether this split point or one above it has had a cutoff.
    pub fn is_aborted(&self) -> bool {
        self.path_to_root().any(|split| split.has_cutoff.load(Relaxed))
    }

    fn take_move(&self) -> Option<ScoredMove> {
        let mut progress = lock(&self.progress);
        let candidate = progress.untried.pick_best()?;
        progress.running += 1;
        Some(candidate)
    }
}

#[derive(Default)]
pub(super) struct Pool {
    /// Deepest first.
    open: Mutex<Vec<Arc<SplitPoint>>>,
    /// Counts the split points opened and the moves finished, so that waiting takes no lock.
    events: AtomicUsize,
    is_shut_down: AtomicBool,
}

pub(super) struct ShutdownGuard<'a>(&'a Pool);

impl Drop for ShutdownGuard<'_> {
    fn drop(&mut self) {
        self.0.is_shut_down.store(true, Relaxed);
        self.0.notify();
    }
}

impl Pool {
    pub fn shut_down_on_drop(&self) -> ShutdownGuard<'_> {
        ShutdownGuard(self)
    }

    fn notify(&self) {
        self.events.fetch_add(1, Release);
    }

    fn find_move(&self, below: Option<&SplitPoint>) -> Option<(Arc<SplitPoint>, ScoredMove)> {
        let is_below = |split: &SplitPoint| {
            below.is_none_or(|top| split.path_to_root().any(|above| std::ptr::eq(above, top)))
        };
        lock(&self.open)
            .iter()
            .filter(|split| is_below(split))
            .find_map(|split| Some((Arc::clone(split), split.take_move()?)))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Runs a helper thread until the search ends.
    pub(super) fn idle_loop(&mut self) {
        let pool = &self.shared.control.pool;
        self.help_until(None, || pool.is_shut_down.load(Relaxed));
    }

    pub(super) fn split(
        &mut self,
        node: &Node,
        untried: MoveList,
        best: Best,
        window: Window,
        plan: Plan,
    ) -> SearchResult<Best> {
        let pool = &self.shared.control.pool;
        let split = Arc::new(SplitPoint {
            parent: self.split_point.clone(),
            node: *node,
            window,
            plan,
            has_cutoff: AtomicBool::new(false),
            progress: Mutex::new(Progress { untried, best, running: 0 }),
        });
        {
            let mut open = lock(&pool.open);
            let place = open.partition_point(|other| other.plan.depth >= plan.depth);
            open.insert(place, Arc::clone(&split));
        }
        pool.notify();

        while let Some(candidate) = split.take_move() {
            self.search_split_move(&split, candidate);
        }
        lock(&pool.open).retain(|other| !Arc::ptr_eq(other, &split));
        // Only work below this node: any other could last long after the node is done.
        self.help_until(Some(&split), || lock(&split.progress).running == 0);

        // A move that was stopped without a cutoff here leaves `best` incomplete.
        self.poll()?;
        Ok(lock(&split.progress).best)
    }

    fn help_until(&mut self, below: Option<&SplitPoint>, is_done: impl Fn() -> bool) {
        let pool = &self.shared.control.pool;
        loop {
            let seen = pool.events.load(Acquire);
            if is_done() {
                return;
            }
            match pool.find_move(below) {
                Some((split, candidate)) => self.search_split_move(&split, candidate),
                None => {
                    while pool.events.load(Acquire) == seen {
                        std::thread::yield_now();
                    }
                }
            }
        }
    }

    fn search_split_move(&mut self, split: &Arc<SplitPoint>, candidate: ScoredMove) {
        let outer = self.split_point.replace(Arc::clone(split));
        let searched = self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            || self.scout_late(&split.node, candidate, split.window, split.plan),
        );
        self.split_point = outer;

        let mut progress = lock(&split.progress);
        if let Ok(value) = searched
            && value > progress.best.value
        {
            progress.best = Best { value, square: candidate.square };
        }
        let has_cutoff = progress.best.value >= split.window.beta;
        if has_cutoff || searched.is_err() {
            split.has_cutoff.store(has_cutoff, Relaxed);
            progress.untried = MoveList::default();
        }
        progress.running -= 1;
        drop(progress);
        self.shared.control.pool.notify();
    }
}
