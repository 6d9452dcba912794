//! The Othello course. Its lessons are the files in `assets/othello/course`.

mod file;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::coaching::topic::Topic;
use crate::rules::othello::{Move, Position, Square, Squares};

#[derive(Debug, Clone)]
pub struct Lesson {
    pub topic: Topic,
    pub title: String,
    /// One sentence for the list of lessons.
    pub summary: String,
    /// The habit that it teaches, as one sentence of advice.
    pub habit: String,
    pub demonstration: Vec<Slide>,
    pub exercises: Vec<Exercise>,
}

impl Lesson {
    /// Its place in the course, from 1.
    pub const fn number(&self) -> usize {
        self.topic as usize + 1
    }
}

/// One step of a demonstration.
#[derive(Debug, Clone)]
pub struct Slide {
    pub position: Position,
    /// The move that has just led to the position.
    pub last: Option<Move>,
    pub lit: Squares,
    pub text: String,
}

/// What makes a move the right answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    BestMove,
    MostFlips,
    /// To flip the disc on this square.
    Flip(Square),
}

#[derive(Debug, Clone)]
pub struct Exercise {
    pub position: Position,
    pub goal: Goal,
    pub answers: Squares,
    pub question: String,
    /// A nudge that does not name the answer.
    pub hint: String,
    /// Why the answer is right, with the squares that it speaks of.
    pub explanation: String,
    pub lit: Squares,
    /// The coach's, if the explanation is made of them.
    pub reasons: Vec<Reason>,
}

/// Every lesson, in the order of their topics.
pub fn lessons() -> &'static [Lesson] {
    // A test loads every file, so none is left out here.
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| Topic::ALL.iter().filter_map(|&topic| file::load(topic).ok()).collect());
    &LESSONS
}

pub fn lesson(topic: Topic) -> Option<&'static Lesson> {
    lessons().iter().find(|lesson| lesson.topic == topic)
}
