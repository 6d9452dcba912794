//! Plays reasons out on a board of its own, over the screen that gave them.

use std::time::Instant;

use ratatui::layout::Rect;

use super::playback::Playback;
use super::sheet::Sheet;
use crate::games::othello::actions;
use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board::{Board, Rotation};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::words;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator, Phrase, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, bind};
use crate::tui::widgets::message::Message;

pub const WATCH: Binding =
    bind(&[actions::WATCH], "watch", "Watch the reason play out on the board");

pub const WHY: Phrase = phrase(&["why"], actions::WATCH, "the moves that bear the reason out");

pub struct ReasonScreen {
    /// Never empty.
    reasons: Vec<Reason>,
    current: usize,
    playback: Playback,
    rotation: Rotation,
}

impl ReasonScreen {
    /// Does nothing without a reason.
    pub fn open(reasons: &[Reason], rotation: Rotation, cx: &Context<'_, impl Access>) -> Flow {
        let Some(first) = reasons.first() else { return Flow::Stay };
        let playback = Playback::new(first.demonstration.clone(), 0, cx);
        Flow::show(Self { reasons: reasons.to_vec(), current: 0, playback, rotation })
    }

    const fn is_last(&self) -> bool {
        self.current + 1 == self.reasons.len()
    }

    fn play(&mut self, index: usize, cx: &Context<'_, impl Access>) -> Flow {
        let Some(reason) = self.reasons.get(index) else { return Flow::Back };
        self.playback = Playback::new(reason.demonstration.clone(), 0, cx);
        self.current = index;
        Flow::Stay
    }
}

impl<A> Narrator<A> for ReasonScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let mut vocabulary = words::vocabulary(scene);
        let told = self.reasons.iter().map(|Reason { text, demonstration, .. }| {
            format!("{} {}", vocabulary.explain(text), demonstration.in_words())
        });
        Narration { opening: "The reasons, played out.".to_owned(), ..Narration::page(told) }
    }
}

impl<A: Access> Screen<A> for ReasonScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("The reason, played out", "Your own board stays as it was")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let onward = if self.is_last() { "done" } else { "next reason" };
        let bindings = [
            bind(&[Action::Confirm], onward, "Go on"),
            bind(LEFT_RIGHT, "step", "Step back or forward through the moves"),
            bind(&[actions::WATCH], "again", "Watch it again"),
        ];
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(Action::Confirm) => return self.play(self.current + 1, cx),
            Event::Action(actions::WATCH) => return self.play(self.current, cx),
            Event::Action(Action::Left) => self.playback.step(-1),
            Event::Action(Action::Right) => self.playback.step(1),
            Event::Tick => self.playback.tick(cx),
            Event::Hurry => self.playback.flip = None,
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.playback.wake_at(now)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let places = Places::within(area, Words::Many, canvas);
        let board = Board { rotation: self.rotation, ..self.playback.board() };
        board.draw(places.board, canvas);
        let text = words::vocabulary(scene).explain(&self.reasons[self.current].text);
        let arrival = match board.lit.len() {
            _ if !self.playback.is_at_end() => "",
            0 => "There it is.",
            1 => "There it is: see the marked square.",
            _ => "There it is: see the marked squares.",
        };
        Sheet {
            position: board.position,
            title: &format!("Reason {} of {}", self.current + 1, self.reasons.len()),
            paragraphs: vec![(text, look.text())],
            button: Some(if self.is_last() { "Done" } else { "Next reason" }),
            message: &Message::default(),
            footnotes: vec![
                (self.playback.moves_told(), look.text()),
                (arrival.to_owned(), look.good()),
            ],
        }
        .draw(&places, canvas);
    }
}
