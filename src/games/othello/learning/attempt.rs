//! A player's tries at one exercise. Lessons, their own mistakes and themed puzzles all ask so.

use super::course::Exercise;
use super::revision::Answer;
use crate::rules::othello::{IllegalMove, Move, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hints {
    None,
    Nudge,
    Answer,
}

pub struct Attempt {
    exercise: Exercise,
    hints: Hints,
    /// Settled by the first move or the first help.
    answer: Option<Answer>,
    is_solved: bool,
    is_revealed: bool,
}

impl Attempt {
    pub const fn new(exercise: Exercise) -> Self {
        Self { exercise, hints: Hints::None, answer: None, is_solved: false, is_revealed: false }
    }

    pub const fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub const fn hints(&self) -> Hints {
        self.hints
    }

    pub const fn answer(&self) -> Option<Answer> {
        self.answer
    }

    pub const fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Whether the answer was shown before it was played.
    pub const fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    pub fn reveal(&mut self) {
        self.accept_help();
        self.is_revealed |= !self.is_solved;
    }

    fn accept_help(&mut self) {
        self.answer.get_or_insert(Answer::Missed);
    }

    /// The first hint is a nudge, and later ones give a right move.
    pub fn hint(&mut self) -> Option<Square> {
        self.accept_help();
        if self.hints == Hints::None {
            self.hints = Hints::Nudge;
            return None;
        }
        self.hints = Hints::Answer;
        self.reveal();
        self.exercise.best()
    }

    /// An illegal move is no try.
    pub fn try_move(&mut self, square: Square) -> Result<Move, IllegalMove> {
        let before = self.exercise.position;
        before.play(square)?;
        let is_right = self.exercise.answers.contains(square);
        self.answer.get_or_insert(if is_right { Answer::Clean } else { Answer::Missed });
        self.is_solved |= is_right;
        Ok(Move { before, square })
    }
}
