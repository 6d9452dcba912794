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
use crate::support::order::Order;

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
const PATIENCE: u32 = 6;
/// With fewer moves to choose from, a guess would do.
const LEAST_CHOICES: usize = 3;
/// The discs by which the answer beats the next move.
const LEAST_LEAD: i32 = 4;
/// A middle game is decided once a side leads by more than this.
const DECIDED: i32 = 10;
/// With so few empty squares, the answer has to change the result.
const ENDING: u8 = 16;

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

/// The move that is clearly the best, if the game depends on finding it.
pub fn clear_best(position: &Position, scores: &[(Square, Score)]) -> Option<Square> {
    let &[(square, best), (_, next), ..] = scores else { return None };
    let matters = if position.empties() <= ENDING {
        best.rounded().signum() != next.rounded().signum()
    } else {
        best.rounded() >= -DECIDED && next.rounded() <= DECIDED
    };
    (matters && (best - next).rounded() >= LEAST_LEAD).then_some(square)
}

/// A position that at a glance has one clearly best move.
struct Candidate {
    position: Position,
    theme: Topic,
    answer: Square,
    grade: Grade,
}

impl Candidate {
    /// Plays one game, and returns those of its positions that may serve the theme.
    fn from_a_game(
        engine: &mut Engine,
        theme: Topic,
        player: Opponent,
        rng: &mut impl Rng,
        cancel: &Cancel,
    ) -> Result<Vec<Self>, Cancelled> {
        let (mut position, mut found) = (Position::default(), Vec::new());
        while position.empties() >= *empties(theme).start() {
            let glance = Scrutiny::QUICK.depth_at(&position);
            if empties(theme).contains(&position.empties())
                && position.legal_moves().len() >= LEAST_CHOICES
                && let Some(answer) =
                    clear_best(&position, &engine.score_moves(&position, glance, cancel)?)
            {
                let grade = Solvers::of(answer, &engine.predict(&position, cancel)?).grade();
                found.push(Self { position, theme, answer, grade });
            }
            let chosen = engine.choose(&position, player, rng.next_u64(), cancel)?;
            let Some(Ok(next)) = chosen.map(|square| position.play(square)) else { break };
            position = next.settled();
        }
        Ok(found)
    }

    /// Looks ever more closely, since most fail at a glance.
    fn confirm(
        &self,
        engine: &mut Engine,
        scrutiny: Scrutiny,
        cancel: &Cancel,
    ) -> Result<Option<Values>, Cancelled> {
        let mut values_by = |scrutiny: Scrutiny| {
            Values::of(engine, &self.position, scrutiny.depth_at(&self.position), cancel)
        };
        let fits = |values: &Values| {
            let topic = values.reasons.first().and_then(|reason| reason.kind.topic());
            clear_best(&self.position, &values.scores) == Some(self.answer)
                && topic == Some(self.theme)
        };
        if !fits(&values_by(Scrutiny::QUICK)?) {
            return Ok(None);
        }
        Ok(Some(values_by(scrutiny)?).filter(fits))
    }
}

/// A position with one clearly best move, whose first reason is the theme's. Where the theme has
/// few puzzles of the grade, it is the nearest that a few games hold.
pub fn generate(
    engine: &mut Engine,
    theme: Option<Topic>,
    grade: Grade,
    seed: u64,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<(Position, Values), Cancelled> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let distance = |candidate: &Candidate| candidate.grade.distance_from(&(grade..=grade));
    let players = players();
    let mut candidates = Vec::new();
    let mut games = 0;
    engine.reset();
    loop {
        // Each game tries another theme, so that those which have puzzles of the grade come up.
        let theme = theme.or(THEMES.choose(&mut rng).copied()).unwrap_or(Topic::Corners);
        let player = players[games as usize % players.len()];
        candidates.extend(Candidate::from_a_game(engine, theme, player, &mut rng, cancel)?);
        candidates.order_by_key(distance);
        let near = candidates.partition_point(|each| distance(each) <= games / PATIENCE);
        for candidate in candidates.drain(..near) {
            if let Some(values) = candidate.confirm(engine, scrutiny, cancel)? {
                return Ok((candidate.position, values));
            }
        }
        games += 1;
    }
}
