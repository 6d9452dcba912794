//! Principal-variation search of the nodes that are worth a table entry.

use super::ordering::{Candidate, Candidates};
use super::plan::Window;
use super::table::Key;
use super::{Node, Plan, Searched, Searcher, endgame, stability};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Kernel};

/// From this depth, looking every move up in the table first saves more than it costs.
const LOOK_UP_REPLIES_FROM: u8 = 13;
/// From this depth, a node is worth sharing between threads.
const SHARE_FROM: u8 = 14;

/// The best move found so far at a node, and its value.
#[derive(Debug, Clone, Copy)]
pub(super) struct Best {
    pub value: i32,
    pub square: Square,
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value of a node, by the routine that suits its depth.
    #[inline(always)]
    pub(super) fn search(&mut self, node: &Node, window: Window, plan: Plan) -> Searched {
        let empties = node.board.empties();
        if plan.reaches_end(empties) && empties <= endgame::MOST_EMPTIES {
            return Ok(self.solve(node.board, window.alpha.div_euclid(DISC)) * DISC);
        }
        match plan.depth {
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.one_ply(node, window.beta)),
            _ => self.kernel.enter(
                #[inline(always)]
                move || self.search_tree(node, window, plan),
            ),
        }
    }

    /// The value of a move for the side that plays it.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        node: &Node,
        candidate: Candidate,
        window: Window,
        plan: Plan,
    ) -> Searched {
        let child = node.after(candidate.square, candidate.flips);
        Ok(-self.search(&child, window.flipped(), plan.next())?)
    }

    #[inline(always)]
    fn search_tree(&mut self, node: &Node, window: Window, plan: Plan) -> Searched {
        let (board, table) = (node.board, self.table_for(plan));
        let key = Key::of(board);
        table.prefetch(self.kernel, key);
        self.nodes += 1;
        self.poll()?;

        let moves = self.kernel.moves(board);
        if moves == 0 {
            if self.kernel.moves(board.passed()) == 0 {
                return Ok(board.final_margin() * DISC);
            }
            return Ok(-self.search(&node.passed(), window.flipped(), plan)?);
        }
        let empties = board.empties();
        if plan.reaches_end(empties)
            && let Some(ceiling) = stability::cut(board, window.alpha / DISC)
        {
            return Ok(ceiling * DISC);
        }
        let known = table.get(key);
        if let Some(value) = known.and_then(|entry| entry.settles(window, plan)) {
            return Ok(value);
        }
        if window.beta - window.alpha == plan.grain(empties)
            && let Some(value) = self.probable_cut(node, window, plan)?
        {
            return Ok(value);
        }

        let hint = known
            .or_else(|| table.get(key))
            .or_else(|| self.shallow.get(key))
            .map(|entry| entry.best);
        let best = self.search_moves(node, moves, hint, window, plan)?;
        table.put(key, plan, window, best.value, best.square);
        Ok(best.value)
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        mut moves: u64,
        hint: Option<Square>,
        window: Window,
        plan: Plan,
    ) -> Searched<Best> {
        let board = node.board;
        let grain = plan.grain(board.empties());
        let is_null_window = window.beta - window.alpha == grain;
        if plan.depth >= LOOK_UP_REPLIES_FROM
            && let Some(refutation) = self.known_refutation(node, moves, window, plan)
        {
            return Ok(refutation);
        }

        // The remembered move often settles the node, and then no ordering is needed.
        let mut best = Best { value: -MAX - 1, square: Square::from_index(moves.trailing_zeros()) };
        if let Some(square) = hint.filter(|square| moves & square.bit() != 0) {
            let candidate = Candidate::new(square, self.kernel.flips(board, square));
            best = Best { value: self.search_move(node, candidate, window, plan)?, square };
            moves ^= square.bit();
            if best.value >= window.beta || moves == 0 {
                return Ok(best);
            }
        }

        let mut candidates = Candidates::default();
        self.rank(node, moves, window, plan, &mut candidates)?;
        loop {
            let is_first = best.value < -MAX;
            if self.has_helpers
                && is_null_window
                && !is_first
                && plan.depth >= SHARE_FROM
                && candidates.len() > 1
            {
                return self.search_together(node, candidates, best, window, plan);
            }
            let Some(candidate) = candidates.take_best() else { return Ok(best) };
            let alpha = window.alpha.max(best.value);
            let open = Window { alpha, beta: window.beta };
            let mut value = alpha + 1;
            let scouts = !is_first && !is_null_window;
            if scouts {
                value = self.search_move(node, candidate, Window::above(alpha, grain), plan)?;
            }
            if !scouts || (alpha < value && value < window.beta) {
                value = self.search_move(node, candidate, open, plan)?;
            }
            if value > best.value {
                best = Best { value, square: candidate.square };
                if value >= window.beta {
                    return Ok(best);
                }
            }
        }
    }

    /// A move that the table already knows to be good enough.
    #[inline(always)]
    fn known_refutation(
        &mut self,
        node: &Node,
        moves: u64,
        window: Window,
        plan: Plan,
    ) -> Option<Best> {
        let (board, table) = (node.board, self.shared.table);
        let mut children = arrayvec::ArrayVec::<_, 64>::new();
        for square in Bits(moves) {
            let key = Key::of(board.after(square, self.kernel.flips(board, square)));
            table.prefetch(self.kernel, key);
            children.push((square, key));
        }
        children.iter().find_map(|&(square, key)| {
            let entry = table.get(key)?;
            (entry.plan.covers(plan.next()) && -entry.upper >= window.beta)
                .then_some(Best { value: -entry.upper, square })
        })
    }
}
