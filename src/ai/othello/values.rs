//! What every legal move is worth, and the play that the engine expects after it.

use super::reasons::{self, Reason};
use super::{Engine, Limit, Score};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Game, Position, Square};

/// How many of the best moves are sure to get their line.
pub const LINES: usize = 3;

#[derive(Debug, Clone)]
pub struct Values {
    /// Best first.
    pub scores: Vec<(Square, Score)>,
    /// The lines of the first moves, each beginning with its move.
    pub lines: Vec<Game>,
    /// Why the first move is the best.
    pub reasons: Vec<Reason>,
    pub depth: u8,
    pub is_exact: bool,
}

impl Engine {
    /// A move and best play after it, `depth` moves in all, or to the end of the game if that is
    /// in reach. It is quick after a search of the move, whose results are in the table.
    pub(crate) fn line_from(
        &mut self,
        position: &Position,
        first: Square,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Game, Cancelled> {
        let mut line = Game::from_position(*position).followed_by([first]);
        for left in (1..depth).rev() {
            let best = self.search(&line.position(), Limit::Depth(left), cancel)?.best;
            if best.is_none_or(|square| line.play(square).is_err()) {
                break;
            }
        }
        Ok(line)
    }

    pub(crate) fn values(
        &mut self,
        position: &Position,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Values, Cancelled> {
        let scores = self.score_moves(position, depth, cancel)?;
        let line = |&(square, _): &(Square, Score)| self.line_from(position, square, depth, cancel);
        let lines: Vec<Game> = scores.iter().take(LINES).map(line).collect::<Result<_, _>>()?;
        let reasons = match lines.split_first() {
            Some((best, rivals)) => reasons::in_favour(best, rivals),
            None => Vec::new(),
        };
        Ok(Values { scores, lines, reasons, depth, is_exact: depth >= position.empties() })
    }
}
