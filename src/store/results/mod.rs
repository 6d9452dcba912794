//! What is kept of a finished game.

mod folder;
mod format;

pub use crate::games::craps::result::{CrapsPlayer, CrapsResult};
pub use crate::games::pig::result::{PigPlayer, PigResult};
pub use folder::{load, reset, write};

use std::cmp::Ordering;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::ai::othello::puzzle::Difficulty;
use crate::games::othello::play::Challenge;
use crate::session::Leaver;
use crate::session::save::OthelloShape;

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
    #[serde(skip)]
    pub leavers: Vec<Leaver>,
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
