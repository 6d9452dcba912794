//! What a player has learnt of Othello, and what would teach them most now.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;

use super::course::EXERCISES;
use super::revision::{self, Answer};
use crate::games::othello::coaching::accuracy::Accuracy;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::coaching::{review, summary};
use crate::games::othello::game_id::id_of;
use crate::rules::othello::{Color, Game, Move, Position};
use crate::store::data::GameId;
use crate::support::order::Order;

/// A mistake of a review comes back if it lost at least so many discs.
const LEAST_LOSS: i32 = 6;
/// The oldest give way beyond this, since nobody would catch up with more.
const MOST_MISTAKES: usize = 200;
/// A clean solve gains a point and anything else loses two, so two in three are solved.
const POINTS_A_GRADE: u8 = 2;
const MOST_POINTS: u8 = POINTS_A_GRADE * Grade::HARDEST.number() - 1;
/// The games that say what a player's habit is now.
const RECENT_GAMES: usize = 5;

/// Whether a game went on for long enough to say how well it was played.
pub fn tells_enough(game: &Game) -> bool {
    const LEAST_MOVES: usize = 20;
    game.position().is_over() || game.moves().len() >= LEAST_MOVES
}

/// A mistake of the player's that comes back as an exercise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    pub played: Move,
    /// Earlier releases did not keep it.
    pub origin: Option<Origin>,
    pub due: Date,
    /// Right answers in a row.
    pub streak: u8,
}

/// Where a mistake was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Origin {
    /// The time of the game's result.
    pub finished: Timestamp,
    /// The move's number in the game.
    pub number: usize,
    /// What its game's review is kept under.
    pub review: GameId,
}

/// How well the person played one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Report {
    /// The time of the game's result, which tells it from all others.
    pub finished: Timestamp,
    pub discs_lost: u16,
    /// Earlier releases did not keep it.
    pub accuracy: Option<Accuracy>,
    pub habit: Option<Topic>,
}

/// One change. The disk applies the same steps to its file, so two arcades lose none.
#[derive(Debug, Clone)]
pub enum Step {
    /// A lesson's first exercises, so many of them, are solved.
    Lesson(Topic, usize),
    Game(Report, Vec<Mistake>),
    Revision(Position, Answer, Date),
    Puzzle(Answer),
    /// The puzzle of this day has been played to its end.
    DailyPuzzle(Date),
}

impl Step {
    pub fn game(finished: Timestamp, review: &GameReview, color: Color, today: Date) -> Self {
        let critiques = &review.critiques;
        let (lost, _) = review::totals(critiques.iter().map(|each| &each.judgement), color);
        let mistakes = summary::worth_practising(critiques, color)
            .into_iter()
            .filter(|moment| moment.critique.judgement.discs_lost() >= LEAST_LOSS)
            .map(|moment| {
                let origin =
                    Origin { finished, number: moment.number, review: id_of(&review.game) };
                Mistake {
                    played: moment.critique.played(),
                    origin: Some(origin),
                    due: today,
                    streak: 0,
                }
            });
        let report = Report {
            finished,
            discs_lost: lost as u16,
            accuracy: Some(review.accuracy(color)),
            habit: summary::habit(critiques, color),
        };
        Self::Game(report, mistakes.collect())
    }
}

/// The thing to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Revise,
    Lesson(Topic),
    Puzzles(Topic),
    Play,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many exercises of each lesson are solved.
    pub lessons: BTreeMap<Topic, usize>,
    /// Oldest first, as are the mistakes.
    pub games: Vec<Report>,
    pub mistakes: Vec<Mistake>,
    pub mistakes_learnt: u32,
    pub puzzle_points: u8,
    pub last_daily_puzzle: Option<Date>,
}

impl Progress {
    pub fn apply(&mut self, step: &Step) {
        match *step {
            Step::Lesson(topic, solved) => {
                let known = self.lessons.entry(topic).or_default();
                *known = solved.max(*known);
            }
            Step::Game(report, ref mistakes) => self.add_game(report, mistakes),
            Step::Revision(position, answer, today) => self.revise(position, answer, today),
            Step::Puzzle(Answer::Clean) => {
                self.puzzle_points = self.puzzle_points.saturating_add(1).min(MOST_POINTS);
            }
            Step::Puzzle(Answer::Missed) => {
                self.puzzle_points = self.puzzle_points.saturating_sub(2);
            }
            Step::DailyPuzzle(day) => self.last_daily_puzzle = Some(day),
        }
    }

    /// A game that is known already has given its mistakes, and may lack its accuracy.
    fn add_game(&mut self, report: Report, mistakes: &[Mistake]) {
        if let Some(known) = self.games.iter_mut().find(|game| game.finished == report.finished) {
            if known.accuracy.is_none() {
                *known = report;
            }
            return;
        }
        self.games.push(report);
        self.games.order_by_key(|game| game.finished);
        for &mistake in mistakes {
            self.mistakes.retain(|old| old.played.before != mistake.played.before);
            self.mistakes.push(mistake);
        }
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
    }

    fn revise(&mut self, position: Position, answer: Answer, today: Date) {
        let is_it = |mistake: &Mistake| mistake.played.before == position;
        let Some(index) = self.mistakes.iter().position(is_it) else { return };
        let mistake = &mut self.mistakes[index];
        if let Some(next) = revision::after(mistake.streak, answer, today) {
            (mistake.streak, mistake.due) = next;
        } else {
            self.mistakes.remove(index);
            self.mistakes_learnt = self.mistakes_learnt.saturating_add(1);
        }
    }

    pub fn report(&self, finished: Timestamp) -> Option<&Report> {
        self.games.iter().rfind(|game| game.finished == finished)
    }

    pub fn solved(&self, lesson: Topic) -> usize {
        self.lessons.get(&lesson).map_or(0, |&solved| solved.min(EXERCISES))
    }

    pub fn has_done(&self, lesson: Topic) -> bool {
        self.solved(lesson) == EXERCISES
    }

    pub fn lessons_done(&self) -> usize {
        Topic::ALL.iter().filter(|&&lesson| self.has_done(lesson)).count()
    }

    /// The lesson on a habit, or if that is done, the first that is not.
    pub fn lesson_for(&self, habit: Option<Topic>) -> Option<Topic> {
        habit.into_iter().chain(Topic::ALL.iter().copied()).find(|&lesson| !self.has_done(lesson))
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| mistake.due <= today)
    }

    /// None for a position that is learnt, or that never was a mistake.
    pub fn days_until_return(&self, position: Position, today: Date) -> Option<usize> {
        let mistake = self.mistakes.iter().find(|mistake| mistake.played.before == position)?;
        usize::try_from((mistake.due - today).get_days()).ok()
    }

    pub fn grade(&self) -> Grade {
        Grade::clamped(self.puzzle_points / POINTS_A_GRADE + 1)
    }

    /// The commonest habit of the latest games, and of equals the latest.
    pub fn habit(&self) -> Option<Topic> {
        let recent = &self.games[self.games.len().saturating_sub(RECENT_GAMES)..];
        let habits = || recent.iter().filter_map(|game| game.habit);
        habits().max_by_key(|&topic| habits().filter(|&other| other == topic).count())
    }

    /// Mistakes that are due come first, then the lesson that the games call for. The course goes
    /// on in order, with a game after every third lesson.
    pub fn advice(&self, today: Date, has_lost_last_game: bool) -> Advice {
        let is_game_due = self.games.len() < self.lessons_done() / 3;
        match (self.lesson_for(self.habit()), self.habit()) {
            _ if self.due(today).next().is_some() => Advice::Revise,
            (Some(lesson), _) if !is_game_due => Advice::Lesson(lesson),
            (None, Some(habit)) if has_lost_last_game => Advice::Puzzles(habit),
            _ => Advice::Play,
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const TODAY: Date = date(2026, 12, 25);

    fn game_with_a_mistake(habit: Topic) -> Step {
        let played = Move { before: Position::default(), square: "f5".parse().unwrap() };
        let report = Report {
            finished: Timestamp::UNIX_EPOCH,
            discs_lost: 40,
            accuracy: None,
            habit: Some(habit),
        };
        Step::Game(report, vec![Mistake { played, origin: None, due: TODAY, streak: 0 }])
    }

    #[test]
    fn a_mistake_returns_at_growing_intervals_until_it_is_solved_three_times_running() {
        let mut progress = Progress::default();
        progress.apply(&game_with_a_mistake(Topic::Corners));
        let mut waits = Vec::new();
        let mut day = TODAY;
        for answer in [Answer::Clean, Answer::Missed, Answer::Clean, Answer::Clean, Answer::Clean] {
            assert_eq!(progress.due(day).count(), 1);
            progress.apply(&Step::Revision(Position::default(), answer, day));
            assert_eq!(progress.due(day).count(), 0);
            if let Some(mistake) = progress.mistakes.first() {
                waits.push((mistake.due - day).get_days());
                day = mistake.due;
            }
        }
        assert_eq!((waits, progress.mistakes_learnt), (vec![3, 1, 3, 7], 1));
    }

    #[test]
    fn the_grade_follows_the_answers_and_stays_between_one_and_ten() {
        let mut progress = Progress::default();
        let mut after = |answer, times| {
            (0..times).for_each(|_| progress.apply(&Step::Puzzle(answer)));
            progress.grade().number()
        };
        let grades = [(Answer::Missed, 1), (Answer::Clean, 4), (Answer::Missed, 1)]
            .map(|(answer, times)| after(answer, times));
        assert_eq!(grades, [1, 3, 2]);
        assert_eq!([after(Answer::Clean, 300), after(Answer::Missed, 1)], [10, 9]);
    }

    #[test]
    fn advice_goes_from_the_first_lesson_to_mistakes_to_the_lesson_that_they_call_for() {
        let mut progress = Progress::default();
        assert_eq!(progress.advice(TODAY, false), Advice::Lesson(Topic::Flipping));
        progress.apply(&game_with_a_mistake(Topic::Mobility));
        progress.apply(&game_with_a_mistake(Topic::Mobility));
        assert_eq!((progress.games.len(), progress.advice(TODAY, true)), (1, Advice::Revise));
        progress.apply(&Step::Revision(Position::default(), Answer::Clean, TODAY));
        assert_eq!(progress.advice(TODAY, true), Advice::Lesson(Topic::Mobility));
        for &topic in Topic::ALL {
            progress.apply(&Step::Lesson(topic, 99));
        }
        assert_eq!(progress.advice(TODAY, true), Advice::Puzzles(Topic::Mobility));
        assert_eq!(progress.advice(TODAY, false), Advice::Play);
    }
}
