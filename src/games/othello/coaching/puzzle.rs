//! Endgame puzzles with exactly one winning move.
//!
//! A puzzle follows from its seed, the rules and exact scores alone, never from the evaluation, so
//! the puzzle of the day is the same on every machine and with any weights.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::ai::othello::{Engine, Limit};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::bitboard::CORNERS;
use crate::rules::othello::{Game, Position};
use crate::support::toml_text::named_choices;

named_choices! {
    pub enum Difficulty { Easy = "easy", Medium = "medium", Hard = "hard" }
}

impl Difficulty {
    pub const fn empties(self) -> u8 {
        match self {
            Self::Easy => 5,
            Self::Medium => 8,
            Self::Hard => 12,
        }
    }

    const fn least_choices(self) -> usize {
        match self {
            Self::Easy => 3,
            Self::Medium => 4,
            Self::Hard => 5,
        }
    }
}

pub fn generate(
    engine: &mut Engine,
    difficulty: Difficulty,
    seed: u64,
    cancel: &Cancel,
) -> Result<Position, Cancelled> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let position = plausible_ending(difficulty.empties(), &mut rng);
        if position.legal_moves().len() >= difficulty.least_choices() {
            let scores = engine.score_moves(&position, position.empties(), cancel)?;
            if let [(_, best), (_, second), ..] = scores[..]
                && (1..=12).contains(&best.rounded())
                && second.rounded() < 0
            {
                return Ok(position);
            }
        }
    }
}

/// Both sides like corners and leaving few replies, so the board looks like a real game's.
fn plausible_ending(empties: u8, rng: &mut impl Rng) -> Position {
    let mut position = Position::default();
    while position.empties() > empties {
        let replies = position.legal_moves().iter().filter_map(|square| position.play(square).ok());
        let cost = |after: &Position| {
            let moves = after.legal_moves().0;
            moves.count_ones() + 6 * (moves & CORNERS).count_ones() + rng.next_u32() % 5
        };
        let Some(next) = replies.min_by_key(cost) else { break };
        position = next.settled();
    }
    position
}

/// The game played to its end with both sides perfect.
pub fn perfect_play(
    engine: &mut Engine,
    from: Position,
    cancel: &Cancel,
) -> Result<Game, Cancelled> {
    let mut game = Game::from_position(from);
    while let Some(square) = engine.search(&game.position(), Limit::Exact, cancel)?.best {
        if game.play(square).is_err() {
            break;
        }
    }
    Ok(game)
}
