//! The name under which a game's variations and its review are kept.

use crate::records::othello::position_text;
use crate::rules::othello::Game;
use crate::store::data::GameId;

/// It follows from the moves, so that the same game is known again wherever it comes from.
pub fn id_of(game: &Game) -> GameId {
    GameId::of_text(&(position_text(&game.start()) + &game.transcript()))
}
