//! Principal variation search (Marsland and Campbell, 1982) of the nodes that are worth a table
//! entry, with enhanced transposition cutoffs (Plaat, Schaeffer, Pijls and de Bruin, 1996).

use super::ordering::{Estimate, MoveList, ScoredMove};
use super::plan::Window;
use super::table::Key;
use super::{Node, Plan, SearchResult, Searcher, stability};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Kernel};

/// From this depth, an enhanced transposition cutoff saves more than it costs.
const ETC_MIN_DEPTH: u8 = 13;
/// From this depth, a node is worth splitting between threads.
const SPLIT_MIN_DEPTH: u8 = 14;

/// The best move found so far at a node, and its value.
#[derive(Debug, Clone, Copy)]
pub(super) struct Best {
    pub value: i32,
    pub square: Square,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value of a node, by the routine that suits its depth.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn search(&mut self, node: &Node, window: Window, plan: Plan) -> SearchResult {
        if plan.reaches_end(node.board.empties()) && self.suits_the_solver(node, window.alpha) {
            return Ok(self.solve(node.board, window.alpha.div_euclid(DISC)) * DISC);
        }
        if plan.is_rough() && self.is_worth_solving(node, window) {
            // Margins are even, so any window within two discs asks the same question.
            return Ok(self.solve(node.board, window.alpha.div_euclid(2 * DISC) * 2) * DISC);
        }
        match plan.depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.one_ply(node, window.beta)),
            _ => self.kernel.enter(
                #[cfg_attr(optimised, inline(always))]
                move || self.search_tree(node, window, plan),
            ),
        }
    }

    /// The value of a move for the side that plays it.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn search_move(
        &mut self,
        node: &Node,
        candidate: ScoredMove,
        window: Window,
        plan: Plan,
    ) -> SearchResult {
        let mut child = node.after(candidate.square, candidate.flips);
        let is_static = |estimate: &Estimate| estimate.depth == 0 && child.board.own != 0;
        child.static_value = candidate.estimate.filter(is_static).map(|estimate| -estimate.value);
        Ok(-self.search(&child, window.negated(), plan.next())?)
    }

    #[cfg_attr(optimised, inline(always))]
    fn search_tree(&mut self, node: &Node, window: Window, plan: Plan) -> SearchResult {
        let board = node.board;
        let table = self.table_for(plan);
        let key = Key::of(board);
        table.prefetch(self.kernel, key);
        self.nodes += 1;
        self.poll()?;

        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_margin() * DISC);
            }
            return Ok(-self.search(&node.passed(), window.negated(), plan)?);
        }
        let empties = board.empties();
        if plan.reaches_end(empties)
            && let Some(upper_bound) = stability::cutoff(board, window.alpha / DISC)
        {
            return Ok(upper_bound * DISC);
        }
        let entry = table.probe(key);
        if let Some(value) = entry.and_then(|entry| entry.cutoff(window, plan)) {
            return Ok(value);
        }
        if window.width() == plan.null_window_width(empties)
            && let Some(value) = self.probcut(node, window, plan)?
        {
            return Ok(value);
        }

        // Toward the end, ordering finds a smaller tree than ProbCut's short search has just now.
        let from_probcut = || table.probe(key).or_else(|| self.shallow.probe(key));
        let entry = if plan.reaches_end(empties) { entry } else { entry.or_else(from_probcut) };
        let hash_move = entry.map(|entry| entry.best);
        let best = self.search_moves(node, moves, hash_move, window, plan)?;
        table.store(key, plan, window, best.value, best.square);
        Ok(best.value)
    }

    #[cfg_attr(optimised, inline(always))]
    fn search_moves(
        &mut self,
        node: &Node,
        mut moves: u64,
        hash_move: Option<Square>,
        window: Window,
        plan: Plan,
    ) -> SearchResult<Best> {
        let board = node.board;
        let width = plan.null_window_width(board.empties());
        let is_null_window = window.width() == width;
        if plan.depth >= ETC_MIN_DEPTH
            && let Some(cutoff) = self.enhanced_transposition_cutoff(node, moves, window, plan)
        {
            return Ok(cutoff);
        }

        // The hash move often gives a cutoff, and then no ordering is needed.
        let mut best = Best { value: -MAX - 1, square: Square::from_index(moves.trailing_zeros()) };
        if let Some(square) = hash_move.filter(|square| moves & square.bit() != 0) {
            let candidate = ScoredMove::new(square, self.kernel.flips(board, square));
            best = Best { value: self.search_move(node, candidate, window, plan)?, square };
            moves ^= square.bit();
            if best.value >= window.beta || moves == 0 {
                return Ok(best);
            }
        }

        let mut untried = MoveList::default();
        self.score_moves(node, moves, window, plan, &mut untried)?;
        loop {
            let is_first = best.value < -MAX;
            if self.has_helpers
                && is_null_window
                && !is_first
                && plan.depth >= SPLIT_MIN_DEPTH
                && untried.len() > 1
            {
                return self.split(node, untried, best, window, plan);
            }
            let Some(candidate) = untried.pick_best() else { return Ok(best) };
            let alpha = window.alpha.max(best.value);
            let null_window = Window::null(alpha, width);
            // A later move is probably worse, and a null window shows that cheaply.
            let scout = match (is_first, is_null_window) {
                (true, false) => None,
                (true, true) => Some(self.scout_first(node, candidate, window, plan)?),
                (false, _) => Some(self.scout_late(node, candidate, null_window, plan)?),
            };
            let value = match scout {
                Some(bound) if bound <= alpha || bound >= window.beta => bound,
                _ => self.search_move(node, candidate, Window { alpha, ..window }, plan)?,
            };
            if value > best.value {
                best = Best { value, square: candidate.square };
                if value >= window.beta {
                    return Ok(best);
                }
            }
        }
    }

    /// A move whose child already has a bound in the table that makes this node fail high.
    #[cfg_attr(optimised, inline(always))]
    fn enhanced_transposition_cutoff(
        &mut self,
        node: &Node,
        moves: u64,
        window: Window,
        plan: Plan,
    ) -> Option<Best> {
        let board = node.board;
        let table = self.shared.table;
        let mut children = arrayvec::ArrayVec::<_, 64>::new();
        for square in Bits(moves) {
            let key = Key::of(board.after(square, self.kernel.flips(board, square)));
            table.prefetch(self.kernel, key);
            children.push((square, key));
        }
        children.iter().find_map(|&(square, key)| {
            let entry = table.probe(key)?;
            let value = -entry.upper;
            let fails_high = entry.plan.covers(plan.next()) && value >= window.beta;
            fails_high.then_some(Best { value, square })
        })
    }
}
