//! How often the other side plays each move: in tournaments, or in one player's games.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Key, Repertoire};
use crate::ai::othello::book;
use crate::ai::othello::symmetry::customary;
use crate::games::othello::database::Selection;
use crate::rules::othello::{Game, Position, Square};
use crate::support::order::Order;

#[derive(Default)]
pub struct Replies {
    /// The chosen player's games that went from each position to each next one.
    of_player: Option<HashMap<(Key, Key), u32>>,
}

pub fn games_of(selection: &Selection) -> impl Iterator<Item = Game> {
    let game =
        |index| Game::from_position(selection.start(index)).followed_by(selection.outline(index).1);
    (0..selection.len()).map(game)
}

fn in_tournaments(position: &Position) -> Vec<(Square, u32)> {
    let moves = book::entry(position).map(|entry| entry.moves).unwrap_or_default();
    moves.into_iter().map(|each| (each.square, each.tally.games)).collect()
}

impl Replies {
    /// From the games in which they had the other colour.
    pub fn of_player(games: impl Iterator<Item = Game>, repertoire: &Repertoire) -> Self {
        let mut counts = HashMap::new();
        for game in games {
            let theirs =
                game.moves().iter().filter(|played| played.before.turn() != repertoire.color);
            for played in theirs.filter(|played| repertoire.has(&played.before)) {
                if let Some(next) = Key::after(&played.before, played.square) {
                    *counts.entry((Key::of(&played.before), next)).or_default() += 1;
                }
            }
        }
        Self { of_player: Some(counts) }
    }

    /// Each move with its games, the most played first. Twins count as one.
    pub fn played(&self, position: &Position) -> Vec<(Square, u32)> {
        let Some(counts) = &self.of_player else { return in_tournaments(position) };
        let key = Key::of(position);
        let counted = |square| Some((square, *counts.get(&(key, Key::after(position, square)?))?));
        let squares =
            position.legal_moves().iter().filter(|&square| customary(position, square) == square);
        let mut played: Vec<_> = squares.filter_map(counted).collect();
        played.order_by_key(|&(_, games)| Reverse(games));
        played
    }

    /// The replies that the repertoire answers, each with its weight. Where the chosen player has
    /// played none of them, tournaments decide.
    pub fn weighted(&self, position: &Position, repertoire: &Repertoire) -> Vec<(Square, f64)> {
        /// A line that nobody has played still comes up now and then.
        const LEAST_SHARE: f64 = 0.02;
        let mut answered = repertoire.moves(position);
        answered.retain(|&square| repertoire.answers(position, square));
        answered.dedup_by_key(|&mut square| customary(position, square));
        let games_in = |played: Vec<(Square, u32)>| -> Vec<u32> {
            let games =
                |&square: &Square| played.iter().find(|each| each.0 == customary(position, square));
            answered.iter().map(|square| games(square).map_or(0, |each| each.1)).collect()
        };
        let own = games_in(self.played(position));
        let games = if own.iter().any(|&games| games > 0) {
            own
        } else {
            games_in(in_tournaments(position))
        };
        let least = LEAST_SHARE * f64::from(games.iter().sum::<u32>().max(1));
        answered
            .iter()
            .zip(games)
            .map(|(&square, games)| (square, f64::from(games).max(least)))
            .collect()
    }
}
