//! A lesson of the course: its demonstration, and then its exercises.

use std::time::Instant;

use ratatui::layout::Rect;

use super::quiz::{Frame, Quiz};
use super::slides::{self, Slides};
use crate::games::othello::learning::course::Lesson;
use crate::games::othello::learning::progress::{Progress, Step};
use crate::games::othello::learning::progress_file;
use crate::games::othello::play::KIND;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};

pub struct LessonScreen {
    lesson: &'static Lesson,

    slides: Slides,
    /// The index of the exercise that is being asked, or will be after the demonstration.
    exercise: usize,
    quiz: Option<Quiz>,
}

impl LessonScreen {
    /// An unfinished lesson goes on with its first unsolved exercise.
    pub fn new(lesson: &'static Lesson, host: &Host) -> Self {
        let exercise =
            if Progress::of(host).has_done(lesson) { 0 } else { Progress::of(host).solved(lesson) };
        Self { lesson, slides: Slides::new(lesson.demonstration.clone()), exercise, quiz: None }
    }

    const fn is_last_exercise(&self) -> bool {
        self.exercise + 1 >= self.lesson.exercises.len()
    }

    fn ask(&mut self) -> Flow {
        let Some(exercise) = self.lesson.exercises.get(self.exercise) else { return Flow::Back };
        self.quiz = Some(Quiz::new(exercise.clone()));
        Flow::Stay
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        match &mut self.quiz {
            Some(quiz) if quiz.is_solved() && action == Action::Confirm => {
                self.exercise += 1;
                self.ask()
            }
            Some(quiz) => quiz.act(action, cx),
            None if self.slides.step(action, cx) => self.ask(),
            None => Flow::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        self.slides.flip.take_if(|flip| flip.is_over(cx.now()));
        let Some(quiz) = &mut self.quiz else { return Flow::Stay };
        quiz.tick(cx);
        if quiz.is_solved() && Progress::of(&*cx.host).solved(self.lesson) <= self.exercise {
            progress_file::note(Step::Lesson(self.lesson.topic, self.exercise + 1), cx.host);
            if self.is_last_exercise() {
                cx.celebrate();
            }
        }
        Flow::Stay
    }
}

impl Screen for LessonScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(&self.lesson.title, format!("Lesson {}", self.lesson.number()))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        self.quiz.as_ref().map_or_else(|| Controls::of_game(KIND, slides::KEYS), Quiz::controls)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => self.quiz.iter_mut().for_each(|quiz| quiz.point(item)),
            Event::Typed(text) => self.quiz.iter_mut().for_each(|quiz| quiz.submit(text, cx)),
            Event::Tick => return self.tick(cx),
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
        let title = format!("Exercise {} of {}", self.exercise + 1, self.lesson.exercises.len());
        let frame = if self.is_last_exercise() {
            let news = format!("Lesson done! The habit to take with you:\n{}", self.lesson.habit);
            Frame { title, afterwards: "Finish", news }
        } else {
            Frame { title, afterwards: "Next exercise", news: String::new() }
        };
        quiz.draw(&frame, area, scene, canvas);
    }
}
