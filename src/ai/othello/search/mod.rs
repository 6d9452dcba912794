//! Alpha-beta search, for the middle game and to the end of the game alike.
//!
//! Values are plain integers here, in the units of `score::DISC`, from the mover's side. All
//! searches fail soft. A search to the end always has a null window between two even margins.

mod endgame;
mod last_moves;
mod leaves;
mod line;
mod node;
mod ordering;
mod plan;
mod probcut;
mod root;
mod scout;
mod split;
mod stability;
mod table;
mod tree;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use endgame::EndgameCache;
pub(super) use node::Node;
pub(super) use plan::Plan;
pub(super) use root::Root;
use split::{Pool, SplitPoint};
pub use stability::stable;
use table::Table;
pub(super) use table::{Key, TableMemory};

use super::eval::Weights;
use crate::ai::Cancel;
use crate::rules::othello::bitboard::Kernel;

/// Nodes between looks at the clock: well under a millisecond of work.
const POLL_INTERVAL: u64 = 1024;
/// Results up to this depth stay in their thread's own table.
const LOCAL_MAX_DEPTH: u8 = 4;

/// The search was cut short, so its value means nothing.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stopped;

pub(super) type SearchResult<T = i32> = Result<T, Stopped>;

/// What the threads of one search have in common.
pub(super) struct Shared<'a> {
    pub table: Table<'a>,
    pub weights: &'a Weights,
    pub cancel: &'a Cancel,
    pub budget: Budget,
    pub control: Control,
}

/// When a search must stop by itself.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Budget {
    pub deadline: Option<Instant>,
    /// Counted by each thread alone, so that a search on one thread is repeatable.
    pub nodes: Option<u64>,
}

impl Budget {
    pub fn is_limited(self) -> bool {
        self.deadline.is_some() || self.nodes.is_some()
    }
}

/// How the threads hand out work and stop together.
#[derive(Default)]
pub(super) struct Control {
    pool: Pool,
    stop: AtomicBool,
    helper_nodes: AtomicU64,
}

/// What one thread remembers about the nodes near the leaves. These are too many and too cheap
/// for the shared table, where each probe is a trip to main memory.
pub(super) struct LocalTables {
    shallow: TableMemory,
    endgame: EndgameCache,
}

impl LocalTables {
    pub fn new() -> Self {
        Self { shallow: TableMemory::new(512), endgame: EndgameCache::default() }
    }

    pub fn clear(&mut self) {
        self.forget_estimates();
        self.endgame.clear();
    }

    /// The endgame cache stays, as what it holds is exact.
    pub fn forget_estimates(&mut self) {
        self.shallow.clear();
    }
}

/// One thread's part in a search.
pub(super) struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    shallow: Table<'a>,
    cache: &'a mut EndgameCache,
    has_helpers: bool,
    /// The innermost split point that this thread is working under.
    split_point: Option<Arc<SplitPoint>>,
    nodes: u64,
    next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    fn new(
        kernel: K,
        shared: &'a Shared<'a>,
        local: &'a mut LocalTables,
        has_helpers: bool,
    ) -> Self {
        local.shallow.advance_age();
        let shallow = local.shallow.table();
        let cache = &mut local.endgame;
        Self {
            kernel,
            shared,
            shallow,
            cache,
            has_helpers,
            split_point: None,
            nodes: 0,
            next_poll: 0,
        }
    }

    /// Runs `work` on this thread, with one more for each of `helpers`, and counts all nodes.
    pub fn run<R>(
        kernel: K,
        shared: &Shared<'_>,
        local: &mut LocalTables,
        helpers: &mut [LocalTables],
        work: impl FnOnce(&mut Searcher<'_, K>) -> R,
    ) -> (R, u64) {
        let mut main = Searcher::new(kernel, shared, local, !helpers.is_empty());
        let result = std::thread::scope(|scope| {
            let _shutdown = shared.control.pool.shut_down_on_drop();
            for local in helpers {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let mut helper = Searcher::new(kernel, shared, local, true);
                    helper.idle_loop();
                    shared.control.helper_nodes.fetch_add(helper.nodes, Relaxed);
                });
            }
            work(&mut main)
        });
        (result, main.nodes + shared.control.helper_nodes.load(Relaxed))
    }

    pub const fn kernel(&self) -> K {
        self.kernel
    }

    /// The table that keeps the results of this plan.
    #[cfg_attr(optimised, inline(always))]
    fn table_for(&self, plan: Plan) -> Table<'a> {
        if plan.depth <= LOCAL_MAX_DEPTH { self.shallow } else { self.shared.table }
    }

    /// Fails if the search is cancelled or out of budget, or this branch is no longer needed.
    #[cfg_attr(optimised, inline(always))]
    fn poll(&mut self) -> SearchResult<()> {
        let Shared { cancel, budget, control, .. } = self.shared;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + POLL_INTERVAL;
            if cancel.is_cancelled()
                || budget.nodes.is_some_and(|most| self.nodes > most)
                || budget.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            {
                control.stop.store(true, Relaxed);
            }
        }
        let aborted = self.split_point.as_deref().is_some_and(SplitPoint::is_aborted);
        if aborted || control.stop.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
