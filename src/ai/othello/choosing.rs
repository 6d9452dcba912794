//! How an opponent chooses its move.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::ladder::Rung;
use super::{Engine, Limit, Opponent, book};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Position, Square};

/// With more empty squares than this and no book, even the strongest vary as people do.
const OPENING: u8 = 54;
/// The greatest depth at which every move is scored, which takes a few milliseconds.
const DEEPEST_FOR_ALL: u8 = 8;
/// Care treats all larger losses alike, or it would cure blunders sooner than people's practice does.
const GREATEST_FELT_LOSS: f32 = 2.0;

impl Engine {
    /// The move that an opponent or a level plays; none if it must pass or the game is over.
    /// The same position, opponent and seed always give the same move.
    pub fn choose(
        &mut self,
        position: &Position,
        opponent: impl Into<Opponent>,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        self.choose_within(position, opponent.into(), seed, None, cancel)
    }

    /// The move that an opponent plays in at most `time`, if that is given. The strongest then
    /// uses all of it, and the others think no longer than they do without a clock.
    pub(crate) fn choose_within(
        &mut self,
        position: &Position,
        opponent: Opponent,
        seed: u64,
        time: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        let is_unbounded = time.is_some() && opponent == Opponent::strongest();
        let limit = if is_unbounded { Limit::Exact } else { opponent.rung().limit() };
        self.choose_as(position, opponent.rung(), limit, seed, time, cancel)
    }

    pub(super) fn choose_as(
        &mut self,
        position: &Position,
        rung: &Rung,
        limit: Limit,
        seed: u64,
        time: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        let legal = position.legal_moves();
        if legal.len() < 2 {
            return Ok(legal.iter().next());
        }
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(seed ^ (u64::from(position.empties()) << 56));
        let from_book = |leeway| book::entry(position)?.sound_move(leeway, &mut rng);
        if let Some(square) = rung.book.and_then(from_book) {
            return Ok(Some(square));
        }
        let is_perfect = position.empties() <= rung.perfect_from;
        let is_engine = rung.book.is_some() && position.empties() <= OPENING;
        if !is_perfect && !is_engine {
            let chances = self.chances_as(position, rung, cancel)?;
            let chosen = chances.choose_weighted(&mut rng, |&(_, chance)| chance);
            return Ok(chosen.ok().map(|&(square, _)| square));
        }
        if time.is_some() {
            let limit = if is_perfect { Limit::Exact } else { limit };
            return Ok(self.search_within(position, limit, time, cancel)?.best);
        }
        self.reset();
        if is_perfect {
            self.perfect_move(position, cancel)
        } else {
            Ok(self.search(position, limit, cancel)?.best)
        }
    }

    /// By the model's chances alone, an opponent would not lose just as many discs as the people of
    /// its rating, as the best of them see more than it does. Its care for a search makes that up.
    fn chances_as(
        &mut self,
        position: &Position,
        rung: &Rung,
        cancel: &Cancel,
    ) -> Result<Vec<(Square, f32)>, Cancelled> {
        let prediction = self.predict(position, cancel)?;
        let mut scores = Vec::new();
        if rung.care != 0.0 {
            self.reset();
            scores = self.score_moves(position, rung.depth.min(DEEPEST_FOR_ALL), cancel)?;
        }
        let bonus = |square| {
            let scored = scores.iter().find(|&&(scored, _)| scored == square);
            let loss = scored.map_or(0.0, |&(_, score)| (scores[0].1 - score).discs() as f32);
            -rung.care * loss.min(GREATEST_FELT_LOSS)
        };
        Ok(prediction.chances_with(rung.rating(), rung.style(), bonus))
    }
}
