//! The top of the search, where values are pinned down and the best move is kept.

use super::plan::Window;
use super::{Node, Plan, Searched, Searcher};
use crate::ai::othello::score::{DISC, MAX};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, Kernel, Portable};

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
    /// The value of a node, found by windows that move out from a guess.
    pub fn value(&mut self, node: &Node, plan: Plan, guess: i32) -> Searched {
        let empties = node.board.empties();
        if plan.reaches_end(empties) {
            return self.final_value(node, plan, guess);
        }
        let mut width = DISC;
        let mut window = Window { alpha: guess - width, beta: guess + width };
        loop {
            let value = self.search_from_top(node, window, plan)?;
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

    /// Closes in on the final margin with null windows alone, as in MTD(f).
    fn final_value(&mut self, node: &Node, plan: Plan, guess: i32) -> Searched {
        let grain = plan.grain(node.board.empties());
        let (mut lower, mut upper) = (-MAX, MAX);
        let mut value = (guess + grain / 2).div_euclid(grain) * grain;
        while lower < upper {
            let alpha = value.clamp(lower, upper - grain);
            value = self.search_from_top(node, Window::above(alpha, grain), plan)?;
            if value > alpha {
                lower = value;
            } else {
                upper = value;
            }
        }
        Ok(value)
    }

    fn search_from_top(&mut self, node: &Node, window: Window, plan: Plan) -> Searched {
        self.kernel.enter(
            #[inline(always)]
            || self.search(node, window, plan),
        )
    }

    /// Sorts the moves by their static values, which needs no budget.
    pub fn glance(&mut self, root: &mut Root) {
        root.moves.sort_by_cached_key(|(_, child)| self.evaluate(child));
        root.value = root.moves.first().map_or(0, |(_, child)| -self.evaluate(child));
    }

    /// Searches every move. If it is stopped, `root` keeps what was learnt until then.
    pub fn deepen(&mut self, root: &mut Root, plan: Plan) -> Searched<()> {
        let grain = plan.grain(root.empties);
        for index in 0..root.moves.len() {
            let child = root.moves[index].1;
            let mut guess = root.value;
            if index > 0 {
                if root.value >= MAX {
                    break;
                }
                let better = Window::above(root.value, grain);
                guess = -self.search_from_top(&child, better.flipped(), plan.next())?;
                if guess <= root.value {
                    continue;
                }
                root.moves[..=index].rotate_right(1);
            }
            root.value = -self.value(&child, plan.next(), -guess)?;
        }
        root.finished = Some(plan);
        Ok(())
    }
}
