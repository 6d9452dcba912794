//! Puzzles of one move, each about one idea, from games between the ladder's middle opponents.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::grade::{Grade, Solvers};
use super::review::Scrutiny;
use super::topic::Topic;
use super::values::Values;
use crate::ai::othello::{Engine, Opponent, Rating, Score};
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

/// After each so many games without a find, a puzzle may be one more grade from the one wanted.
const PATIENCE: u32 = 15;
/// With fewer moves to choose from, a guess would do.
const LEAST_CHOICES: usize = 3;
/// The discs by which the answer beats the next move.
const LEAST_LEAD: i32 = 4;
/// A position that is lost by more than this, whatever is played, is no fun.
const HOPELESS: i32 = -20;

const fn empties(theme: Topic) -> RangeInclusive<u8> {
    match theme {
        Topic::Counting => 3..=8,
        Topic::Parity => 4..=14,
        _ => 17..=48,
    }
}

/// Those a little below tournament strength, whose games look real and are full of chances.
fn players() -> [Opponent; 3] {
    let weakest = f64::from(Opponent::WEAKEST.rating().points());
    let span = f64::from(Rating::TOURNAMENT.start().points()) - weakest;
    [0.6, 0.75, 0.9].map(|share| Opponent::nearest(Rating::nearest(weakest + share * span)))
}

/// What a puzzle must be like.
struct Demands {
    theme: Topic,
    grade: Grade,
    /// By how many grades it may miss.
    leeway: u32,
}

fn clear_best(scores: &[(Square, Score)]) -> Option<Square> {
    let &[(square, best), (_, next), ..] = scores else { return None };
    ((best - next).rounded() >= LEAST_LEAD && best.rounded() > HOPELESS).then_some(square)
}

impl Demands {
    /// Looks ever more closely, since most positions fail at a glance.
    fn confirm(
        &self,
        engine: &mut Engine,
        position: &Position,
        scrutiny: Scrutiny,
        cancel: &Cancel,
    ) -> Result<Option<Values>, Cancelled> {
        if !empties(self.theme).contains(&position.empties())
            || position.legal_moves().len() < LEAST_CHOICES
        {
            return Ok(None);
        }
        let glance = Scrutiny::QUICK.depth_at(position);
        let Some(answer) = clear_best(&engine.score_moves(position, glance, cancel)?) else {
            return Ok(None);
        };
        let grade = Solvers::of(answer, &engine.predict(position, cancel)?).grade();
        let fits = |values: &Values| {
            let topic = values.reasons.first().and_then(|reason| reason.kind.topic());
            clear_best(&values.scores) == Some(answer) && topic == Some(self.theme)
        };
        if grade.distance_from(&(self.grade..=self.grade)) > self.leeway
            || !fits(&Values::of(engine, position, glance, cancel)?)
        {
            return Ok(None);
        }
        Ok(Some(Values::of(engine, position, scrutiny.depth_at(position), cancel)?).filter(fits))
    }
}

/// A position with one clearly best move, whose first reason is the theme's. Where the theme has
/// few puzzles of the grade, it is of a grade nearby.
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
    let players = players();
    let mut games = 0;
    engine.reset();
    loop {
        let demands = Demands { theme, grade, leeway: games / PATIENCE };
        let player = players[games as usize % players.len()];
        let mut position = Position::default();
        while position.empties() >= *empties(theme).start() {
            if let Some(values) = demands.confirm(engine, &position, scrutiny, cancel)? {
                return Ok((position, values));
            }
            let chosen = engine.choose(&position, player, rng.next_u64(), cancel)?;
            let Some(Ok(next)) = chosen.map(|square| position.play(square)) else { break };
            position = next.settled();
        }
        games += 1;
    }
}
