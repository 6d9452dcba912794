//! The screen of the player's own mistakes, of graded puzzles and of a lesson's practice.

use std::time::Instant;

use ratatui::layout::Rect;

use super::quiz::{Frame, Quiz};
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::learning::attempt::Attempt;
use crate::games::othello::learning::course::{self, Exercise};
use crate::games::othello::learning::practice::{Practice, Round};
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::screens::questions;
use crate::games::othello::screens::words;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::tui::canvas::{Canvas, middle};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};

const NONE_DUE: &str = "No mistakes are due today.";

pub struct PracticeScreen {
    round: Round,
    making: Option<Job<Exercise>>,
    quiz: Option<Quiz>,
}

impl PracticeScreen {
    pub fn new(practice: Practice, cx: &mut Context<'_>) -> Self {
        let round = Round::new(practice, cx.host);
        let making = round.make_exercise(cx.session.tools::<OthelloPlay>(), cx.host);
        Self { round, making, quiz: None }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let Some(quiz) = &mut self.quiz else { return Flow::Stay };
        if quiz.is_solved() && action == Action::Confirm {
            if self.round.is_last() {
                return Flow::Back;
            }
            *self = Self::new(self.round.practice, cx);
            return Flow::Stay;
        }
        let flow = quiz.act(action, cx);
        self.round.keep_score(quiz.attempt(), cx.host);
        flow
    }

    fn submit(&mut self, text: &str, cx: &mut Context<'_>) {
        if let Some(quiz) = &mut self.quiz {
            quiz.submit(text, cx);
            self.round.keep_score(quiz.attempt(), cx.host);
        }
    }

    fn frame(&self) -> Frame<'static> {
        let (title, afterwards) = match self.round.practice {
            Practice::Mistakes if self.round.is_last() => ("From one of your games", "Finish"),
            Practice::Mistakes => ("From one of your games", "Next"),
            Practice::Lesson(_) => ("A fresh position", "Another one"),
            Practice::Puzzles(theme) => {
                let lesson = theme.and_then(course::lesson);
                (lesson.map_or("Any theme", |lesson| &lesson.title), "Next puzzle")
            }
        };
        Frame { title: title.to_owned(), afterwards, news: self.round.news().to_owned() }
    }

    fn tick(&mut self, cx: &Context<'_>) {
        if let Some(exercise) = finished(&mut self.making) {
            self.quiz = Some(Quiz::new(Attempt::new(exercise)));
        }
        if let Some(quiz) = &mut self.quiz {
            quiz.tick(cx);
        }
    }
}

impl Narrator for PracticeScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        match &self.quiz {
            Some(quiz) => quiz.narrate(&self.frame(), scene),
            None if self.making.is_some() => Narration::busy(),
            None => Narration::page([NONE_DUE.to_owned()]),
        }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_>) -> Option<Flow> {
        let game = self.quiz.as_ref()?.game();
        questions::hear(self, &game, line, cx)
    }
}

impl Screen for PracticeScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let (title, status) = match self.round.practice {
            Practice::Mistakes => ("Your mistakes", format!("{} to go today", self.round.due)),
            Practice::Lesson(topic) => {
                (course::lesson(topic).map_or("", |lesson| &lesson.title), "Practice".to_owned())
            }
            Practice::Puzzles(_) => {
                let [grade, hardest] = [self.round.grade, Grade::HARDEST].map(Grade::number);
                ("Othello puzzle", format!("Your grade: {grade} of {hardest}"))
            }
        };
        Heading::new(title, words::whose(scene, &status))
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        self.quiz.as_ref().map_or_else(|| Controls::of_game(KIND, []), |quiz| quiz.controls(scene))
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => self.quiz.iter_mut().for_each(|quiz| quiz.point(item)),
            Event::Typed(text) => self.submit(text, cx),
            Event::Tick => self.tick(cx),
            Event::Hurry => self.quiz.iter_mut().for_each(Quiz::skip_animations),
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.quiz.as_ref()?.wake_at(now)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(quiz) = &self.quiz else {
            let text = if self.making.is_some() { "Finding a position…" } else { NONE_DUE };
            return canvas.centered(middle(area, area.width, 1), text, canvas.look.dim());
        };
        quiz.draw(&self.frame(), area, scene, canvas);
    }
}
