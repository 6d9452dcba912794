//! One exercise after another: the player's own mistakes, or puzzles at the player's grade.

use std::time::Instant;

use rand::Rng;
use ratatui::layout::Rect;

use super::quiz::{Frame, Quiz};
use crate::games::othello::coaching::themed::Grade;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::course::{self, Exercise};
use crate::games::othello::learning::progress::{Answer, Progress, Step};
use crate::games::othello::learning::{drills, progress_file};
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::result::{OthelloResult, SolvedPuzzle};
use crate::rules::othello::Position;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    Mistakes,
    /// Of one theme, or of any.
    Puzzles(Option<Topic>),
}

/// An exercise, and what has been saved of it.
struct Round {
    quiz: Quiz,
    position: Position,
    is_answer_noted: bool,
    is_solve_noted: bool,
    /// What the answer did to the player's progress.
    news: String,
}

pub struct PracticeScreen {
    practice: Practice,
    grade: Grade,
    /// How many mistakes were due as this round began.
    due: usize,
    making: Option<Job<Exercise>>,
    round: Option<Round>,
}

impl PracticeScreen {
    pub fn new(practice: Practice, cx: &mut Context<'_>) -> Self {
        let (Engines { judge, effort, .. }, host) =
            (cx.session.tools::<OthelloPlay>(), &mut *cx.host);
        let (grade, scrutiny) = (Progress::of(&*host).grade(), effort.remarks);
        let making = match practice {
            Practice::Mistakes => Progress::of(&*host).due(host.today()).next().map(|mistake| {
                let position = mistake.played.before;
                judge.run(move |engine, cancel| {
                    drills::own_mistake(engine, position, scrutiny, cancel)
                })
            }),
            Practice::Puzzles(theme) => {
                let seed = host.dice.rng().next_u64();
                Some(judge.run(move |engine, cancel| {
                    drills::puzzle(engine, theme, grade, seed, scrutiny, cancel)
                }))
            }
        };
        let due = Progress::of(&*host).due(host.today()).count();
        Self { practice, grade, due, making, round: None }
    }

    fn is_last_round(&self) -> bool {
        self.practice == Practice::Mistakes && self.due <= 1
    }

    /// Saves an answer, and says what follows from it.
    fn note(&self, position: Position, answer: Answer, host: &mut Host) -> String {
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
            std::cmp::Ordering::Greater => {
                format!("Up to grade {}! The puzzles get harder.", grade.number())
            }
            std::cmp::Ordering::Less => {
                format!("The next puzzle is a little easier, at grade {}.", grade.number())
            }
            std::cmp::Ordering::Equal if answer == Answer::Clean => {
                "Right at the first try, with no hint.".to_owned()
            }
            std::cmp::Ordering::Equal => String::new(),
        }
    }

    fn keep_score(&self, round: &mut Round, host: &mut Host) {
        let Some(answer) = round.quiz.answer() else { return };
        if !std::mem::replace(&mut round.is_answer_noted, true) {
            round.news = self.note(round.position, answer, host);
        }
        if self.practice != Practice::Mistakes
            && round.quiz.is_solved()
            && !std::mem::replace(&mut round.is_solve_noted, true)
        {
            let (difficulty, assisted) = (self.grade.difficulty(), answer == Answer::Missed);
            host.record(&OthelloResult::Puzzle(SolvedPuzzle { difficulty, day: None, assisted }));
        }
    }

    fn quiz(&mut self) -> Option<&mut Quiz> {
        self.round.as_mut().map(|round| &mut round.quiz)
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let Some(mut round) = self.round.take() else { return Flow::Stay };
        if round.quiz.is_solved() && action == Action::Confirm {
            let is_over = self.is_last_round();
            *self = Self::new(self.practice, cx);
            return if is_over { Flow::Back } else { Flow::Stay };
        }
        let flow = round.quiz.act(action, cx);
        self.keep_score(&mut round, cx.host);
        self.round = Some(round);
        flow
    }

    fn submit(&mut self, text: &str, cx: &mut Context<'_>) -> Flow {
        if let Some(mut round) = self.round.take() {
            round.quiz.submit(text, cx);
            self.keep_score(&mut round, cx.host);
            self.round = Some(round);
        }
        Flow::Stay
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        if let Some(exercise) = finished(&mut self.making) {
            self.round = Some(Round {
                position: exercise.position,
                quiz: Quiz::new(exercise),
                is_answer_noted: false,
                is_solve_noted: false,
                news: String::new(),
            });
        }
        self.quiz().into_iter().for_each(|quiz| quiz.tick(cx));
        Flow::Stay
    }
}

impl Screen for PracticeScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        match self.practice {
            Practice::Mistakes => {
                Heading::new("Your mistakes", format!("{} to go today", self.due))
            }
            Practice::Puzzles(_) => {
                let [grade, hardest] = [self.grade, Grade::HARDEST].map(Grade::number);
                Heading::new("Othello puzzle", format!("Grade {grade} of {hardest}"))
            }
        }
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        self.round
            .as_ref()
            .map_or_else(|| Controls::of_game(KIND, []), |round| round.quiz.controls())
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => self.quiz().into_iter().for_each(|quiz| quiz.point(item)),
            Event::Typed(text) => return self.submit(text, cx),
            Event::Tick => return self.tick(cx),
            Event::Hurry => self.quiz().into_iter().for_each(Quiz::skip_animations),
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.round.as_ref()?.quiz.wake_at(now)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(round) = &self.round else {
            let text = if self.making.is_some() {
                "Finding a position…"
            } else {
                "No mistakes are due today."
            };
            return canvas.centered(middle(area, area.width, 1), text, canvas.look.dim());
        };
        let (title, afterwards) = match self.practice {
            Practice::Mistakes if self.is_last_round() => ("From one of your games", "Finish"),
            Practice::Mistakes => ("From one of your games", "Next"),
            Practice::Puzzles(theme) => {
                let lesson = theme.and_then(course::lesson);
                (lesson.map_or("Any theme", |lesson| &lesson.title), "Next puzzle")
            }
        };
        let frame = Frame { title: title.to_owned(), afterwards, news: round.news.clone() };
        round.quiz.draw(&frame, area, scene, canvas);
    }
}
