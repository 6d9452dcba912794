//! What is kept of a finished game.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::saves::{CrapsPlay, OthelloPlay};
use super::settings::CrapsGame;
use crate::ai::othello::puzzle::Difficulty;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub finished: Timestamp,
    #[serde(flatten)]
    pub result: GameResult,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum GameResult {
    /// A game that was played out or ended early.
    Othello(OthelloPlay),
    Puzzle(PuzzleResult),
    Pig(PigResult),
    Craps(CrapsResult),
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

impl From<&CrapsPlay> for CrapsResult {
    /// As if the player left the table now.
    fn from(CrapsPlay { table, session }: &CrapsPlay) -> Self {
        Self {
            table: *table,
            rolls: session.throws().len() as u32,
            longest_hand: session.longest_hand() as u32,
            best_bankroll_cents: session.best_worth().cents(),
            net_cents: (session.table().cashed_out().bankroll() - session.brought()).cents(),
            expected_net_cents: session.expected_net().cents(),
        }
    }
}
