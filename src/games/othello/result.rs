//! What is kept of a finished game, and of a solved puzzle.

use std::cmp::Ordering;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::coaching::puzzle::Difficulty;
use super::play::{Challenge, OthelloPlay, Standing, result_for};
use super::save::OthelloShape;
use crate::records::othello::{Record, Tag};
use crate::rules::othello::{Color, Position};
use crate::session::Leaver;
use crate::store::data::Broken;

#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum OthelloResult {
    Game(Box<FinishedGame>),
    Puzzle(SolvedPuzzle),
}

/// A game that was played out or ended early.
#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct FinishedGame {
    pub game: OthelloShape,
    /// It follows from the game, and is not in the file.
    #[serde(skip)]
    pub challenge: Option<Challenge>,
    /// None for a game of two people that was ended early.
    #[serde(skip)]
    pub for_black: Option<Ordering>,
    #[serde(skip)]
    pub leavers: Vec<Leaver>,
    #[serde(skip)]
    pub end: Position,
    /// The file has it in its header. It is the epoch until the game is [dated](Self::at).
    #[serde(skip)]
    pub finished: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SolvedPuzzle {
    pub difficulty: Difficulty,
    /// Set for a puzzle of the day.
    pub day: Option<Date>,
    /// Whether it took a hint or more than one try.
    pub assisted: bool,
}

impl FinishedGame {
    pub fn of(play: &OthelloPlay) -> Self {
        Self::ending_in(&play.game().position(), OthelloShape::of(play), play.leavers().to_vec())
    }

    pub fn from_shape(game: OthelloShape) -> Result<Self, Broken> {
        game.check_opponent()?;
        let (end, leavers) = (game.end()?, game.leavers()?);
        Ok(Self::ending_in(&end, game, leavers))
    }

    fn ending_in(end: &Position, game: OthelloShape, leavers: Vec<Leaver>) -> Self {
        let challenge = Challenge::of(&game.seats(), end, game.stop(), game.standing());
        let for_black = match challenge {
            Some(Challenge { color: Color::Black, result, .. }) => Some(result),
            Some(challenge) => Some(challenge.result.reverse()),
            None => result_for(Color::Black, end, game.stop()),
        };
        Self { game, challenge, for_black, leavers, end: *end, finished: Timestamp::UNIX_EPOCH }
    }

    pub fn at(self, finished: Timestamp) -> Self {
        Self { finished, ..self }
    }

    /// Its time and seed, which tell it from all others.
    pub const fn identity(&self) -> (Timestamp, u32) {
        (self.finished, self.game.seed())
    }

    pub fn result_for(&self, color: Color) -> Option<Ordering> {
        self.for_black.map(|result| if color == Color::Black { result } else { result.reverse() })
    }

    /// The person who began the game on a side, if they left it.
    pub fn leaver(&self, color: Color) -> Option<&Leaver> {
        self.leavers.iter().find(|leaver| leaver.seat == color.into())
    }

    pub fn day(&self) -> Date {
        self.finished.to_zoned_datetime(TimeZone::system()).date()
    }

    pub fn record(&self) -> Option<Record> {
        let play = self.game.play().ok()?;
        let mut record = play.record(self.day());
        record.set_tag(
            Tag::Event,
            if play.standing() == Standing::Unaided { "" } else { "with help" },
        );
        Some(record)
    }
}
