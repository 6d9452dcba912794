//! Strategies at the table, step by step or fast, with the reason for each bet. Nothing is saved.

use std::time::{Duration, Instant};

use itertools::join;
use ratatui::layout::Rect;

use super::room::{Room, TEXT_ROWS, Wants};
use super::session::SessionPage;
use super::{coach, news, pages, strips, visit};
use crate::games::craps::actions;
use crate::games::craps::play::{self, CRAPS, CrapsPlay};
use crate::games::craps::systems::Strategy;
use crate::session::host::Host;
use crate::session::{Play, Seat, SeatId, Stage};
use crate::store::keys::Action;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, wrapped};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form;

/// How long each step stays in view in fast play.
const FAST: Duration = Duration::from_millis(250);

pub struct WatchScreen {
    play: CrapsPlay,
    room: Room,
    /// The strategies that this table takes, for one seat to turn through.
    others: Vec<Strategy>,
    next_step_at: Option<Instant>,
}

impl WatchScreen {
    pub fn open(play: CrapsPlay, host: &Host) -> Flow {
        visit::with_strategies(host, |others, _, host| Flow::open(Self::new(play, others, host)))
    }

    fn new(mut play: CrapsPlay, mut others: Vec<Strategy>, host: &mut Host) -> Self {
        others.retain(|strategy| strategy.check_table(play.rules()).is_ok());
        play.set_dice(host.dice.split_off());
        Self { play, room: Room::new(SeatId::FIRST), others, next_step_at: None }
    }

    fn is_over(&self) -> bool {
        self.play.stage() == Stage::Over
    }

    fn description(&self) -> String {
        let strategy = self.play.seat(self.room.seat).style();
        strategy.map(|strategy| strategy.description_at(self.play.rules())).unwrap_or_default()
    }

    fn has_bet(&self) -> bool {
        self.play.explanations(self.room.seat).is_some()
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let was_fast = self.next_step_at.take().is_some();
        let seat = self.room.seat;
        match action {
            actions::FAST => self.next_step_at = (!was_fast).then(|| cx.now()),
            Action::Left | Action::Right => self.turn_to_another(action, cx.host),
            actions::NEXT_SEAT => self.room.seat = visit::next_seat(&self.play, seat),
            actions::SESSION => return SessionPage::show(&self.play, seat),
            Action::Save => return visit::export(&self.play, seat),
            actions::BETS => {
                let description = self.description();
                let reasons = self.explanations().into_iter().map(|line| format!("\n {line}"));
                let section = format!("# The system\n {description}{}\n\n", join(reasons, ""));
                return pages::bets(&self.play, &self.room, &section);
            }
            _ => self.step(cx),
        }
        Flow::Stay
    }

    fn tick(&mut self, cx: &Context<'_>) {
        if self.next_step_at.is_some_and(|due| cx.now() >= due) {
            self.next_step_at = Some(cx.now() + FAST);
            self.step(cx);
            self.room.skip_animations();
        }
        self.room.tick(&self.play, cx);
    }

    /// Makes the bets, or rolls if they have been made or there are none to show.
    fn step(&mut self, cx: &Context<'_>) {
        if self.is_over() {
            self.next_step_at = None;
            return;
        }
        let had_bet = self.has_bet();
        self.play.let_strategies_bet();
        let is_news = !had_bet
            && self.play.explanations(self.room.seat).is_some_and(|orders| !orders.is_empty());
        let event =
            if is_news { play::Event::Ordered(self.room.seat) } else { self.play.roll(None) };
        self.room.observe(&event, cx);
    }

    fn turn_to_another(&mut self, action: Action, host: &mut Host) {
        let names: Vec<&str> = self.others.iter().map(|strategy| strategy.name.as_str()).collect();
        let current = self.play.seat(SeatId::FIRST).style().map_or("", |strategy| &strategy.name);
        let name = form::cycled(&names, &current, action);
        let Some(strategy) = self.others.iter().find(|strategy| strategy.name == name) else {
            return;
        };
        let seat = Seat::computer(name.into(), strategy.clone());
        self.play = CrapsPlay::seating(
            vec![seat],
            *self.play.rules(),
            self.play.ledger(SeatId::FIRST).opening(),
        );
        self.play.set_dice(host.dice.split_off());
        self.room = Room::new(SeatId::FIRST);
    }

    fn explanations(&self) -> Vec<String> {
        let all = self.play.explanations(self.room.seat).unwrap_or_default();
        coach::explained(&self.play.table(self.room.seat), all)
    }

    fn draw_text(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let description = self.description();
        if self.has_bet() {
            let explanations = self.explanations();
            let fits =
                |text: &String| wrapped(text, area.width, u16::MAX).len() <= area.height.into();
            let text = Some(join(&explanations, "\n"))
                .filter(fits)
                .unwrap_or_else(|| join(&explanations, " "));
            if canvas.is_narrow() {
                news::draw(&text, area, look.text(), canvas);
            } else {
                canvas.paragraph(area, &text, look.text());
            }
        } else if self.play.throws().is_empty() {
            let rest = canvas.paragraph(area, &description, look.text());
            let advice = format!(
                "Press {} for each step, or {} to let it run.",
                canvas.key(Action::Confirm),
                canvas.key(actions::FAST)
            );
            canvas.paragraph(rest, &advice, look.dim());
        } else {
            let rest = self.room.draw_roll(&self.play, None, area, canvas);
            if self.play.is_out(self.room.seat) && !self.room.is_tumbling() {
                let (rolls, net) = (
                    counted(self.play.throws().len(), "roll"),
                    self.play.net(self.room.seat).signed(),
                );
                canvas.paragraph(
                    rest,
                    &format!("It has stopped betting, at {net} after {rolls}."),
                    look.accent(),
                );
            }
        }
    }
}

impl Screen for WatchScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        self.room.heading(self.play.seat(self.room.seat).name.as_str(), &self.play)
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let bindings = [
            bind(&[Action::Confirm], "step", "Make the next bets, or roll"),
            bind(
                &[actions::FAST],
                if self.next_step_at.is_some() { "stop" } else { "fast" },
                "Play on fast, or stop",
            ),
            match self.play.seats().len() {
                1 => bind(LEFT_RIGHT, "strategy", "Watch another strategy"),
                _ => bind(&[actions::NEXT_SEAT], "next seat", "Go to the next seat's chips"),
            },
            bind(&[actions::BETS], "details", "Read the reasons, the results and the bets in full"),
            visit::SESSION_KEY,
            bind(&[actions::ROLL], "", "Make the next bets, or roll"),
            visit::SAVE_KEY,
        ];
        Controls::of_game(CRAPS, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(seat)) => {
                self.room.seat = SeatId(seat.min(self.play.seats().len() - 1));
            }
            Event::Tick => self.tick(cx),
            Event::Hurry => self.room.skip_animations(),
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.room.wake_at(now).or(self.next_step_at)
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rail_rows = strips::rows_of_seats(&self.play, canvas).max(1);
        let text_rows = rail_rows + if canvas.is_narrow() { 7 } else { TEXT_ROWS + 2 };
        let text =
            self.room.draw(&self.play, Wants { text_rows, ..Wants::default() }, area, canvas).text;
        let words = strips::draw_rail(text, rail_rows, canvas);
        if self.play.seats().len() > 1 {
            strips::draw_seats(&self.play, &self.room, text, canvas);
        } else {
            let rolls = self.play.throws().len() - usize::from(self.room.is_tumbling());
            canvas.put(
                text.x,
                text.y,
                &format!("Watching: {}", counted(rolls, "roll")),
                canvas.look.inks.rail.style(),
            );
            strips::draw_last_rolls(&self.play, &self.room, text, canvas);
        }
        canvas.rest_cursor(words);
        self.draw_text(words, canvas);
    }
}
