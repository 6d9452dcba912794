//! Puzzles of one move, each about one idea, from games that the middle levels play.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::puzzle::Difficulty;
use super::review::Scrutiny;
use super::topic::Topic;
use super::values::Values;
use crate::ai::othello::{Engine, Level, Score};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Position, Square};

pub const THEMES: [Topic; 8] = [
    Topic::Corners,
    Topic::DangerSquares,
    Topic::Mobility,
    Topic::Frontier,
    Topic::Edges,
    Topic::StableDiscs,
    Topic::Parity,
    Topic::Counting,
];

/// After so many games without a find, the demands are eased by one step.
const PATIENCE: u32 = 40;

/// How hard a puzzle is, from 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const HARDEST: Self = Self(10);

    pub fn clamped(number: u8) -> Self {
        Self(number.clamp(1, Self::HARDEST.0))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn difficulty(self) -> Difficulty {
        match self.0 {
            ..=3 => Difficulty::Easy,
            4..=7 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }
}

/// What a position must be like. A harder puzzle has more moves to choose from, a best move that
/// stands out less, and in an ending more to count.
struct Demands {
    empties: RangeInclusive<u8>,
    choices: RangeInclusive<usize>,
    /// The discs by which the best move beats the next.
    lead: RangeInclusive<i32>,
}

impl Demands {
    fn new(theme: Topic, Grade(grade): Grade, ease: u8) -> Self {
        const LEAST_LEAD: i32 = 4;
        let around = |middle: u8| middle.saturating_sub(1 + ease).max(2)..=middle + 1 + ease;
        let (empties, choices, lead) = match theme {
            Topic::Counting => (around(2 + grade / 2), around(2 + grade / 3), LEAST_LEAD),
            Topic::Parity => (around(4 + grade), around(3 + grade / 3), LEAST_LEAD),
            _ => (17..=48, around(4 + grade * 3 / 4), 14 - i32::from(grade)),
        };
        let ease = i32::from(ease);
        let widest = if grade <= 3 || lead == LEAST_LEAD { 128 } else { lead + 6 + 2 * ease };
        Self {
            empties,
            choices: usize::from(*choices.start())..=usize::from(*choices.end()),
            lead: (lead - ease).max(LEAST_LEAD)..=widest,
        }
    }

    fn suit(&self, position: &Position) -> bool {
        self.empties.contains(&position.empties())
            && self.choices.contains(&position.legal_moves().len())
    }

    fn has_clear_best(&self, scores: &[(Square, Score)]) -> bool {
        matches!(scores, [(_, best), (_, next), ..] if self.lead.contains(&(*best - *next).rounded()))
    }
}

/// A position with one clearly best move, whose first reason is the theme's.
pub fn generate(
    engine: &mut Engine,
    theme: Option<Topic>,
    grade: Grade,
    seed: u64,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<(Position, Values), Cancelled> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let theme = theme.or(THEMES.choose(&mut rng).copied()).unwrap_or(Topic::Corners);
    let players: Vec<Level> = (3..=5).flat_map(Level::new).collect();
    let mut games = 0;
    engine.reset();
    loop {
        let demands = Demands::new(theme, grade, (games / PATIENCE).min(8) as u8);
        let level = players[games as usize % players.len()];
        let mut position = Position::default();
        while position.empties() >= *demands.empties.start() {
            if demands.suit(&position)
                && let Some(values) = confirm(engine, &position, theme, &demands, scrutiny, cancel)?
            {
                return Ok((position, values));
            }
            let chosen = engine.choose(&position, level, rng.next_u64(), cancel)?;
            let Some(Ok(next)) = chosen.map(|square| position.play(square)) else { break };
            position = next.settled();
        }
        games += 1;
    }
}

/// Looks ever more closely, since most positions fail at a glance.
fn confirm(
    engine: &mut Engine,
    position: &Position,
    theme: Topic,
    demands: &Demands,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Option<Values>, Cancelled> {
    /// A position that is lost by more than this, whatever is played, is no fun.
    const HOPELESS: i32 = -20;
    let fits = |values: &Values| {
        demands.has_clear_best(&values.scores)
            && values.scores[0].1.rounded() > HOPELESS
            && values.reasons.first().is_some_and(|reason| reason.kind.topic() == Some(theme))
    };
    let glance = Scrutiny::QUICK.depth_at(position);
    if !demands.has_clear_best(&engine.score_moves(position, glance, cancel)?)
        || !fits(&Values::of(engine, position, glance, cancel)?)
    {
        return Ok(None);
    }
    Ok(Some(Values::of(engine, position, scrutiny.depth_at(position), cancel)?).filter(fits))
}
