//! An Othello endgame puzzle, played out against perfect defence.

use crate::rules::othello::{Color, Game, IllegalMove, Position, Square};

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
}

impl Puzzle {
    pub fn new(position: Position) -> Self {
        Self {
            game: Game::from_position(position),
            progress: Progress::Solving,
            is_assisted: false,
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

    pub const fn accept_help(&mut self) {
        self.is_assisted = true;
    }

    /// Makes the solver's move, while the puzzle waits for one.
    pub fn place(&mut self, square: Square) -> Result<(), IllegalMove> {
        if self.progress == Progress::Solving {
            self.game.play(square)?;
            self.progress = Progress::AwaitingDefence;
        }
        Ok(())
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

    /// Takes a refuted move back.
    pub fn retry(&mut self) {
        if let Progress::Refuted { index, .. } = self.progress {
            self.game = self.game.truncated(index);
            self.progress = Progress::Solving;
        }
    }
}
