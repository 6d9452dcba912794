//! `arcade othello predict`: how likely a player of some rating is to choose each legal move.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;
use itertools::join;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde_json::json;

use super::game_files::each_game;
use crate::ai::othello::{Engine, Rating, Resources};
use crate::ai::{Cancel, Cancelled};
use crate::games::console::print;
use crate::games::othello::chance_words::percent;
use crate::records::othello::{Expecting, Given, Record};
use crate::rules::othello::{Color, Move, Square};
use crate::support::jobs::MOST_THREADS;

/// Each thread gets about so many games before any are printed.
const GAMES_A_THREAD: usize = 32;
/// The moves that a row of text has room for.
const LIKELIEST: usize = 6;

/// A move of a game, and the chances of all that were legal, the likeliest first.
struct Choice {
    played: Move,
    chances: Vec<(Square, f32)>,
}

pub fn predict(
    path: &Path,
    given: Given,
    rating: Rating,
    json: bool,
    threads: NonZeroUsize,
) -> Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(threads.get().min(MOST_THREADS)).build()?;
    let engine = || Engine::new(Resources { table_megabytes: 1, threads: NonZeroUsize::MIN });
    let report = |engine: &mut Engine, (number, record): (usize, Record)| {
        let write = if json { game_json } else { game_text };
        choices(&record, rating, engine).map(|choices| write(number, &record, rating, &choices))
    };
    let print_all = |batch: &mut Vec<(usize, Record)>| {
        let reports: Vec<_> =
            pool.install(|| batch.par_drain(..).map_init(engine, report).collect());
        reports.into_iter().try_for_each(|report| print(report?))
    };
    let mut batch = Vec::new();
    let read = each_game(path, given, Expecting::Anything, |number, record| {
        batch.push((number, record));
        if batch.len() >= GAMES_A_THREAD * pool.current_num_threads() {
            print_all(&mut batch)?;
        }
        Ok(())
    });
    print_all(&mut batch)?;
    read
}

fn choices(record: &Record, rating: Rating, engine: &mut Engine) -> Result<Vec<Choice>, Cancelled> {
    let cancel = Cancel::default();
    let choice = |&played: &Move| {
        Ok(Choice { played, chances: engine.predict(&played.before, &cancel)?.chances(rating) })
    };
    record.game().moves().iter().map(choice).collect()
}

/// To six decimals. No legal move is impossible, and a reader may take its logarithm.
pub fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e6).round().clamp(1.0, 1e6) / 1e6
}

fn game_json(number: usize, _record: &Record, rating: Rating, choices: &[Choice]) -> String {
    let move_json = |(number, Choice { played, chances }): (usize, &Choice)| {
        let chances: BTreeMap<String, f64> =
            chances.iter().map(|&(square, chance)| (square.to_string(), rounded(chance))).collect();
        json!({ "number": number, "move": played.square.to_string(), "chances": chances })
    };
    let moves: Vec<_> = (1..).zip(choices).map(move_json).collect();
    json!({ "game": number, "rating": rating.points(), "moves": moves }).to_string()
}

fn game_text(number: usize, record: &Record, rating: Rating, choices: &[Choice]) -> String {
    let [black, white] = Color::BOTH.map(|color| record.player(color));
    let title = format!("Game {number}: {black} v {white}");
    if choices.is_empty() {
        return format!("{title}\nIt has no moves to predict.\n");
    }
    let row = |(number, Choice { played, chances }): (usize, &Choice)| {
        let own = chances.iter().find(|&&(square, _)| square == played.square);
        let own = own.map(|&(_, chance)| percent(chance)).unwrap_or_default();
        let entry = |&(square, chance): &(Square, f32)| format!("{square} {:>4}", percent(chance));
        let likeliest = join(chances.iter().take(LIKELIEST).map(entry), "  ");
        format!("{number:>3}  {}  {:<4} {own:>7}  {likeliest}", played.before.turn(), played.square)
    };
    format!(
        "{title}\n  #  Side   Move  Chance  Likeliest moves\n{}\nA chance is how often players rated {rating} would choose the move.\n",
        join((1..).zip(choices).map(row), "\n")
    )
}
