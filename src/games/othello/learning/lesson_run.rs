//! A player's way through the exercises of one lesson.

use super::attempt::Attempt;
use super::course::Lesson;
use super::progress::{Progress, Step};
use super::progress_file;
use crate::session::host::Host;

pub struct LessonRun {
    pub lesson: &'static Lesson,
    /// Of the exercise that is being asked, or will be after the demonstration.
    index: usize,
}

impl LessonRun {
    /// An unfinished lesson goes on with its first unsolved exercise.
    pub fn new(lesson: &'static Lesson, progress: &Progress) -> Self {
        Self {
            lesson,
            index: if progress.has_done(lesson.topic) { 0 } else { progress.solved(lesson.topic) },
        }
    }

    /// The exercise's place in the lesson, from 1.
    pub const fn number(&self) -> usize {
        self.index + 1
    }

    pub const fn is_at_last_exercise(&self) -> bool {
        self.number() >= self.lesson.exercises.len()
    }

    /// None after the last exercise.
    pub fn attempt(&self) -> Option<Attempt> {
        self.lesson.exercises.get(self.index).cloned().map(Attempt::new)
    }

    /// Saves a solved exercise, and says whether that has completed the lesson for the first time.
    pub fn keep_score(&self, attempt: &Attempt, host: &mut Host) -> bool {
        if !attempt.is_solved() || Progress::of(&*host).solved(self.lesson.topic) >= self.number() {
            return false;
        }
        progress_file::note(Step::Lesson(self.lesson.topic, self.number()), host);
        self.is_at_last_exercise()
    }

    pub const fn move_on(&mut self) {
        self.index += 1;
    }
}
