//! The root of the search, which keeps the best move. It finds a value with aspiration windows in
//! the middle game, and with MTD(f) (Plaat, Schaeffer, Pijls and de Bruin, 1996) in the endgame.
//! A rough search only brackets the value, with null windows, which prune far more.

use std::cmp::Ordering;

use super::plan::Window;
use super::{Node, Plan, SearchResult, Searcher};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, Kernel, Portable};

const ASPIRATION_WIDTH: i32 = 2 * DISC;
/// How much better a move's estimate must be to replace the best so far. Less is noise, and not
/// worth the search that finds its value.
const CHALLENGE: i32 = DISC / 4;
/// How closely a rough search brackets a value. The estimate's own error is about as large.
const BRACKET: i32 = 5 * DISC / 4;

/// A position's moves, best first, as far as the searches so far can tell.
pub struct Root {
    empties: u8,
    moves: Vec<(Square, Node)>,
    /// The value of the first move.
    pub value: i32,
    /// The deepest search that has run to its end.
    pub finished: Option<Plan>,
}

impl Root {
    pub fn new(board: Board) -> Self {
        let node = Node::new(board);
        let child = |square| (square, node.after(square, Portable.flips(board, square)));
        let moves = Bits(Portable.moves(board)).map(child).collect();
        Self { empties: board.empties(), moves, value: 0, finished: None }
    }

    pub fn best(&self) -> Option<Square> {
        self.moves.first().map(|&(square, _)| square)
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value of a node, found by aspiration windows around a guess.
    pub fn value(&mut self, node: &Node, plan: Plan, guess: i32) -> SearchResult {
        let empties = node.board.empties();
        if plan.reaches_end(empties) {
            return self.mtdf(node, plan, guess);
        }
        let mut width = ASPIRATION_WIDTH;
        let mut window = Window { alpha: guess - width, beta: guess + width };
        loop {
            let value = self.search_window(node, window, plan)?;
            width *= 2;
            if value <= window.alpha {
                window.alpha = value - width;
            } else if value >= window.beta {
                window.beta = value + width;
            } else {
                return Ok(value);
            }
        }
    }

    /// Whether the node is won, drawn or lost, which takes far less work than its margin. The plans
    /// end with a proof.
    pub fn outcome(&mut self, node: &Node, plans: &[Plan]) -> SearchResult<Ordering> {
        /// A clear outcome is proved sooner than a deep estimate is made.
        const LEAP: u8 = 12;
        let empties = node.board.empties();
        let mut value = 0;
        for &plan in plans {
            if plan.reaches_end(empties) {
                let width = plan.null_window_width(empties);
                let [win, draw] = [0, -width].map(|alpha| Window::null(alpha, width));
                let is_hopeful = value > 0;
                value = self.search_window(node, if is_hopeful { win } else { draw }, plan)?;
                if is_hopeful && value == 0 {
                    value = self.search_window(node, draw, plan)?.min(0);
                } else if !is_hopeful && value == 0 {
                    value = self.search_window(node, win, plan)?.max(0);
                }
            } else if plan.depth + LEAP <= empties {
                value = self.value(node, plan, value)?;
            }
        }
        Ok(value.cmp(&0))
    }

    /// Closes in on the final margin with null windows alone, as in MTD(f).
    fn mtdf(&mut self, node: &Node, plan: Plan, guess: i32) -> SearchResult {
        let width = plan.null_window_width(node.board.empties());
        let mut lower = -MAX;
        let mut upper = MAX;
        let mut value = (guess + width / 2).div_euclid(width) * width;
        while lower < upper {
            let alpha = value.clamp(lower, upper - width);
            value = self.search_window(node, Window::null(alpha, width), plan)?;
            if value > alpha {
                lower = value;
            } else {
                upper = value;
            }
        }
        Ok(value)
    }

    pub(super) fn search_window(
        &mut self,
        node: &Node,
        window: Window,
        plan: Plan,
    ) -> SearchResult {
        self.kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            || self.search(node, window, plan),
        )
    }

    /// Sorts the moves by their static evaluations, which needs no budget.
    pub fn order_by_static_eval(&mut self, root: &mut Root) {
        root.moves.sort_by_cached_key(|(_, child)| self.evaluate(child));
        root.value = root.moves.first().map_or(0, |(_, child)| -self.evaluate(child));
    }

    /// Searches every move. If it is stopped, `root` keeps what was learnt until then.
    pub fn search_root(&mut self, root: &mut Root, plan: Plan) -> SearchResult<()> {
        let width = plan.null_window_width(root.empties);
        let challenge =
            if plan.reaches_end(root.empties) || plan.is_rough() { 0 } else { CHALLENGE };
        let last_value = root.value;
        for index in 0..root.moves.len() {
            let child = root.moves[index].1;
            let mut guess = root.value;
            if index > 0 {
                if root.value + challenge >= MAX {
                    break;
                }
                let better = Window::null(root.value + challenge, width);
                guess = -self.search_window(&child, better.negated(), plan.next())?;
                if guess <= better.alpha {
                    continue;
                }
                root.moves[..=index].rotate_right(1);
            }
            if plan.is_rough() {
                self.bracket(root, plan, (index > 0).then_some(guess))?;
            } else {
                root.value = -self.value(&child, plan.next(), -guess)?;
            }
        }
        if plan.is_rough() {
            // The errors of two iterations partly cancel.
            root.value += (last_value - root.value) / 4;
        }
        root.finished = Some(plan);
        Ok(())
    }

    /// Finds the value of the first move to within [`BRACKET`], given a lower bound if one is known.
    fn bracket(&mut self, root: &mut Root, plan: Plan, at_least: Option<i32>) -> SearchResult<()> {
        let child = root.moves[0].1;
        let (mut lower, mut upper) = (at_least.unwrap_or(-MAX), MAX);
        let mut alpha = at_least.map_or(root.value, |bound| bound + BRACKET);
        let mut step = BRACKET;
        while upper - lower > BRACKET {
            let window = Window::null(alpha.clamp(lower, upper - 1), 1);
            let bound = -self.search_window(&child, window.negated(), plan.next())?;
            if bound > window.alpha {
                lower = bound.min(upper);
            } else {
                upper = bound.max(lower);
            }
            root.value = root.value.clamp(lower, upper);
            alpha = match (lower > -MAX, upper < MAX) {
                (true, false) => lower + step - 1,
                (false, true) => upper - step,
                _ => i32::midpoint(lower, upper),
            };
            step += BRACKET / 2;
        }
        root.value = i32::midpoint(lower, upper);
        Ok(())
    }
}
