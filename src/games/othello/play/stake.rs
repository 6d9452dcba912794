//! When leaving a game, or taking help in it, no longer spares a rating.

use std::num::NonZeroUsize;

use crate::ai::Cancel;
use crate::ai::othello::{Engine, Limit, Resources};
use crate::rules::othello::{Color, Position};

const FEW_MOVES: usize = 3;
/// The empty squares with which the second half of a game begins.
const SECOND_HALF: u8 = 30;
const CLEARLY_LOST: i32 = 10;
/// Shallow enough to be over within the key press, so that the save has the verdict at once.
const DEPTH: u8 = 6;

/// Given how many moves the two sides have chosen. Black is first, and nobody passes so early.
pub fn has_made_a_few_moves(color: Color, moves: usize) -> bool {
    let own = if color == Color::Black { moves.div_ceil(2) } else { moves / 2 };
    own >= FEW_MOVES
}

/// The side that is clearly lost in the second half of a game.
pub fn clearly_lost(position: &Position) -> Option<Color> {
    if position.empties() > SECOND_HALF {
        return None;
    }
    let position = position.settled();
    let mut engine = Engine::new(Resources { table_megabytes: 1, threads: NonZeroUsize::MIN });
    let found = engine.search(&position, Limit::Depth(DEPTH), &Cancel::default()).ok()?;
    let margin = found.score.rounded();
    let loser = if margin < 0 { position.turn() } else { !position.turn() };
    (margin.abs() >= CLEARLY_LOST).then_some(loser)
}
