//! A lesson of the course: its demonstration, and then its exercises.

use std::time::Instant;

use ratatui::layout::Rect;

use super::quiz::{Frame, Quiz};
use super::slides::{self, Slides};
use crate::games::othello::learning::course::Lesson;
use crate::games::othello::learning::lesson_run::LessonRun;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::play::KIND;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};

pub struct LessonScreen {
    run: LessonRun,
    slides: Slides,
    /// None during the demonstration.
    quiz: Option<Quiz>,
}

impl LessonScreen {
    pub fn new(lesson: &'static Lesson, host: &Host) -> Self {
        Self {
            run: LessonRun::new(lesson, Progress::of(host)),
            slides: Slides::new(lesson.demonstration.clone()),
            quiz: None,
        }
    }

    fn ask(&mut self) -> Flow {
        let Some(attempt) = self.run.attempt() else { return Flow::Back };
        self.quiz = Some(Quiz::new(attempt));
        Flow::Stay
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        match &mut self.quiz {
            Some(quiz) if quiz.is_solved() && action == Action::Confirm => {
                self.run.move_on();
                self.ask()
            }
            Some(quiz) => quiz.act(action, cx),
            None if self.slides.step(action, cx) => self.ask(),
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        self.slides.flip.take_if(|flip| flip.is_over(cx.now()));
        let Some(quiz) = &mut self.quiz else { return };
        quiz.tick(cx);
        if self.run.keep_score(quiz.attempt(), cx.host) {
            cx.celebrate();
        }
    }
}

impl Screen for LessonScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(&self.run.lesson.title, format!("Lesson {}", self.run.lesson.number()))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        self.quiz.as_ref().map_or_else(|| Controls::of_game(KIND, slides::KEYS), Quiz::controls)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => self.quiz.iter_mut().for_each(|quiz| quiz.point(item)),
            Event::Typed(text) => self.quiz.iter_mut().for_each(|quiz| quiz.submit(text, cx)),
            Event::Tick => self.tick(cx),
            Event::Hurry => {
                self.slides.flip = None;
                self.quiz.iter_mut().for_each(Quiz::skip_animations);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        match &self.quiz {
            Some(quiz) => quiz.wake_at(now),
            None => self.slides.flip.map(|flip| flip.next_frame(now)),
        }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(quiz) = &self.quiz else {
            return self.slides.draw("Demonstration", "Try it yourself", area, canvas);
        };
        let title =
            format!("Exercise {} of {}", self.run.number(), self.run.lesson.exercises.len());
        let frame = if self.run.is_at_last_exercise() {
            let news =
                format!("Lesson done! The habit to take with you:\n{}", self.run.lesson.habit);
            Frame { title, afterwards: "Finish", news }
        } else {
            Frame { title, afterwards: "Next exercise", news: String::new() }
        };
        quiz.draw(&frame, area, scene, canvas);
    }
}
