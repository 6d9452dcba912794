//! The evaluation's error on recorded games that were kept out of training.

use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;

use super::self_play::{analyse, small_engine};
use crate::ai::othello::eval::Weights;
use crate::ai::othello::{Engine, Score};
use crate::rules::othello::Game;

const DEPTH: u8 = 10;
const EXACT_FROM: u8 = 18;

/// How far the evaluation lies from a search, over the recorded positions of one stage.
pub struct Error {
    differences: Vec<f64>,
    empties: u8,
}

pub fn error_at(empties: u8, games: &[Game], weights: &Arc<Weights>) -> Error {
    let difference = |engine: &mut Engine, game: &Game| {
        let position =
            game.moves().iter().find(|played| played.before.empties() == empties)?.before;
        let static_eval = Score(weights.evaluate_afresh(position.board()));
        engine.reset();
        Some((static_eval - analyse(engine, &position, DEPTH, EXACT_FROM)?.score).discs())
    };
    let differences =
        games.par_iter().map_init(|| small_engine(weights, 8), difference).flatten().collect();
    Error { differences, empties }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.differences.len();
        let mean = |measure: fn(f64) -> f64| {
            self.differences.iter().copied().map(measure).sum::<f64>() / count as f64
        };
        let absolute = mean(f64::abs);
        let squared = mean(|difference| difference * difference);
        let truth =
            if self.empties <= EXACT_FROM { "the exact score" } else { "a depth-10 search" };
        write!(
            f,
            "at {} empty, mean error {absolute:.2}, RMS {:.2} discs from {truth} in {count} positions",
            self.empties,
            squared.sqrt()
        )
    }
}
