//! The choices that people made, with all that the network is told about them.

use std::num::NonZeroUsize;
use std::ops::Range;

use anyhow::Context;
use rayon::prelude::*;
use zerocopy::{FromBytes, IntoBytes};

use super::fashion::Fashion;
use super::strengths;
use super::tournaments::TournamentGame;
use crate::ai::othello::human::features::Hints;
use crate::ai::othello::human::network::{HEADS, blend};
use crate::ai::othello::human::popularity::KnownPosition;
use crate::ai::othello::human::values::Values;
use crate::ai::othello::train::workshop::Workshop;
use crate::ai::othello::{Engine, Rating, Resources};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::bitboard::{Board, Portable};
use crate::rules::othello::{Game, Move};

/// One game in so many of the latest years checks the fit, and is not learnt from.
const CHECKED_ONE_IN: usize = 10;
const CHECKED_YEARS: u16 = 10;

#[derive(Debug, Clone)]
pub struct Example {
    pub board: Board,
    /// Where the hints of its legal moves are.
    pub moves: Range<u32>,
    /// Which of the legal moves was played.
    pub played: u8,
    /// The weight of each head for this player and year.
    pub heads: [f32; HEADS],
}

#[derive(Default)]
pub struct Examples {
    pub learnt: Vec<Example>,
    pub checked: Vec<Example>,
    pub hints: Vec<Hints>,
    /// The positions that are known after the last year.
    pub known: Vec<KnownPosition>,
}

impl Examples {
    /// Each year's players know only the games of earlier years, as the finished model will.
    pub fn of(games: &[TournamentGame], workshop: &Workshop) -> anyhow::Result<Self> {
        let last_year = games.last().context("there are no games between people")?.year;
        let mut ratings = strengths::fit(games).into_iter();
        let mut examples = Self::default();
        let mut fashion = Fashion::default();
        for season in games.chunk_by(|one, next| one.year == next.year) {
            let age = last_year - season[0].year;
            let name = format!("values-{}", season[0].year);
            let bytes = workshop.kept(&name, || Ok(values_of(season)?.as_bytes().to_vec()))?;
            let stale = || format!("{name} is of other games; delete it");
            let mut values = <[Values]>::ref_from_bytes(&bytes).ok().with_context(stale)?;
            for (number, (each, ratings)) in season.iter().zip(&mut ratings).enumerate() {
                for played in choices(&each.game) {
                    let own = values.split_off(..played.before.legal_moves().len());
                    let rating = ratings[played.before.turn() as usize];
                    let example = examples.example(played, own.with_context(stale)?, rating, age);
                    if age < CHECKED_YEARS && number % CHECKED_ONE_IN == 0 {
                        examples.checked.push(example);
                    } else {
                        examples.learnt.push(example);
                    }
                }
            }
            fashion.add_year(season);
            examples.known = fashion.known();
        }
        Ok(examples)
    }

    fn example(&mut self, played: Move, values: &[Values], rating: Rating, age: u16) -> Example {
        let board = played.before.board();
        let first = self.hints.len() as u32;
        self.hints.extend(Hints::of(Portable, board, values, &self.known));
        let earlier = played.before.legal_moves().iter().filter(|&each| each < played.square);
        Example {
            board,
            moves: first..self.hints.len() as u32,
            played: earlier.count() as u8,
            heads: blend(rating, age),
        }
    }

    pub fn hints_of(&self, example: &Example) -> &[Hints] {
        &self.hints[example.moves.start as usize..example.moves.end as usize]
    }
}

/// The moves that were not forced, each on the board as a prediction turns it.
fn choices(game: &Game) -> impl Iterator<Item = Move> {
    game.moves().iter().filter(|played| played.before.legal_moves().len() > 1).map(|played| {
        let (before, symmetry) = played.before.canonical();
        Move { before, square: played.square.restored(symmetry) }
    })
}

fn values_of(games: &[TournamentGame]) -> Result<Vec<Values>, Cancelled> {
    let engine = || Engine::new(Resources { table_megabytes: 1, threads: NonZeroUsize::MIN });
    let of_game = |engine: &mut Engine, each: &TournamentGame| {
        let mut values = Vec::new();
        for played in choices(&each.game) {
            values.extend(engine.shallow_values(played.before.board(), &Cancel::default())?);
        }
        Ok(values)
    };
    let by_game: Result<Vec<_>, _> = games.par_iter().map_init(engine, of_game).collect();
    Ok(by_game?.concat())
}
