//! Makes the engine's assets.

mod book;
#[expect(clippy::inline_always, reason = "inlined code takes its caller's processor features")]
mod fit;
mod held_out;
pub mod people;
mod self_play;
mod starts;
mod weights;
mod workshop;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Parser, ValueEnum};

use self::workshop::Workshop;
use super::{Engine, Resources};
use crate::records::othello::Record;
use crate::records::{self};

/// Makes one of the Othello engine's assets.
#[derive(Parser)]
struct Arguments {
    asset: Asset,
    /// Game files in any format that `arcade othello convert` reads
    games: Vec<PathBuf>,
    /// For `people`: a line for each game, with its year, its event, Black and White
    #[arg(long)]
    players: Option<PathBuf>,
    /// Where the asset is written
    #[arg(long)]
    out: PathBuf,
    /// Where labels and models are kept, so that a stopped run goes on where it was
    #[arg(long, default_value = "target/training")]
    work: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Asset {
    /// The evaluation, with its error on games kept out of training
    Weights,
    /// The model of people's moves
    People,
    /// The opening book
    Book,
    /// The balanced starts, which need no games
    Starts,
}

/// Runs the trainer on the process's arguments.
pub fn main() -> anyhow::Result<()> {
    let Arguments { asset, games, players, out, work } = Arguments::parse();
    // One thread gives the same file on every run.
    let engine = || Engine::new(Resources { threads: NonZeroUsize::MIN, ..Resources::default() });
    match asset {
        Asset::Weights => {
            let games: Vec<_> = load(&games)?.iter().map(|record| record.game().clone()).collect();
            let workshop = Workshop::open(&work)?;
            let stored =
                weights::train(&games, weights::ROUNDS, &workshop, &mut std::io::stdout())?;
            write(&out, stored.pack())
        }
        Asset::People => {
            let players = players.context("the model of people needs --players")?;
            let games = people::tournaments::read(&games, &players)?;
            let workshop = Workshop::open(&work)?;
            write(&out, people::train(&games, people::EPOCHS, &workshop, &mut std::io::stdout())?)
        }
        Asset::Book => write(&out, book::build(&load(&games)?, &mut engine())?),
        Asset::Starts => write(&out, starts::build(&mut engine())?),
    }
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    std::fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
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
