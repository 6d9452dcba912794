//! What short searches make of each legal move. People's choices follow these loosely.

use crate::ai::othello::score::DISC;
use crate::ai::othello::search::{Node, Plan, SearchResult, Searcher};
use crate::ai::othello::task::Task;
use crate::rules::othello::bitboard::{Bits, Board, Kernel};

/// How many moves ahead each search looks, the move itself included.
const DEPTHS: [u8; 3] = [1, 3, 5];
/// With so few empty squares, the last search goes to the end of the game.
const COUNTED_FROM: u8 = 12;
/// A move that looks this much worse than the best is seldom played, and gets no last search.
const HOPELESS: i32 = 12 * DISC;

/// A move's value by each search, in half discs.
pub type Values = [i8; DEPTHS.len()];

/// Finds the values of the legal moves, in the order of their squares.
pub struct ValueMoves(pub Board);

impl Task for ValueMoves {
    type Output = SearchResult<Vec<Values>>;

    fn perform<K: Kernel>(self, searcher: &mut Searcher<'_, K>) -> Self::Output {
        let Self(board) = self;
        let kernel = searcher.kernel();
        let child = |square| Node::new(board.after(square, kernel.flips(board, square)));
        let children: Vec<Node> = Bits(kernel.moves(board)).map(child).collect();
        let mut values = vec![[0; DEPTHS.len()]; children.len()];
        let mut latest = vec![0; children.len()];
        for (search, depth) in DEPTHS.into_iter().enumerate() {
            let is_last = search + 1 == DEPTHS.len();
            let is_counted = is_last && board.empties() <= COUNTED_FROM;
            let depth = if is_counted { board.empties() } else { depth };
            let plan = Plan::to_depth(depth - 1, board.empties() - 1);
            let best = latest.iter().copied().max().unwrap_or(0);
            for ((child, latest), values) in children.iter().zip(&mut latest).zip(&mut values) {
                if !is_last || best - *latest < HOPELESS {
                    *latest = -searcher.value(child, plan, -*latest)?;
                }
                values[search] = (*latest as f32 * 2.0 / DISC as f32).round() as i8;
            }
        }
        Ok(values)
    }
}
