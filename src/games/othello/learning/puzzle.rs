//! An Othello endgame puzzle, played out against perfect defence.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::Rng;

use super::drills;
use crate::games::othello::coaching::puzzle::{self, Difficulty, Problem};
use crate::games::othello::coaching::values::Values;
use crate::games::othello::engines::Analyst;
use crate::games::othello::result::{OthelloResult, SolvedPuzzle};
use crate::rules::othello::{Color, Game, IllegalMove, Position, Square};
use crate::session::host::Host;
use crate::support::jobs::Job;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleKind {
    OfTheDay,
    Random(Difficulty),
}

/// All that decides a puzzle's position.
#[derive(Debug, Clone, Copy)]
pub struct Parameters {
    pub difficulty: Difficulty,
    /// Set for a puzzle of the day.
    pub day: Option<Date>,
    seed: u64,
}

/// It is UTC's, so that it is everybody's.
pub fn day_of_the_puzzle(host: &Host) -> Date {
    host.wall_clock.to_zoned_datetime(TimeZone::UTC).date()
}

/// 25 December 2026 gives 20261225.
fn seed_of(day: Date) -> u64 {
    (i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day())) as u64
}

impl Parameters {
    pub fn new(kind: PuzzleKind, host: &mut Host) -> Self {
        match kind {
            PuzzleKind::OfTheDay => {
                let today = day_of_the_puzzle(host);
                Self { difficulty: Difficulty::Medium, day: Some(today), seed: seed_of(today) }
            }
            PuzzleKind::Random(difficulty) => {
                Self { difficulty, day: None, seed: host.dice.rng().next_u64() }
            }
        }
    }

    pub fn generate(self, analyst: &Analyst) -> Job<Problem> {
        analyst.run(move |engine, cancel| match self.day {
            Some(_) => puzzle::of_the_day(engine, self.seed, cancel),
            None => puzzle::generate(engine, self.difficulty, self.seed, cancel),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    Solving,
    /// A move was made, and the best line from there is needed to judge it.
    AwaitingDefence,
    /// The move with this index does not win, as the line shows.
    Refuted {
        index: usize,
        line: Game,
    },
    Solved,
}

#[derive(Debug, Clone)]
pub struct Puzzle {
    game: Game,
    progress: Progress,
    is_assisted: bool,
    is_revealed: bool,
}

impl Puzzle {
    pub fn new(position: Position) -> Self {
        Self {
            game: Game::from_position(position),
            progress: Progress::Solving,
            is_assisted: false,
            is_revealed: false,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    pub const fn solver(&self) -> Color {
        self.game.start().turn()
    }

    /// Whether it took a hint or more than one try.
    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Whether a winning move was shown before it was played.
    pub const fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    pub fn reveal(&mut self) {
        self.is_revealed |= self.progress != Progress::Solved;
    }

    /// Has the engine find a hint that names no move.
    pub fn nudge(&mut self, analyst: &Analyst) -> Job<&'static str> {
        self.is_assisted = true;
        let position = self.game.position();
        analyst.run(move |engine, cancel| {
            Ok(drills::nudge(&Values::of(engine, &position, position.empties(), cancel)?))
        })
    }

    /// Makes the solver's move, while the puzzle waits for one.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.progress == Progress::Solving {
            self.game.play(square)?;
            self.progress = Progress::AwaitingDefence;
        }
        Ok(())
    }

    /// Has the engine play out the move just made, perfectly for both sides.
    pub fn find_defence(&self, analyst: &Analyst) -> Job<Game> {
        let position = self.game.position();
        analyst.run(move |engine, cancel| puzzle::perfect_play(engine, position, cancel))
    }

    /// Plays the defence's replies from the perfect line, which also judges the solver's move.
    pub fn defend(&mut self, line: Game) {
        let solver = self.solver();
        let index = self.game.moves().len().saturating_sub(1);
        for reply in line.moves().iter().take_while(|played| played.before.turn() != solver) {
            if self.game.play(reply.square).is_err() {
                break;
            }
        }
        self.progress = if line.position().leader() != Some(solver) {
            self.is_assisted = true;
            Progress::Refuted { index, line }
        } else if self.game.position().is_over() {
            Progress::Solved
        } else {
            Progress::Solving
        };
    }

    /// None until it is solved, and none if an answer was shown.
    pub fn result(&self, Parameters { difficulty, day, .. }: Parameters) -> Option<OthelloResult> {
        let solved = SolvedPuzzle { difficulty, day, assisted: self.is_assisted };
        (self.progress == Progress::Solved && !self.is_revealed)
            .then_some(OthelloResult::Puzzle(solved))
    }

    /// Takes a refuted move back.
    pub fn retry(&mut self) {
        if let Progress::Refuted { index, .. } = self.progress {
            self.game = self.game.truncated(index);
            self.progress = Progress::Solving;
        }
    }
}
