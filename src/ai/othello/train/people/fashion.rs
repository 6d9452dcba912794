//! Counts the positions of recent games, each game for less as more are played after it.

use std::collections::HashMap;

use super::tournaments::TournamentGame;
use crate::ai::othello::human::popularity::{Fingerprint, KnownPosition, LEAST_EMPTIES};

/// A game counts half once so many more have been played.
const HALF_LIFE: f32 = 12_000.0;
/// More than any one game counts, so that no position is known from a single game.
const LEAST_GAMES: f32 = 1.01;

#[derive(Default)]
pub struct Fashion(HashMap<Fingerprint, f32>);

impl Fashion {
    pub fn add_year(&mut self, games: &[TournamentGame]) {
        let fading = 0.5_f32.powf(games.len() as f32 / HALF_LIFE);
        for count in self.0.values_mut() {
            *count *= fading;
        }
        for played in games.iter().flat_map(|each| each.game.moves()) {
            if let Ok(after) = played.before.play(played.square)
                && after.empties() >= LEAST_EMPTIES
            {
                *self.0.entry(Fingerprint::of(after.board())).or_default() += 1.0;
            }
        }
    }

    pub fn known(&self) -> Vec<KnownPosition> {
        let known = |(&Fingerprint(fingerprint), &games): (_, &f32)| KnownPosition {
            fingerprint: fingerprint.into(),
            popularity: 1 + (3.0 * games.log2()) as u8,
        };
        let common = self.0.iter().filter(|&(_, &games)| games >= LEAST_GAMES);
        let mut known: Vec<KnownPosition> = common.map(known).collect();
        known.sort_by_key(|each| each.fingerprint.get());
        known
    }
}
