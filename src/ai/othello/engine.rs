use std::cmp::Ordering;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::eval::Weights;
use super::human::values::{ValueMoves, Values};
use super::score::{DISC, Score};
use super::search::{
    Budget, Control, LocalTables, Node, Plan, Root, Searcher, Shared, TableMemory,
};
use super::symmetry::representative;
use super::task::{FindLine, FindOutcome, FindValue, IterativeDeepening, Task};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::bitboard::{AnyKernel, Board, with_kernel};
use crate::rules::othello::{Game, Position, Square};
use crate::support::jobs::MOST_THREADS;
use crate::support::order::Order;

/// How much of the machine an [`Engine`] may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resources {
    /// The size of the transposition table, up to 4,096; 64 by default.
    pub table_megabytes: usize,
    /// Search threads, up to 256; one for each core by default.
    pub threads: NonZeroUsize,
}

impl Resources {
    pub(crate) const MOST_MEGABYTES: usize = 4096;
}

impl Default for Resources {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { table_megabytes: 64, threads }
    }
}

/// When a search ends. Each also ends once it has solved the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// After looking this many moves ahead.
    Depth(u8),
    /// After at most this long.
    Time(Duration),
    /// After about this many positions. It runs on one thread, so the result is repeatable.
    Nodes(u64),
    /// When the result of perfect play is proved.
    Exact,
}

/// The result of a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best move; none if the side to move must pass or the game is over.
    pub best: Option<Square>,
    /// The final margin for the side to move.
    pub score: Score,
    /// Whether the score is proved, not estimated.
    pub is_exact: bool,
    /// How many positions were visited.
    pub nodes: u64,
}

/// One of the searches to the end of the game that lead to a proof, each less selective than the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pass {
    /// From 1.
    pub number: usize,
    pub passes: usize,
}

/// The Othello search, with the memory that it keeps between moves.
pub struct Engine {
    weights: Arc<Weights>,
    table: TableMemory,
    local: LocalTables,
    helpers: Vec<LocalTables>,
    /// The fastest, except in the test that compares the kernels.
    pub(super) kernel: AnyKernel,
    /// During [`within_nodes`](Self::within_nodes).
    nodes_left: Option<u64>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("helpers", &self.helpers.len()).finish_non_exhaustive()
    }
}

/// Whether helper threads join in. They make a selective search unrepeatable.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Threads {
    One,
    All,
}

impl Threads {
    /// Starting threads costs more than they save on a search shallower than this.
    fn worthwhile(depth: u8) -> Self {
        if depth >= 14 { Self::All } else { Self::One }
    }
}

impl Engine {
    /// An engine with an empty table. The first one also unpacks the evaluation's weights.
    pub fn new(resources: Resources) -> Self {
        Self::with_weights(resources, Weights::embedded())
    }

    pub(super) fn with_weights(resources: Resources, weights: Arc<Weights>) -> Self {
        let threads = resources.threads.get().min(MOST_THREADS);
        Self {
            weights,
            table: TableMemory::new(
                resources.table_megabytes.min(Resources::MOST_MEGABYTES) * 1024,
            ),
            local: LocalTables::new(),
            helpers: (1..threads).map(|_| LocalTables::new()).collect(),
            kernel: AnyKernel::fastest(),
            nodes_left: None,
        }
    }

    /// Forgets earlier searches, so that the next does not depend on them.
    pub fn reset(&mut self) {
        self.table.clear();
        self.local.clear();
    }

    /// Finds the best move and its score.
    pub fn search(
        &mut self,
        position: &Position,
        limit: Limit,
        cancel: &Cancel,
    ) -> Result<Analysis, Cancelled> {
        self.search_within(position, limit, None, cancel)
    }

    /// Like [`search`](Self::search), but over in at most `time`, if that is given.
    pub(crate) fn search_within(
        &mut self,
        position: &Position,
        limit: Limit,
        mut time: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Analysis, Cancelled> {
        if let Some(passed) = position.pass() {
            let reply = self.search_within(&passed, limit, time, cancel)?;
            return Ok(Analysis { best: None, score: -reply.score, ..reply });
        }
        if position.is_over() {
            let score = Score(position.board().final_margin() * DISC);
            return Ok(Analysis { best: None, score, is_exact: true, nodes: 0 });
        }
        let empties = position.empties();
        let mut depth = empties;
        let mut budget = Budget::default();
        match limit {
            Limit::Depth(most) => depth = most.clamp(1, empties),
            Limit::Time(most) => time = Some(time.map_or(most, |time| time.min(most))),
            Limit::Nodes(nodes) => budget.nodes = Some(nodes),
            Limit::Exact => {}
        }
        budget.deadline = time.and_then(|time| Instant::now().checked_add(time));
        let last_start = time.and_then(|time| Instant::now().checked_add(time.mul_f64(0.6)));
        let threads =
            if budget.nodes.is_some() { Threads::One } else { Threads::worthwhile(depth) };

        self.table.advance_age();
        let mut root = Root::new(position.board());
        let plans = if budget.is_limited() {
            Plan::interruptible_iterations(depth, empties)
        } else {
            Plan::iterations(depth, empties)
        };
        let task = IterativeDeepening { root: &mut root, plans: &plans, last_start };
        let (searched, nodes) = self.run(task, threads, budget, cancel);
        if searched.is_err() && cancel.is_cancelled() {
            return Err(Cancelled);
        }
        let is_exact = root.finished.is_some_and(|plan| plan.is_exact(empties));
        Ok(Analysis { best: root.best(), score: Score(root.value), is_exact, nodes })
    }

    /// The result of some searches, unless together they take more than so many nodes.
    pub(crate) fn within_nodes<T>(
        &mut self,
        nodes: u64,
        searches: impl FnOnce(&mut Self) -> Result<T, Cancelled>,
    ) -> Result<Option<T>, Cancelled> {
        self.nodes_left = Some(nodes);
        let result = searches(self);
        if self.nodes_left.take() == Some(0) { Ok(None) } else { result.map(Some) }
    }

    /// A perfect move, and the same one however the threads happen to run.
    pub(super) fn perfect_move(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        let empties = position.empties();
        let mut root = Root::new(position.board());
        let plans = Plan::iterations(empties, empties);
        // The selective passes fix the order of the moves, and the first perfect one is taken.
        let (selective_passes, proof) = plans.split_at(plans.len() - 1);
        let stages = [(selective_passes, Threads::One), (proof, Threads::worthwhile(empties))];
        for (plans, threads) in stages {
            let task = IterativeDeepening { root: &mut root, plans, last_start: None };
            let (searched, _) = self.run(task, threads, Budget::default(), cancel);
            searched.map_err(|_| Cancelled)?;
        }
        Ok(root.best())
    }

    /// Solves a position that has a move. Before each pass it tells what the one before has found.
    pub(crate) fn solve_in_passes(
        &mut self,
        position: &Position,
        cancel: &Cancel,
        mut tell: impl FnMut(&mut Self, Pass, Option<(Square, Score)>) -> Result<(), Cancelled>,
    ) -> Result<Option<(Square, Score)>, Cancelled> {
        let empties = position.empties();
        let mut root = Root::new(position.board());
        let plans = Plan::iterations(empties, empties);
        let first_pass = plans.partition_point(|plan| !plan.reaches_end(empties));
        let passes = plans.len() - first_pass;
        let (mut found, mut done) = (None, 0);
        self.table.advance_age();
        for number in 1..=passes {
            tell(self, Pass { number, passes }, found)?;
            let plans = &plans[done..first_pass + number];
            let task = IterativeDeepening { root: &mut root, plans, last_start: None };
            let (searched, _) =
                self.run(task, Threads::worthwhile(empties), Budget::default(), cancel);
            searched.map_err(|_| Cancelled)?;
            (found, done) =
                (root.best().map(|best| (best, Score(root.value))), first_pass + number);
        }
        Ok(found)
    }

    /// Whether a move provably wins, draws or loses for its player.
    pub(crate) fn prove_move(
        &mut self,
        position: &Position,
        square: Square,
        cancel: &Cancel,
    ) -> Result<Ordering, Cancelled> {
        let child = position.board().after(square, position.flips(square).0);
        let plans = Plan::iterations(child.empties(), child.empties());
        let task = FindOutcome(FindValue { node: Node::new(child), plans: &plans });
        let (searched, _) =
            self.run(task, Threads::worthwhile(child.empties()), Budget::default(), cancel);
        searched.map(Ordering::reverse).map_err(|_| Cancelled)
    }

    /// A move's score for its player, by a search of `depth` moves that begins with it.
    /// The score is exact if the depth reaches the end of the game.
    pub(crate) fn score_move(
        &mut self,
        position: &Position,
        square: Square,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Score, Cancelled> {
        let child = position.board().after(square, position.flips(square).0);
        let plans = Plan::iterations(depth.saturating_sub(1), child.empties());
        let task = FindValue { node: Node::new(child), plans: &plans };
        let (searched, _) = self.run(task, Threads::worthwhile(depth), Budget::default(), cancel);
        searched.map(|value| Score(-value)).map_err(|_| Cancelled)
    }

    /// Every legal move with its [`score_move`](Self::score_move), best first. Symmetric moves
    /// have one score.
    pub(crate) fn score_moves(
        &mut self,
        position: &Position,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Vec<(Square, Score)>, Cancelled> {
        let mut scores = Vec::new();
        for square in position.legal_moves().iter() {
            let twin = representative(position, square);
            let score = match scores.iter().find(|&&(scored, _)| scored == twin) {
                Some(&(_, score)) => score,
                None => self.score_move(position, square, depth, cancel)?,
            };
            scores.push((square, score));
        }
        scores.order_by_key(|&(_, score)| -score);
        Ok(scores)
    }

    /// What the model of people is told about each legal move. These searches are too short to use
    /// an estimate of the shared table, so they are repeatable and leave a long search's work there.
    pub(super) fn shallow_values(
        &mut self,
        board: Board,
        cancel: &Cancel,
    ) -> Result<Vec<Values>, Cancelled> {
        self.local.forget_estimates();
        let (searched, _) = self.run(ValueMoves(board), Threads::One, Budget::default(), cancel);
        searched.map_err(|_| Cancelled)
    }

    /// A line with `depth` more moves of best play, which is perfect if it reaches the end.
    pub(crate) fn continued(
        &mut self,
        line: Game,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Game, Cancelled> {
        let board = line.position().board();
        let plans = Plan::iterations(depth, board.empties());
        let task = FindLine(FindValue { node: Node::new(board), plans: &plans });
        let (searched, _) = self.run(task, Threads::worthwhile(depth), Budget::default(), cancel);
        searched.map(|squares| line.followed_by(squares)).map_err(|_| Cancelled)
    }

    fn run<T: Task>(
        &mut self,
        task: T,
        threads: Threads,
        budget: Budget,
        cancel: &Cancel,
    ) -> (T::Output, u64) {
        let shared = Shared {
            table: self.table.table(),
            weights: &self.weights,
            cancel,
            budget: Budget { nodes: self.nodes_left.or(budget.nodes), ..budget },
            control: Control::default(),
        };
        let helpers = if threads == Threads::All { &mut self.helpers[..] } else { &mut [] };
        let (output, nodes) = with_kernel!(self.kernel, |kernel| {
            Searcher::run(kernel, &shared, &mut self.local, helpers, |searcher| {
                task.perform(searcher)
            })
        });
        self.nodes_left = self.nodes_left.map(|left| left.saturating_sub(nodes));
        (output, nodes)
    }

    /// A move and best play after it, `depth` moves in all, or to the end of the game if that is
    /// in reach. It is quick after a search of the move, whose results are in the table.
    pub(crate) fn line_from(
        &mut self,
        position: &Position,
        first: Square,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Game, Cancelled> {
        let line = Game::from_position(*position).followed_by([first]);
        self.continued(line, depth.saturating_sub(1), cancel)
    }
}
