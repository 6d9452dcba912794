//! Alpha-beta search, for the middle game and to the end of the game alike.
//!
//! Values are plain integers here, in the units of `score::DISC`, from the mover's side. All
//! searches fail soft. A search to the end always has a null window between two even margins.

mod endgame;
mod last_moves;
mod leaves;
mod node;
mod ordering;
mod plan;
mod probcut;
mod root;
mod split;
mod stability;
mod table;
mod tree;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use endgame::EndgameCache;
pub(super) use node::Node;
pub(super) use plan::Plan;
pub(super) use root::Root;
use split::{Pool, Split};
use table::Table;
pub(super) use table::TableMemory;

use super::eval::Weights;
use crate::ai::Cancel;
use crate::rules::othello::bitboard::Kernel;

/// Nodes between looks at the clock: well under a millisecond of work.
const CLOCK_INTERVAL: u64 = 1024;
/// Results up to this depth stay in their thread's own table.
const SHALLOW: u8 = 4;

/// The search was cut short, so its value means nothing.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stopped;

pub(super) type Searched<T = i32> = Result<T, Stopped>;

/// What the threads of one search have in common.
pub(super) struct Shared<'a> {
    pub table: Table<'a>,
    pub weights: &'a Weights,
    pub cancel: &'a Cancel,
    pub budget: Budget,
    pub team: Team,
}

/// When a search must stop by itself.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Budget {
    pub deadline: Option<Instant>,
    /// Counted by each thread alone, so that a search on one thread is repeatable.
    pub nodes: Option<u64>,
}

#[derive(Default)]
pub(super) struct Team {
    pool: Pool,
    spent: AtomicBool,
    helpers_nodes: AtomicU64,
}

/// What one thread remembers about the nodes near the leaves. These are too many and too cheap
/// for the shared table, where each look is a trip to main memory.
pub(super) struct Scratch {
    shallow: TableMemory,
    endgame: EndgameCache,
}

impl Scratch {
    pub fn new() -> Self {
        Self { shallow: TableMemory::new(512), endgame: EndgameCache::default() }
    }

    pub fn forget(&mut self) {
        self.shallow.forget();
        self.endgame.forget();
    }
}

/// One thread's part in a search.
pub(super) struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    shallow: Table<'a>,
    cache: &'a mut EndgameCache,
    has_helpers: bool,
    /// The innermost shared node that this thread is working under.
    split: Option<Arc<Split>>,
    nodes: u64,
    next_clock: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    fn new(kernel: K, shared: &'a Shared<'a>, scratch: &'a mut Scratch, has_helpers: bool) -> Self {
        scratch.shallow.grow_older();
        let (shallow, cache) = (scratch.shallow.table(), &mut scratch.endgame);
        Self { kernel, shared, shallow, cache, has_helpers, split: None, nodes: 0, next_clock: 0 }
    }

    /// Runs `lead` with one helper thread for each helper's scratch, and counts all their nodes.
    pub fn run<R>(
        kernel: K,
        shared: &Shared<'_>,
        scratch: &mut Scratch,
        helpers: &mut [Scratch],
        lead: impl FnOnce(&mut Searcher<'_, K>) -> R,
    ) -> (R, u64) {
        let mut leader = Searcher::new(kernel, shared, scratch, !helpers.is_empty());
        let result = std::thread::scope(|scope| {
            let _dismissal = shared.team.pool.dismiss_on_drop();
            for scratch in helpers {
                // If the system refuses a thread, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let mut helper = Searcher::new(kernel, shared, scratch, true);
                    helper.serve();
                    shared.team.helpers_nodes.fetch_add(helper.nodes, Relaxed);
                });
            }
            lead(&mut leader)
        });
        (result, leader.nodes + shared.team.helpers_nodes.load(Relaxed))
    }

    /// The table that keeps the results of this plan.
    #[inline(always)]
    fn table_for(&self, plan: Plan) -> Table<'a> {
        if plan.depth <= SHALLOW { self.shallow } else { self.shared.table }
    }

    /// Fails if the search is cancelled or out of budget, or this branch is no longer needed.
    #[inline(always)]
    fn poll(&mut self) -> Searched<()> {
        let Shared { cancel, budget, team, .. } = self.shared;
        if self.nodes >= self.next_clock {
            self.next_clock = self.nodes + CLOCK_INTERVAL;
            if cancel.is_cancelled()
                || budget.nodes.is_some_and(|most| self.nodes > most)
                || budget.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            {
                team.spent.store(true, Relaxed);
            }
        }
        let abandoned = self.split.as_deref().is_some_and(Split::is_abandoned);
        if abandoned || team.spent.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}
