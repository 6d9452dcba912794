//! Sharing a node between threads once its first move has failed to settle it ("young brothers
//! wait"). Idle threads take moves from the deepest open node.

use std::iter::successors;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::ordering::{Candidate, Candidates};
use super::plan::Window;
use super::tree::Best;
use super::{Node, Plan, Searched, Searcher};
use crate::rules::othello::bitboard::Kernel;

/// A null-window node whose remaining moves any thread may search.
pub(super) struct Split {
    parent: Option<Arc<Split>>,
    node: Node,
    window: Window,
    plan: Plan,
    is_cut: AtomicBool,
    progress: Mutex<Progress>,
}

struct Progress {
    untried: Candidates,
    best: Best,
    /// Moves handed out and not yet finished.
    running: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Split {
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether this node or one above it has been settled.
    pub fn is_abandoned(&self) -> bool {
        self.lineage().any(|split| split.is_cut.load(Relaxed))
    }

    fn take_move(&self) -> Option<Candidate> {
        let mut progress = lock(&self.progress);
        let candidate = progress.untried.take_best()?;
        progress.running += 1;
        Some(candidate)
    }
}

#[derive(Default)]
pub(super) struct Pool {
    /// Deepest first.
    open: Mutex<Vec<Arc<Split>>>,
    /// Counts the nodes opened and the moves finished, so that waiting takes no lock.
    news: AtomicUsize,
    is_dismissed: AtomicBool,
}

pub(super) struct Dismissal<'a>(&'a Pool);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.is_dismissed.store(true, Relaxed);
        self.0.announce();
    }
}

impl Pool {
    pub fn dismiss_on_drop(&self) -> Dismissal<'_> {
        Dismissal(self)
    }

    fn announce(&self) {
        self.news.fetch_add(1, Release);
    }

    fn find_move(&self, below: Option<&Split>) -> Option<(Arc<Split>, Candidate)> {
        let is_below = |split: &Split| {
            below.is_none_or(|top| split.lineage().any(|above| std::ptr::eq(above, top)))
        };
        lock(&self.open)
            .iter()
            .filter(|split| is_below(split))
            .find_map(|split| Some((Arc::clone(split), split.take_move()?)))
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// A helper thread's whole life.
    pub(super) fn serve(&mut self) {
        let pool = &self.shared.team.pool;
        self.help_until(None, || pool.is_dismissed.load(Relaxed));
    }

    pub(super) fn search_together(
        &mut self,
        node: &Node,
        untried: Candidates,
        best: Best,
        window: Window,
        plan: Plan,
    ) -> Searched<Best> {
        let pool = &self.shared.team.pool;
        let split = Arc::new(Split {
            parent: self.split.clone(),
            node: *node,
            window,
            plan,
            is_cut: AtomicBool::new(false),
            progress: Mutex::new(Progress { untried, best, running: 0 }),
        });
        {
            let mut open = lock(&pool.open);
            let place = open.partition_point(|other| other.plan.depth >= plan.depth);
            open.insert(place, Arc::clone(&split));
        }
        pool.announce();

        while let Some(candidate) = split.take_move() {
            self.search_shared_move(&split, candidate);
        }
        lock(&pool.open).retain(|other| !Arc::ptr_eq(other, &split));
        // Work elsewhere could keep this thread away long after its own node is done.
        self.help_until(Some(&split), || lock(&split.progress).running == 0);

        // A move that was stopped without a cut here leaves `best` incomplete.
        self.poll()?;
        Ok(lock(&split.progress).best)
    }

    fn help_until(&mut self, below: Option<&Split>, is_done: impl Fn() -> bool) {
        let pool = &self.shared.team.pool;
        loop {
            let seen = pool.news.load(Acquire);
            if is_done() {
                return;
            }
            match pool.find_move(below) {
                Some((split, candidate)) => self.search_shared_move(&split, candidate),
                None => {
                    while pool.news.load(Acquire) == seen {
                        std::thread::yield_now();
                    }
                }
            }
        }
    }

    fn search_shared_move(&mut self, split: &Arc<Split>, candidate: Candidate) {
        let outer = self.split.replace(Arc::clone(split));
        let searched = self.kernel.enter(
            #[inline(always)]
            || self.search_move(&split.node, candidate, split.window, split.plan),
        );
        self.split = outer;

        let mut progress = lock(&split.progress);
        if let Ok(value) = searched
            && value > progress.best.value
        {
            progress.best = Best { value, square: candidate.square };
        }
        let is_cut = progress.best.value >= split.window.beta;
        if is_cut || searched.is_err() {
            split.is_cut.store(is_cut, Relaxed);
            progress.untried = Candidates::default();
        }
        progress.running -= 1;
        drop(progress);
        self.shared.team.pool.announce();
    }
}
