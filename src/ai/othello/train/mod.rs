//! Makes the engine's assets. The evaluation is trained from nothing, in rounds: play and label
//! games with the weights so far, then fit new weights to those labels.

mod book;
mod fit;
mod self_play;
mod starts;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::{Parser, ValueEnum};

use self::fit::Model;
use self::self_play::{Round, Sample, Source};
use super::eval::{Stored, Weights};
use super::{Engine, Resources};
use crate::records::{self, othello::Record};

/// Early rounds are shallow, because their labels are soon outdated.
const ROUNDS: [Round; 4] = [
    Round { source: Source::Results, depth: 1, exact_from: 11 },
    Round { source: Source::SelfPlay(250_000), depth: 2, exact_from: 11 },
    Round { source: Source::Recorded, depth: 3, exact_from: 12 },
    Round { source: Source::SelfPlay(280_000), depth: 4, exact_from: 12 },
];
/// How many of the latest rounds each fit learns from.
const ROUNDS_KEPT: usize = 3;
/// One recorded game in this many is kept out of training.
const HELD_OUT: usize = 100;

/// Makes one of the Othello engine's assets.
#[derive(Parser)]
struct Arguments {
    asset: Asset,
    /// Game files in any format that `arcade othello convert` reads
    games: Vec<PathBuf>,
    /// Where the asset is written
    #[arg(long)]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Asset {
    /// The evaluation, with its error on games kept out of training
    Weights,
    /// The opening book
    Book,
    /// The balanced starts, which need no games
    Starts,
}

/// Runs the trainer on the process's arguments.
pub fn main() -> anyhow::Result<()> {
    let Arguments { asset, games, out } = Arguments::parse();
    let records = load(&games)?;
    // One thread gives the same file on every run.
    let engine = || Engine::new(Resources { threads: NonZeroUsize::MIN, ..Resources::default() });
    match asset {
        Asset::Weights => train_weights(&records, &out),
        Asset::Book => write(&out, book::build(&records, &mut engine())?),
        Asset::Starts => write(&out, starts::build(&mut engine())?),
    }
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    std::fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}

fn train_weights(records: &[Record], path: &Path) -> anyhow::Result<()> {
    let mut training = Vec::new();
    let mut held_out = Vec::new();
    for (number, game) in records.iter().map(|record| record.game().clone()).enumerate() {
        if number % HELD_OUT == 0 {
            held_out.push(game);
        } else {
            training.push(game);
        }
    }
    ensure!(!training.is_empty(), "training needs at least two games");

    let started = Instant::now();
    let mut model = Model::default();
    let usable = |stored: &Stored| {
        Weights::new(stored).map(Arc::new).context("the model has too few weights")
    };
    let mut weights = usable(&model.stored())?;
    let mut recent: Vec<Vec<Sample>> = Vec::new();
    for (seed, round) in (0..).zip(ROUNDS) {
        recent.push(self_play::play(round, seed, &training, &weights));
        recent.drain(..recent.len().saturating_sub(ROUNDS_KEPT));
        model.fit(&recent, seed);

        let stored = model.stored();
        weights = usable(&stored)?;
        write(path, stored.pack())?;
        let positions: usize = recent.iter().map(Vec::len).sum();
        let mut out = std::io::stdout();
        writeln!(out, "round {}: {positions} positions, {:.0?}", seed + 1, started.elapsed())?;
        let is_last = seed as usize + 1 == ROUNDS.len();
        let stages: &[u8] = if is_last { &[8, 12, 16, 26, 36, 46] } else { &[16] };
        for &empties in stages {
            let error = self_play::error_at(empties, &held_out, &weights);
            writeln!(out, "  held out, {empties} empty: {error}")?;
        }
    }
    Ok(())
}

fn load(paths: &[PathBuf]) -> anyhow::Result<Vec<Record>> {
    let mut games = Vec::new();
    for path in paths {
        let name = || path.display().to_string();
        let bytes = std::fs::read(path).with_context(name)?;
        for record in records::othello::read(&bytes).with_context(name)? {
            games.push(record.with_context(name)?);
        }
    }
    Ok(games)
}
