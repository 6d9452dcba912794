//! Endgame puzzles with exactly one winning move.
//!
//! The puzzle of the day follows from its seed, the rules and exact scores alone, never from the
//! evaluation or the model of people, so it is the same on every machine and with any weights.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::grade::{Grade, Solvers};
use crate::ai::othello::{Engine, Limit};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::bitboard::CORNERS;
use crate::rules::othello::{Game, Position};
use crate::support::toml_text::named_choices;

/// After each so many puzzles of other grades, one may be a grade further from those wanted.
const PATIENCE: u32 = 50;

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

    pub fn grades(self) -> RangeInclusive<Grade> {
        let (easiest, hardest) = match self {
            Self::Easy => (1, 3),
            Self::Medium => (4, 7),
            Self::Hard => (8, 10),
        };
        Grade::clamped(easiest)..=Grade::clamped(hardest)
    }

    pub fn of(grade: Grade) -> Self {
        let has_it = |difficulty: &Self| difficulty.grades().contains(&grade);
        Self::ALL.iter().copied().find(has_it).unwrap_or(Self::Hard)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Problem {
    pub position: Position,
    /// Who would find its first move.
    pub solvers: Solvers,
}

pub fn generate(
    engine: &mut Engine,
    difficulty: Difficulty,
    seed: u64,
    cancel: &Cancel,
) -> Result<Problem, Cancelled> {
    /// With fewer moves to choose from, a guess would do.
    const LEAST_CHOICES: usize = 3;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut rejected = 0;
    loop {
        let problem = next_problem(engine, difficulty.empties(), LEAST_CHOICES, &mut rng, cancel)?;
        if problem.solvers.grade().distance_from(&difficulty.grades()) <= rejected / PATIENCE {
            return Ok(problem);
        }
        rejected += 1;
    }
}

/// It is of whatever grade it turns out to be.
pub fn of_the_day(engine: &mut Engine, seed: u64, cancel: &Cancel) -> Result<Problem, Cancelled> {
    const EMPTIES: u8 = 8;
    const LEAST_CHOICES: usize = 4;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    next_problem(engine, EMPTIES, LEAST_CHOICES, &mut rng, cancel)
}

fn next_problem(
    engine: &mut Engine,
    empties: u8,
    least_choices: usize,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Problem, Cancelled> {
    loop {
        let position = plausible_ending(empties, rng);
        if position.legal_moves().len() >= least_choices {
            let scores = engine.score_moves(&position, position.empties(), cancel)?;
            if let [(answer, best), (_, second), ..] = scores[..]
                && (1..=12).contains(&best.rounded())
                && second.rounded() < 0
            {
                let solvers = Solvers::of(answer, &engine.predict(&position, cancel)?);
                return Ok(Problem { position, solvers });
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
