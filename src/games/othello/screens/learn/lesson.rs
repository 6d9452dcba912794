//! A lesson of the course: its demonstration and its exercises, which lead on to its practice.

use std::time::Instant;

use ratatui::layout::Rect;

use super::practice::PracticeScreen;
use super::quiz::{Frame, Quiz};
use super::slides::{self, Slides};
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course::{self, Lesson};
use crate::games::othello::learning::lesson_run::LessonRun;
use crate::games::othello::learning::practice::Practice;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::questions;
use crate::games::othello::screens::words;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};

pub struct LessonScreen {
    run: LessonRun,
    slides: Slides,
    /// None during the demonstration.
    quiz: Option<Quiz>,
    /// It takes over after the last exercise.
    practice: Option<PracticeScreen>,
}

impl LessonScreen {
    pub fn open(topic: Topic, host: &Host) -> Flow {
        course::lesson(topic).map_or(Flow::Stay, |lesson| Flow::open(Self::new(lesson, host)))
    }

    fn new(lesson: &'static Lesson, host: &Host) -> Self {
        Self {
            run: LessonRun::new(lesson, Progress::of(host)),
            slides: Slides::new(lesson.demonstration.clone()),
            quiz: None,
            practice: None,
        }
    }

    /// The lesson to go on with, once this one's exercises are done.
    fn next(&self, host: Option<&Host>) -> Option<&'static Lesson> {
        let is_done =
            self.run.is_at_last_exercise() && self.quiz.as_ref().is_some_and(Quiz::is_solved);
        let progress = Progress::of(host);
        if is_done { course::lesson(progress.lesson_for(progress.habit())?) } else { None }
    }

    fn ask(&mut self, cx: &mut Context<'_>) -> Flow {
        let Some(attempt) = self.run.attempt() else {
            let practice = Practice::Lesson(self.run.lesson.topic);
            self.practice = Some(PracticeScreen::new(practice, cx));
            return Flow::Stay;
        };
        self.quiz = Some(Quiz::new(attempt));
        Flow::Stay
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        match &mut self.quiz {
            Some(quiz) if quiz.is_solved() && action == Action::Confirm => {
                self.run.move_on();
                self.ask(cx)
            }
            Some(quiz) => quiz.act(action, cx),
            None if self.slides.step(action, cx) => self.ask(cx),
            None => Flow::Stay,
        }
    }

    fn frame(&self) -> Frame<'static> {
        let title =
            format!("Exercise {} of {}", self.run.number(), self.run.lesson.exercises.len());
        if self.run.is_at_last_exercise() {
            let news =
                format!("Lesson done! The habit to take with you:\n{}", self.run.lesson.habit);
            Frame { title, afterwards: "Practise on fresh positions", news }
        } else {
            Frame { title, afterwards: "Next exercise", news: String::new() }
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

impl Narrator for LessonScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let mut narration = match (&self.practice, &self.quiz) {
            (Some(practice), _) => practice.narrate(scene),
            (None, Some(quiz)) => quiz.narrate(&self.frame(), scene),
            (None, None) => self.slides.narrate(),
        };
        // The next lesson opens on the same screen.
        let lesson = self.run.lesson;
        narration.changes.push(format!("Lesson {}: {}.", lesson.topic.number(), lesson.title));
        narration.phrases.push(phrase(&["next lesson"], Action::NextUp, "goes on to it"));
        if self.next(scene.host).is_some() && self.practice.is_none() {
            narration.cue += " Or type next lesson.";
        }
        narration
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_>) -> Option<Flow> {
        match (&mut self.practice, self.quiz.as_ref().map(Quiz::game)) {
            (Some(practice), _) => practice.hear(line, cx),
            (None, Some(game)) => questions::hear(self, &game, line, cx),
            (None, None) => questions::answer(line, &self.slides.game()).map(narration::answer),
        }
    }
}

impl Screen for LessonScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        if let Some(practice) = &self.practice {
            return practice.heading(scene);
        }
        let number = self.run.lesson.topic.number();
        Heading::new(&self.run.lesson.title, words::whose(scene, &format!("Lesson {number}")))
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let mut controls = match (&self.practice, &self.quiz) {
            (Some(practice), _) => practice.controls(scene),
            (None, Some(quiz)) => quiz.controls(scene),
            (None, None) => Controls::of_game(KIND, slides::KEYS),
        };
        if self.next(scene.host).is_some() {
            let next = bind(&[Action::NextUp], "next lesson", "Go on to the next lesson");
            controls.bindings.insert(controls.bindings.len().min(1), next);
        }
        controls
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        if let (Event::Action(Action::NextUp), Some(next)) = (event, self.next(Some(cx.host))) {
            *self = Self::new(next, cx.host);
            return Flow::Stay;
        }
        if let Some(practice) = &mut self.practice {
            return practice.handle(event, cx);
        }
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
        if let Some(practice) = &self.practice {
            return practice.wake_at(now);
        }
        match &self.quiz {
            Some(quiz) => quiz.wake_at(now),
            None => self.slides.flip.map(|flip| flip.next_frame(now)),
        }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        if let Some(practice) = &self.practice {
            return practice.draw(area, scene, canvas);
        }
        let Some(quiz) = &self.quiz else {
            return self.slides.draw(area, canvas);
        };
        quiz.draw(&self.frame(), area, scene, canvas);
    }
}
