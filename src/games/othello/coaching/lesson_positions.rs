//! Fresh positions on one lesson's idea, from games that take about a millisecond each.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::motifs::{self, Motif};
use super::reasons;
use super::review::Scrutiny;
use super::themed::clear_best;
use super::topic::Topic;
use super::values::Values;
use crate::ai::othello::{Engine, Score, openings};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Game, Move, Position, Square};

/// The depths of the first searches, and the lead that the best move needs at each. A lead with
/// some to spare seldom fails the last search, which is by far the dearest.
const GLANCES: [(u8, i32); 3] = [(2, 3), (4, 4), (7, 5)];
/// With so few empty squares, the last search is quick enough to be the only one.
const SOLVED_AT_ONCE: u8 = 10;

/// A position with one right move.
pub struct Find {
    /// The game up to the position.
    pub game: Game,
    pub answer: Square,
    pub why: Motif,
}

/// The stage of a game in which a lesson's idea comes up.
const fn empties(topic: Topic) -> RangeInclusive<u8> {
    match topic {
        Topic::Flipping => 40..=52,
        Topic::Openings => 46..=55,
        Topic::Counting => 2..=3,
        Topic::LongCounts => 4..=5,
        Topic::Parity => 4..=10,
        Topic::FewerDiscs | Topic::Frontier | Topic::Mobility => 20..=48,
        _ => 17..=36,
    }
}

/// The pattern that a lesson is about, if the rules alone can tell it.
fn pattern(topic: Topic) -> Option<fn(Move) -> Option<Motif>> {
    match topic {
        Topic::FewerDiscs => Some(motifs::few_flips),
        Topic::Edges => Some(motifs::wedge),
        Topic::StableDiscs => Some(motifs::stable_row),
        Topic::EdgeShapes => Some(motifs::edge_shape),
        Topic::Diagonals => Some(motifs::diagonal_control),
        Topic::Sacrifices => Some(motifs::sacrifice),
        Topic::Traps => Some(motifs::stoner_trap),
        _ => None,
    }
}

pub fn find(
    engine: &mut Engine,
    topic: Topic,
    seed: u64,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Find, Cancelled> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let empties = empties(topic);
    engine.reset();
    loop {
        let mut game = match openings::all().choose(&mut rng) {
            Some(opening) if topic == Topic::Openings => opening.line.clone(),
            _ => Game::default(),
        };
        while game.position().empties() >= *empties.start() {
            let position = game.position();
            if empties.contains(&position.empties())
                && let Some((answer, why)) = examine(engine, topic, position, scrutiny, cancel)?
            {
                return Ok(Find { game, answer, why });
            }
            let Some(square) = hasty_move(engine, &position, &mut rng, cancel)? else { break };
            if game.play(square).is_err() {
                break;
            }
        }
    }
}

/// The side that leads is the more careless, which keeps a game close.
fn hasty_move(
    engine: &mut Engine,
    position: &Position,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Square>, Cancelled> {
    let scores = engine.score_moves(position, 1, cancel)?;
    let lead = scores.first().map_or(0, |(_, score)| score.rounded());
    let noise = 6 + lead.clamp(0, 12).unsigned_abs();
    let felt = |&(_, score): &(Square, Score)| {
        score.rounded().saturating_add_unsigned(rng.next_u32() % noise)
    };
    Ok(scores.into_iter().max_by_key(felt).map(|(square, _)| square))
}

/// The right move and its explanation, if the position suits the lesson. The cheap tests come first.
fn examine(
    engine: &mut Engine,
    topic: Topic,
    position: Position,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Option<(Square, Motif)>, Cancelled> {
    let legal = position.legal_moves();
    if legal.len() < if topic == Topic::Counting { 2 } else { 3 } {
        return Ok(None);
    }
    if topic == Topic::Flipping {
        return Ok(most_flips(&position));
    }
    let shown = |square| pattern(topic)?(Move { before: position, square });
    if pattern(topic).is_some() && !legal.iter().any(|square| shown(square).is_some()) {
        return Ok(None);
    }
    let depth = scrutiny.depth_at(&position);
    if position.empties() > SOLVED_AT_ONCE {
        for (glance, least_lead) in GLANCES.into_iter().filter(|&(glance, _)| glance < depth) {
            let scores = engine.score_moves(&position, glance, cancel)?;
            if (scores[0].1 - scores[1].1).rounded() < least_lead
                || glance > 2 && explained(engine, topic, position, glance, cancel)?.is_none()
            {
                return Ok(None);
            }
        }
    }
    explained(engine, topic, position, depth, cancel)
}

/// The clearly best move at one depth, if it is best for the lesson's reason.
fn explained(
    engine: &mut Engine,
    topic: Topic,
    position: Position,
    depth: u8,
    cancel: &Cancel,
) -> Result<Option<(Square, Motif)>, Cancelled> {
    let scores = engine.score_moves(&position, depth, cancel)?;
    let Some(answer) = clear_best(&position, &scores) else { return Ok(None) };
    let why = if let Some(pattern) = pattern(topic) {
        pattern(Move { before: position, square: answer })
    } else if matches!(topic, Topic::Counting | Topic::LongCounts) {
        // A count is only needed where the greediest move is not the answer.
        let is_greedy = most_flips(&position).is_some_and(|(square, _)| square == answer);
        if scores[0].1.rounded() <= 0 || scores[1].1.rounded() >= 0 || is_greedy {
            return Ok(None);
        }
        motifs::count(&engine.line_from(&position, answer, depth, cancel)?)
    } else {
        let values = Values::of(engine, &position, depth, cancel)?;
        let first = values.reasons.first().and_then(|reason| reason.kind.topic());
        let fits = first == Some(topic) || topic == Topic::Openings && first.is_some();
        let (text, lit) = reasons::told(&values.reasons);
        (fits && values.best() == Some(answer)).then_some(Motif { text, lit })
    };
    Ok(why.map(|why| (answer, why)))
}

/// The move that flips more than any other, if there is just one.
fn most_flips(position: &Position) -> Option<(Square, Motif)> {
    let flipped = |square: &Square| position.flips(*square).len();
    let best = position.legal_moves().iter().max_by_key(flipped)?;
    let others = position.legal_moves().iter().filter(|&square| square != best);
    let next = others.map(|square| flipped(&square)).max()?;
    if next == flipped(&best) {
        return None;
    }
    let text =
        format!("{best} flips {} discs. No other move flips more than {next}.", flipped(&best));
    Some((best, Motif { text, lit: position.flips(best) }))
}
