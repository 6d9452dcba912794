//! Strategies at the table, step by step or fast, with the reason for each bet. Nothing is saved.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::room::{Room, TEXT_ROWS, Wants};
use super::{coach, pages, strips, visit};
use crate::games::craps::play::{CrapsPlay, Event};
use crate::games::craps::strategy_files as strategies;
use crate::games::craps::systems::{Explained, Strategy};
use crate::rules::craps::Order;
use crate::session::games::Games;
use crate::session::host::Host;
use crate::session::{GameKind, Play, Seat, SeatId, Stage};
use crate::store::keys::Action;
use crate::support::text::{counted, joined};
use crate::tui::canvas::{Canvas, below, wrapped};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, LEFT_RIGHT, Screen, bind};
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
    pub fn new(mut play: CrapsPlay, host: &mut Host) -> Self {
        let (mut others, _) = strategies::load(host.config.path());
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
        let event = if is_news { Event::Ordered(self.room.seat) } else { self.play.roll(None) };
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
            self.play.ledger(SeatId::FIRST).brought(),
        );
        self.play.set_dice(host.dice.split_off());
        self.room = Room::new(SeatId::FIRST);
    }

    /// The bets just made, with one reason after all those that share it.
    fn explanations(&self) -> Vec<String> {
        let table = self.play.table(self.room.seat);
        let all = self.play.explanations(self.room.seat).unwrap_or_default();
        let told = |alike: &[Explained]| {
            let orders: Vec<Order> = alike.iter().map(|each| each.order).collect();
            format!("{} {}", coach::told(&table, &orders), alike[0].why)
        };
        all.chunk_by(|a, b| a.why == b.why).map(told).collect()
    }

    fn draw_text(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let description = self.description();
        if self.has_bet() {
            let explanations = self.explanations();
            let fits =
                |text: &String| wrapped(text, area.width, u16::MAX).len() <= area.height.into();
            let text = Some(joined(&explanations, "\n"))
                .filter(fits)
                .unwrap_or_else(|| joined(&explanations, " "));
            canvas.paragraph(area, &text, look.text());
        } else if self.play.throws().is_empty() {
            let rest = canvas.paragraph(area, &description, look.text());
            let advice = format!(
                "Press {} for each step, or {} to let it run.",
                canvas.key(Action::Confirm),
                canvas.key(Action::Fast)
            );
            canvas.paragraph(rest, &advice, look.dim());
        } else {
            let rest = self.room.draw_roll(&self.play, area, canvas);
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

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(&[Action::Confirm], "step", "Make the next bets, or roll"),
            bind(
                &[Action::Fast],
                if self.next_step_at.is_some() { "stop" } else { "fast" },
                "Play on fast, or stop",
            ),
            match self.play.seats().len() {
                1 => bind(LEFT_RIGHT, "strategy", "Watch another strategy"),
                _ => bind(&[Action::NextSeat], "next seat", "Go to the next seat's chips"),
            },
            bind(&[Action::Bets], "details", "Read the reasons, the results and the bets in full"),
            visit::SESSION_KEY,
            bind(&[Action::Roll], "", "Make the next bets, or roll"),
            visit::SAVE_KEY,
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let was_fast = self.next_step_at.take().is_some();
        let seat = self.room.seat;
        match action {
            Action::Fast => self.next_step_at = (!was_fast).then(|| cx.now()),
            Action::Left | Action::Right => self.turn_to_another(action, cx.host),
            Action::NextSeat => self.room.seat = visit::next_seat(&self.play, seat),
            Action::Session => return visit::session(&self.play, seat),
            Action::Save => return visit::export(&self.play, seat),
            Action::Bets => {
                let description = self.description();
                let reasons = self.explanations().into_iter().map(|line| format!("\n {line}"));
                let section = format!("# The system\n {description}{}\n\n", joined(reasons, ""));
                return Flow::Open(pages::bets(&self.play, &self.room, &section));
            }
            _ => self.step(cx),
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(seat) = item {
            self.room.seat = SeatId(seat.min(self.play.seats().len() - 1));
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        if self.next_step_at.is_some_and(|due| cx.now() >= due) {
            self.next_step_at = Some(cx.now() + FAST);
            self.step(cx);
            self.room.skip_animations();
        }
        self.room.tick(&self.play, cx.now());
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.room.wake_at(now).or(self.next_step_at)
    }

    fn skip_animations(&mut self, _cx: &mut Context<'_>) {
        self.room.skip_animations();
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let text = self
            .room
            .draw(&self.play, Wants { text_rows: TEXT_ROWS + 3, ..Wants::default() }, area, canvas)
            .text;
        strips::draw_rail(text, canvas);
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
        canvas.rest_cursor(below(text, 1));
        self.draw_text(below(text, 1), canvas);
    }
}
