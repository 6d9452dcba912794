//! What is kept of a finished game.

mod folder;
mod format;

pub use folder::{load, reset, write};

use std::cmp::Ordering;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::saves::OthelloShape;
use crate::ai::othello::puzzle::Difficulty;
use crate::play::Name;
use crate::play::craps::CrapsGame;
use crate::play::othello::Challenge;
use crate::rules::pig::Variant;

#[derive(Debug, Clone, Serialize)]
pub struct Entry {
    pub finished: Timestamp,
    #[serde(flatten)]
    pub result: GameResult,
}

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum GameResult {
    Othello(OthelloResult),
    Puzzle(PuzzleResult),
    Pig(PigResult),
    Craps(CrapsResult),
}

/// A game that was played out or ended early.
#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct OthelloResult {
    pub game: OthelloShape,
    /// It follows from the game, and is not in the file.
    #[serde(skip)]
    pub challenge: Option<Challenge>,
    /// None for a game of two people that was ended early.
    #[serde(skip)]
    pub for_black: Option<Ordering>,
}

/// A solved puzzle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PuzzleResult {
    pub difficulty: Difficulty,
    /// Set for a puzzle of the day.
    pub day: Option<Date>,
    /// Whether it took a hint or more than one try.
    pub assisted: bool,
}

/// A game of Pig from the seat of its first person.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PigResult {
    pub opponents: Vec<String>,
    pub won: bool,
    pub decisions: u32,
    pub mistakes: u32,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Variant::is_classic")]
    pub variant: Variant,
    /// The oldest results have neither of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Name>,
    /// A person's name, or a computer's strategy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Name>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CrapsResult {
    pub table: CrapsGame,
    pub rolls: u32,
    pub longest_hand: u32,
    pub best_bankroll_cents: i64,
    pub net_cents: i64,
    pub expected_net_cents: i64,
}

/// A result that is worked out on the way to the disk. Pig's needs the game solved, and this way
/// neither a key waits for that nor does quitting lose it.
pub struct DeferredResult(Box<dyn FnOnce() -> GameResult + Send>);

impl DeferredResult {
    pub fn new(work_out: impl FnOnce() -> GameResult + Send + 'static) -> Self {
        Self(Box::new(work_out))
    }

    pub fn work_out(self) -> GameResult {
        (self.0)()
    }
}

impl From<GameResult> for DeferredResult {
    fn from(result: GameResult) -> Self {
        Self::new(move || result)
    }
}
