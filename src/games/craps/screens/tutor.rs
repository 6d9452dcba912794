//! The guided first visit to the casino table.

use std::time::Instant;

use itertools::join;
use ratatui::layout::Rect;

use super::layout::Spot;
use super::rail::{Intent, Rail};
use super::room::TEXT_ROWS;
use super::{coach, keys, news, strips};
use crate::games::craps::actions;
use crate::games::craps::play::tutor::{SEAT, Step, Tutor};
use crate::games::craps::play::{self, CRAPS, Command};
use crate::rules::craps::Settlement;
use crate::rules::money::Money;
use crate::session::host::Host;
use crate::store::keys::{Action, COMMON_KEYS};
use crate::tui::canvas::{Canvas, below, top};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, Screen};
use crate::tui::widgets::message::Message;

const NOT_NOW: &str = "not just now: the next step is below";

pub struct TutorScreen {
    tutor: Tutor,
    rail: Rail,
}

impl TutorScreen {
    pub fn new(host: &Host) -> Self {
        let tutor = Tutor::new(host.setup.players.name(0));
        let mut rail = Rail::new(tutor.play());
        // The step says which call to make, and no other is taken.
        rail.suggests_calls = false;
        Self { tutor, rail }
    }

    fn act(&mut self, action: Action, cx: &Context<'_>) -> Flow {
        let wants_no_call = self.tutor.step().is_some_and(|step| step.call.is_none());
        let intent = match action {
            Action::Confirm
                if wants_no_call && self.tutor.step().and_then(Step::roll).is_none() =>
            {
                let (place, _) = self.tutor.place();
                self.tutor.advance();
                return self.after_step(place);
            }
            Action::Confirm if wants_no_call => Intent::Command(Command::Roll),
            _ => self.rail.act(action, self.tutor.play(), cx.personal),
        };
        self.carry_out(intent, cx)
    }

    fn carry_out(&mut self, intent: Intent, cx: &Context<'_>) -> Flow {
        let Some(step) = self.tutor.step() else { return Flow::Back };
        let (place, _) = self.tutor.place();
        match intent {
            Intent::Flow(flow) => return flow,
            Intent::Command(Command::Roll) if step.roll().is_some() => {
                self.rail.message = Message::default();
                self.tutor.advance().inspect(|event| self.rail.room.observe(event, cx));
            }
            Intent::Command(Command::Orders(orders)) if self.tutor.try_orders(&orders) => {
                self.rail.room.observe(&play::Event::Ordered(SEAT), cx);
                self.rail.message =
                    Message::news(coach::told(&self.tutor.play().table(SEAT), &orders));
            }
            Intent::Command(Command::Undo) if self.tutor.undo() => {
                self.rail.report(&Command::Undo, self.tutor.play());
            }
            Intent::Command(_) => {
                self.rail.message = Message::complaint(NOT_NOW);
            }
        }
        self.after_step(place)
    }

    /// Puts the cursor where a new step wants it.
    fn after_step(&mut self, earlier: usize) -> Flow {
        let Some(step) = self.tutor.step() else { return Flow::Back };
        if self.tutor.place().0 != earlier
            && let Some(bet) = step.spot()
        {
            self.rail.go_to(Spot::Bet(bet));
        }
        Flow::Stay
    }

    /// What the last order or roll did.
    fn draw_news(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (play, room) = (self.tutor.play(), &self.rail.room);
        if self.rail.message.is_complaint() && self.rail.message.height(area.width) > area.height {
            Message::complaint(NOT_NOW).draw(area, canvas);
        } else if !self.rail.message.is_empty() {
            self.rail.message.draw(area, canvas);
        } else if Settlement::total(play.table(SEAT).settlements()) == Money::ZERO
            || room.is_tumbling()
        {
            canvas.lines(area, room.call(play, area.width, canvas));
        } else {
            let results =
                join(room.results(play, None).iter().map(|result| format!("{result}.")), " ");
            let total = play.throws().last().map_or(0, |throw| throw.roll.total());
            news::draw(&format!("Rolled {total}. {results}"), area, canvas.look.accent(), canvas);
        }
    }
}

/// The step's text, with the player's own keys in it.
fn with_keys(step: &Step, canvas: &Canvas<'_>) -> String {
    COMMON_KEYS.iter().chain(actions::KEYS).fold(step.text.clone(), |text, default| {
        text.replace(&format!("{{{}}}", default.name), &canvas.key(default.action))
    })
}

impl Screen for TutorScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let (place, steps) = self.tutor.place();
        let table = self.rail.room.seen(self.tutor.play());
        let topic = self.tutor.step().map_or("", |step| &step.topic);
        let place = format!("{} of {steps}", place.min(steps));
        let status = if self.rail.room.is_narrow() {
            place
        } else {
            format!("Step {place}   Bankroll {}", table.bankroll())
        };
        Heading::new(format!("First visit: {topic}"), status)
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let quiet = |binding: Binding| match binding.actions {
            [Action::Coach | actions::UNDO | Action::Less | actions::CHIP] => {
                Binding { label: "", ..binding }
            }
            _ => binding,
        };
        let bindings = keys::all(self.rail.room.is_narrow(), self.tutor.play());
        Controls::of_game(CRAPS, bindings.into_iter().map(quiet).collect::<Vec<_>>())
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(text) => {
                let intent = self.rail.submit(text, self.tutor.play());
                let flow = self.carry_out(intent, cx);
                return self.rail.after_typing(flow);
            }
            Event::Point(item) => self.rail.point(item),
            Event::Tick => {
                if self.rail.room.tick(self.tutor.play(), cx) {
                    cx.celebrate();
                }
            }
            Event::Hurry => self.rail.room.skip_animations(),
            Event::Agreed | Event::Pasted(_) | Event::Game(_) | Event::Covered => {}
        }
        Flow::Stay
    }

    fn preview(&self, typed: &str, _scene: Scene<'_>) -> Option<Message> {
        self.rail.preview(typed, self.tutor.play())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.rail.room.wake_at(now)
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let (text_rows, news_rows) = if canvas.is_narrow() { (8, 2) } else { (TEXT_ROWS + 1, 1) };
        let mut text = self.rail.draw_table(self.tutor.play(), text_rows, true, area, canvas).text;
        if text.height > TEXT_ROWS && !canvas.is_narrow() {
            let rest = strips::draw_rail(text, 1, canvas);
            strips::draw_last_rolls(self.tutor.play(), &self.rail.room, text, canvas);
            text = rest;
        }
        self.draw_news(top(text, news_rows), canvas);
        if !self.rail.room.is_tumbling()
            && let Some(step) = self.tutor.step()
        {
            canvas.paragraph(below(text, news_rows), &with_keys(step, canvas), canvas.look.text());
        }
    }
}
