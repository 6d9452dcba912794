//! Makes training positions, model-labelled by the engine's own search and solver. Labels are
//! blended along each game as in TD(λ) (Sutton, 1988).

use std::num::NonZeroUsize;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use zerocopy::{FromBytes, Immutable, IntoBytes, LittleEndian};

use crate::ai::Cancel;
use crate::ai::othello::eval::Weights;
use crate::ai::othello::{Analysis, Engine, Limit, Resources};
use crate::rules::othello::bitboard::Board;
use crate::rules::othello::{Color, Game, Position};

/// The λ of TD(λ): how much of a label comes from the rest of the game, not its own search.
const LAMBDA: f32 = 0.85;
/// How often a strong side plays at random, since a search mostly meets positions after mistakes.
const EPSILON: f64 = 0.06;
/// How often a game leaves its recorded start with a random move.
const FIRST_EPSILON: f64 = 0.7;
/// The share of games with a beginner in them, for lopsided positions.
const BEGINNERS: f64 = 0.08;
/// Games that one engine plays in a row. Each batch has its own seed, whatever thread it runs on.
const BATCH: usize = 2_000;
/// With fewer empty squares only the weak levels need the evaluation, so most games stop here.
const FEW_EMPTIES: u8 = 8;
/// The share of games that are played to the very end.
const FINISHED: f64 = 0.2;

#[derive(Debug, Clone, Copy)]
pub enum Source {
    /// The recorded games, labelled by how they ended, which needs no weights.
    Results,
    /// So many games of the engine's own.
    SelfPlay(usize),
}

#[derive(Debug, Clone, Copy)]
pub struct Labelling {
    pub source: Source,
    pub depth: u8,
    /// The number of empty squares from which labels are exact.
    pub exact_from: u8,
}

impl Labelling {
    pub fn batches(self, recorded: &[Game]) -> usize {
        match self.source {
            Source::Results => recorded.len().div_ceil(BATCH),
            Source::SelfPlay(games) => games.div_ceil(BATCH),
        }
    }

    /// Plays or replays the games of one batch, and labels their positions.
    pub fn batch(
        self,
        number: usize,
        seed: u64,
        recorded: &[Game],
        weights: &Arc<Weights>,
    ) -> Vec<Sample> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed << 32 | number as u64);
        let mut engine = small_engine(weights, 1);
        match self.source {
            Source::Results => {
                let games = recorded.iter().skip(number * BATCH).take(BATCH);
                games.filter_map(|game| by_result(self, game, &mut engine)).flatten().collect()
            }
            Source::SelfPlay(games) => (number * BATCH..games)
                .take(BATCH)
                .flat_map(|_| labelled(branch_off(self, recorded, &mut engine, &mut rng)))
                .collect(),
        }
    }
}

/// A labelled position, laid out as it is on disk.
#[derive(Debug, Clone, Copy, PartialEq, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct Sample {
    own: zerocopy::U64<LittleEndian>,
    other: zerocopy::U64<LittleEndian>,
    discs: zerocopy::F32<LittleEndian>,
}

impl Sample {
    pub fn new(board: Board, discs: f32) -> Self {
        Self { own: board.own.into(), other: board.other.into(), discs: discs.into() }
    }

    #[inline]
    pub fn board(&self) -> Board {
        Board { own: self.own.get(), other: self.other.get() }
    }

    /// The mover's final margin.
    #[inline]
    pub fn discs(&self) -> f32 {
        self.discs.get()
    }
}

pub fn small_engine(weights: &Arc<Weights>, table_megabytes: usize) -> Engine {
    Engine::with_weights(
        Resources { table_megabytes, threads: NonZeroUsize::MIN },
        Arc::clone(weights),
    )
}

pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    depth: u8,
    exact_from: u8,
) -> Option<Analysis> {
    let limit = if position.empties() <= exact_from { Limit::Exact } else { Limit::Depth(depth) };
    engine.search(position, limit, &Cancel::default()).ok()
}

/// A recorded game's positions, all labelled with the exact score of its ending.
fn by_result(labelling: Labelling, game: &Game, engine: &mut Engine) -> Option<Vec<Sample>> {
    let positions = || {
        game.moves()
            .iter()
            .map(|played| played.before)
            .filter(|position| position.empties() >= labelling.exact_from)
    };
    let ending = positions().find(|position| position.empties() == labelling.exact_from)?;
    let discs =
        analyse(engine, &ending, labelling.depth, labelling.exact_from)?.score.discs() as f32;
    let sample = |position: Position| {
        Sample::new(position.board(), if position.turn() == ending.turn() { discs } else { -discs })
    };
    Some(positions().map(sample).collect())
}

/// A position of a game, and its search.
struct Step {
    position: Position,
    analysis: Analysis,
    played_best: bool,
}

/// Leaves a recorded game somewhere, and plays on to the end.
fn branch_off(
    labelling: Labelling,
    recorded: &[Game],
    engine: &mut Engine,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Step> {
    let mut epsilons = [EPSILON; 2];
    let mut branch = rng.random_range(0..44);
    if rng.random_bool(BEGINNERS) {
        epsilons = [rng.random_range(0.0..1.0), rng.random_range(0.0..1.0)];
        branch /= 4;
    }
    let start = recorded.choose(rng).and_then(|game| game.moves().get(branch));
    let mut position = start.map_or_else(Position::default, |played| played.before);

    let fewest_empties = if rng.random_bool(FINISHED) { 0 } else { FEW_EMPTIES };
    let mut line = Vec::new();
    while !position.is_over() && position.empties() >= fewest_empties {
        let Some(analysis) = analyse(engine, &position, labelling.depth, labelling.exact_from)
        else {
            break;
        };
        let epsilon =
            if line.is_empty() { FIRST_EPSILON } else { epsilons[position.turn() as usize] };
        let explores = rng.random_bool(epsilon);
        let square =
            if explores { position.legal_moves().iter().choose(rng) } else { analysis.best };
        line.push(Step { position, analysis, played_best: square == analysis.best });
        let played = square.and_then(|square| position.play(square).ok());
        let Some(next) = played.or(position.pass()) else { break };
        position = next;
    }
    line
}

/// Blends each search with the label of the position that its best move led to, as in TD(λ).
fn labelled(line: Vec<Step>) -> Vec<Sample> {
    let mut later: Option<(Color, f32)> = None;
    let label = |Step { position, analysis, played_best }| {
        let mut discs = analysis.score.discs() as f32;
        if let Some((turn, later_discs)) = later
            && played_best
            && !analysis.is_exact
        {
            let target = if turn == position.turn() { later_discs } else { -later_discs };
            discs += LAMBDA * (target - discs);
        }
        later = Some((position.turn(), discs));
        Sample::new(position.board(), discs)
    };
    line.into_iter().rev().map(label).collect()
}
