//! The moments that decided a game, each on its board, and then the finest move and the habit to work on.

use std::time::Instant;

use ratatui::layout::Rect;

use super::lesson::LessonScreen;
use super::reason::{ReasonScreen, WATCH};
use super::slides::{self, Slides};
use crate::games::othello::coaching::findability::Findability;
use crate::games::othello::coaching::reasons::{self, Reason, Vocabulary};
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::coaching::summary::{self, Moment};
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::course::{self, Slide};
use crate::games::othello::naming::{self, Called};
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board::Rotation;
use crate::games::othello::screens::panels::Places;
use crate::games::othello::screens::words;
use crate::games::othello::{actions, chance_words};
use crate::rules::othello::{ByColor, Color, Game, Squares};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};

pub struct SummaryScreen {
    slides: Slides,
    /// Those of the first slides, which show the mistakes.
    findabilities: Vec<Option<Findability>>,
    /// Those of the same slides.
    reasons: Vec<Vec<Reason>>,
    habit: Option<Topic>,
}

fn slide_after(line: &Game, lit: Squares, text: String) -> Slide {
    Slide { position: line.position(), last: line.moves().last().copied(), lit, text }
}

fn moment_slide(
    Moment { number, critique }: &Moment,
    sides: &ByColor<Called>,
    mut vocabulary: Vocabulary,
) -> Slide {
    let judged = &critique.judgement;
    let (text, lit) = reasons::told(&critique.reasons);
    let text = naming::with_names(&vocabulary.explain(&text), sides);
    let text = format!(
        "Move {number}: {} {} cost {}. Better was {}.\n\n{text}",
        sides[judged.color].whose(),
        judged.played,
        words::cost(judged),
        judged.best
    );
    slide_after(&critique.played_line.truncated(1), lit, text)
}

fn praise_slide(Moment { number, critique }: &Moment, sides: &ByColor<Called>) -> Option<Slide> {
    let judged = &critique.judgement;
    let text = format!(
        "Move {number}: {} {} was a fine move.\n\n{}",
        sides[judged.color].whose(),
        judged.played,
        chance_words::findability(critique.findability?)
    );
    Some(slide_after(&critique.played_line.truncated(1), Squares::default(), text))
}

fn habit_slide(topic: Topic, example: &Moment, sides: &ByColor<Called>) -> Option<Slide> {
    let lesson = course::lesson(topic)?;
    let Moment { number, critique } = example;
    let text = format!(
        "{} habit to work on: {}\n\nNothing else cost as many discs in this game. Move {number} is an example, and the lesson \"{}\" has more.",
        sides[critique.judgement.color].whose_first(),
        lesson.habit,
        lesson.title
    );
    Some(slide_after(&critique.played_line.truncated(1), reasons::told(&critique.reasons).1, text))
}

impl SummaryScreen {
    pub fn new(
        game: &Game,
        sides: &ByColor<Called>,
        critiques: &[Critique],
        pupil: Color,
        vocabulary: &Vocabulary,
    ) -> Self {
        let moments = summary::turning_points(critiques);
        let mut slides: Vec<Slide> =
            moments.iter().map(|moment| moment_slide(moment, sides, vocabulary.clone())).collect();
        if slides.is_empty() {
            let text = "Neither side made a real mistake.".to_owned();
            slides.push(slide_after(game, Squares::default(), text));
        }
        let finest = summary::finest_move(critiques, pupil);
        slides.extend(finest.and_then(|finest| praise_slide(&finest, sides)));
        let habit = summary::habit(critiques, pupil);
        slides.extend(
            habit.as_ref().and_then(|(topic, example)| habit_slide(*topic, example, sides)),
        );
        Self {
            slides: Slides::new(slides),
            findabilities: moments.iter().map(|moment| moment.critique.findability).collect(),
            reasons: moments.iter().map(|moment| moment.critique.reasons.clone()).collect(),
            habit: habit.map(|(topic, _)| topic),
        }
    }

    fn reasons(&self) -> &[Reason] {
        self.reasons.get(self.slides.shown()).map_or(&[], Vec::as_slice)
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        match self.habit.and_then(course::lesson) {
            Some(lesson) if action == Action::Coach => cx
                .host
                .machine()
                .map_or_else(Flow::host_only, |host| Flow::open(LessonScreen::new(lesson, host))),
            _ if action == actions::WATCH => {
                ReasonScreen::open(self.reasons(), Rotation::default(), cx)
            }
            _ if self.slides.step(action, cx) && action == Action::Confirm => Flow::Back,
            _ => Flow::Stay,
        }
    }
}

impl<A: Access> Screen<A> for SummaryScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Summary", "What decided the game")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let lesson = bind(&[Action::Coach], "lesson", "Take the lesson on the habit to work on");
        let mut bindings = slides::KEYS.to_vec();
        if !self.reasons().is_empty() {
            bindings.push(WATCH);
        }
        if self.habit.is_some() {
            bindings.push(lesson);
        }
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Tick => {
                self.slides.flip.take_if(|flip| flip.is_over(cx.now()));
            }
            Event::Hurry => self.slides.flip = None,
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.slides.flip.map(|flip| flip.next_frame(now))
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        self.slides.draw("The game in brief", "Done", area, canvas);
        // Below the board, since two reasons can fill the side.
        if let Some(&Some(findability)) = self.findabilities.get(self.slides.shown()) {
            let place = below(Places::within(area).messages, 1);
            canvas.paragraph(place, &chance_words::findability(findability), canvas.look.accent());
        }
    }
}
