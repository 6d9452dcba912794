//! The Othello course. Its lessons are the files in `assets/othello/course`.

mod file;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::games::othello::coaching::reasons::{self, Reason};
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::coaching::topic::Topic;
use crate::rules::othello::{Game, Move, Position, Square, Squares};

/// Every lesson has so many, so the menu knows which is next without reading any.
pub const EXERCISES: usize = 4;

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
    /// Why the answer is right: the best one, where the moves have been judged.
    pub explanation: Explanation,
    /// Every move's critique, the best first, for a position from a game that has been reviewed.
    pub critiques: Vec<Critique>,
}

#[derive(Debug, Clone)]
pub struct Explanation {
    pub text: String,
    /// The squares that it speaks of.
    pub lit: Squares,
    /// The coach's, if it is made of them.
    pub reasons: Vec<Reason>,
}

impl Explanation {
    pub const fn written(text: String, lit: Squares) -> Self {
        Self { text, lit, reasons: Vec::new() }
    }

    pub fn by_the_coach(reasons: Vec<Reason>) -> Self {
        let (text, lit) = reasons::told(&reasons);
        Self { text, lit, reasons }
    }
}

impl Exercise {
    /// The answer that a hint gives.
    pub fn best(&self) -> Option<Square> {
        let judged = self.critiques.first().map(|best| best.judgement.played);
        judged.or_else(|| self.answers.iter().next())
    }

    pub fn critique(&self, square: Square) -> Option<&Critique> {
        self.critiques.iter().find(|critique| critique.judgement.played == square)
    }

    /// A right answer that is not the best one has reasons of its own.
    pub fn why_right(&self, answer: Square) -> Explanation {
        const RIVALS: usize = 3;
        let best = self.best().filter(|&best| best != answer);
        let Some((best, critique)) = best.zip(self.critique(answer)) else {
            return self.explanation.clone();
        };
        let wrong =
            self.critiques.iter().filter(|each| !self.answers.contains(each.judgement.played));
        let rivals: Vec<Game> = wrong.take(RIVALS).map(|each| each.played_line.clone()).collect();
        let own = Explanation::by_the_coach(reasons::in_favour(&critique.played_line, &rivals));
        let nearly = if critique.judgement.discs_lost() > 0 { "nearly " } else { "" };
        Explanation { text: format!("It is {nearly}as good as {best}. {}", own.text), ..own }
    }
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
