//! One exercise after another: the player's own mistakes, graded puzzles or a lesson's practice.

use std::cmp::Ordering;

use rand::Rng;

use super::attempt::Attempt;
use super::course::Exercise;
use super::progress::{Progress, Step};
use super::revision::Answer;
use super::{drills, lesson_practice, progress_file};
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::puzzle::Difficulty;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::engines::Engines;
use crate::games::othello::result::{OthelloResult, SolvedPuzzle};
use crate::rules::othello::Position;
use crate::session::host::Host;
use crate::support::jobs::Job;
use crate::support::text::counted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    Mistakes,
    /// Of one theme, or of any.
    Puzzles(Option<Topic>),
    /// It leaves no mark on the progress or the results.
    Lesson(Topic),
}

/// One exercise, and what has been saved of it.
pub struct Round {
    pub practice: Practice,
    pub grade: Grade,
    /// How many mistakes were due as it began.
    pub due: usize,
    /// What the answer did to the player's progress, once there is one.
    news: Option<String>,
    is_recorded: bool,
}

impl Round {
    pub fn new(practice: Practice, host: &Host) -> Self {
        let progress = Progress::of(host);
        let due = progress.due(host.today()).count();
        Self { practice, grade: progress.grade(), due, news: None, is_recorded: false }
    }

    /// None if it is for a mistake, and none is due.
    pub fn make_exercise(&self, engines: &Engines, host: &mut Host) -> Option<Job<Exercise>> {
        let (grade, scrutiny) = (self.grade, engines.effort.puzzles);
        Some(match self.practice {
            Practice::Mistakes => {
                let mistake = *Progress::of(&*host).due(host.today()).next()?;
                let (reviews, scrutiny) = (engines.reviews.clone(), engines.effort.review);
                engines.judge.run(move |engine, cancel| {
                    drills::own_mistake(engine, mistake, &reviews, scrutiny, cancel)
                })
            }
            Practice::Lesson(topic) => {
                let seed = host.dice.rng().next_u64();
                engines.judge.run(move |engine, cancel| {
                    lesson_practice::exercise(engine, topic, seed, scrutiny, cancel)
                })
            }
            Practice::Puzzles(theme) => {
                let seed = host.dice.rng().next_u64();
                engines.judge.run(move |engine, cancel| {
                    drills::puzzle(engine, theme, grade, seed, scrutiny, cancel)
                })
            }
        })
    }

    pub fn is_last(&self) -> bool {
        self.practice == Practice::Mistakes && self.due <= 1
    }

    pub fn news(&self) -> &str {
        self.news.as_deref().unwrap_or_default()
    }

    /// Saves the first answer, and a puzzle's result once the player has found its move.
    pub fn keep_score(&mut self, attempt: &Attempt, host: &mut Host) {
        let Some(answer) = attempt.answer() else { return };
        if self.news.is_none() {
            self.news = Some(self.note(attempt.exercise().position, answer, host));
        }
        if matches!(self.practice, Practice::Puzzles(_)) && attempt.is_solved() && !self.is_recorded
        {
            self.is_recorded = true;
            if attempt.is_revealed() {
                let shown = "The answer was shown, so this one does not count as solved.";
                self.news = Some(format!("{shown} {}", self.news()));
                return;
            }
            let (difficulty, assisted) = (Difficulty::of(self.grade), answer == Answer::Missed);
            host.record(&OthelloResult::Puzzle(SolvedPuzzle { difficulty, day: None, assisted }));
        }
    }

    /// Saves an answer, and says what follows from it.
    fn note(&self, position: Position, answer: Answer, host: &mut Host) -> String {
        if let Practice::Lesson(_) = self.practice {
            return "Practise for as long as you like: every position is a new one.".to_owned();
        }
        if self.practice == Practice::Mistakes {
            let today = host.today();
            progress_file::note(Step::Revision(position, answer, today), host);
            return match Progress::of(&*host).days_until_return(position, today) {
                None => "Right three times in a row: this one is learnt.".to_owned(),
                Some(1) => "This one comes back tomorrow.".to_owned(),
                Some(days) => format!("This one comes back in {}.", counted(days, "day")),
            };
        }
        progress_file::note(Step::Puzzle(answer), host);
        let grade = Progress::of(&*host).grade();
        match grade.cmp(&self.grade) {
            Ordering::Greater => {
                format!("Up to grade {}! The puzzles get harder.", grade.number())
            }
            Ordering::Less => {
                format!("The next puzzle is a little easier, at grade {}.", grade.number())
            }
            Ordering::Equal if answer == Answer::Clean => {
                "Right at the first try, with no hint.".to_owned()
            }
            Ordering::Equal => String::new(),
        }
    }
}
