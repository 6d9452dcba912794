//! The casino table in play.

use std::time::Instant;

use ratatui::layout::Rect;

use super::closing::Closing;
use super::rail::{Rail, Wish};
use super::{keys, visit};
use crate::games::craps::play::{Command, CrapsPlay, Event};
use crate::session::games::{GameEvent, Games, Role};
use crate::session::party::Person;
use crate::session::{GameKind, SeatId};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, Prompt, Question, Screen, bind};
use crate::tui::target::Item;
use crate::tui::widgets::message::Message;

pub struct CasinoScreen {
    rail: Rail,
    me: Person,
    /// As they were when last heard of.
    role: Role,
    seats: usize,
    /// The message may say whom the dice wait for, which ends when they are ready.
    has_rolled_early: bool,
    closing: Option<Closing>,
}

fn is_anybody_awaited(games: &Games) -> bool {
    let shooter = games.craps.play().shooter();
    games.party().is_some_and(|party| !party.awaited(shooter, &games.places()).is_empty())
}

impl CasinoScreen {
    pub fn new(scene: Scene<'_>) -> Self {
        let play = scene.games.craps.play();
        let mut rail = Rail::new(play);
        rail.is_coaching = scene.config.settings.craps.coach && scene.games.allows_help();
        rail.room.seat = scene.role().seat().unwrap_or(rail.room.seat);
        Self {
            rail,
            me: scene.me,
            role: scene.role(),
            seats: play.seats().len(),
            has_rolled_early: false,
            closing: None,
        }
    }

    fn closing(&self) -> Option<&Closing> {
        self.closing.as_ref().filter(|_| self.rail.room.is_still())
    }

    fn look_from(&mut self, seat: SeatId) {
        self.rail.room.seat = seat;
        self.rail.message = Message::default();
    }

    fn grant(&mut self, wish: Wish, cx: &mut Context<'_, impl Access>) -> Flow {
        let command = match wish {
            Wish::Flow(flow) => return flow,
            Wish::Command(command) => command,
        };
        match visit::send(self.rail.room.seat, command.clone(), cx) {
            Ok(()) => self.rail.report(&command, cx.games.craps.play()),
            Err(complaint) => self.rail.message = complaint,
        }
        self.has_rolled_early = command == Command::Roll && is_anybody_awaited(cx.games);
        Flow::Stay
    }

    fn title(&self, play: &CrapsPlay) -> String {
        match self.seats {
            1 if play.rules().is_crapless() => "Crapless craps".to_owned(),
            1 => "Craps".to_owned(),
            _ => format!("Craps: {}", play.seat(self.rail.room.seat).name),
        }
    }
}

impl<A: Access> Screen<A> for CasinoScreen {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let play = scene.games.craps.play();
        self.rail.room.heading(&self.title(play), play)
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self, games: &Games) -> Vec<Binding> {
        if self.closing().is_some() {
            return Closing::bindings(self.me);
        }
        let mut bindings = keys::all();
        let (places, shooter) = (games.places(), games.craps.play().shooter());
        if let Some(party) = games.party() {
            if party.playing_seat(self.me, &places).is_err() {
                let next = bind(&[Action::NextSeat], "next seat", "See the next seat's chips");
                return vec![next, visit::SESSION_KEY];
            }
            if party.person_at(shooter, &places) != Some(self.me) {
                bindings[2] = bind(&[Action::Roll], "ready", "Say that you are ready for the roll");
            }
            bindings[3].label = "dealer";
        }
        if self.seats > 1 {
            let label = if self.role.is_hosted() { "" } else { "next seat" };
            bindings.insert(3, bind(&[Action::NextSeat], label, "Go to the next seat's chips"));
        }
        bindings.extend([visit::SESSION_KEY, visit::CASH_OUT_KEY]);
        bindings.extend((self.me == Person::Host).then_some(visit::SAVE_KEY));
        bindings
    }

    fn is_help(&self, action: Action, _games: &Games) -> bool {
        action == Action::Coach
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, A>) -> Flow {
        // At a hosted table, everybody cashes out their own seat, whichever they are looking at.
        if let (Action::CashOut, Some(own)) = (action, self.role.seat()) {
            self.look_from(own);
        }
        let (play, seat) = (cx.games.craps.play(), self.rail.room.seat);
        match (action, &mut self.closing) {
            (_, Some(closing)) => closing.act(action, cx),
            (Action::Session, _) => visit::session(play, seat),
            (Action::Save, _) => visit::export(play, seat),
            (Action::CashOut, _) if play.seat(seat).is_person() && self.role.plays(seat) => {
                visit::ask_to_cash_out(play, seat)
            }
            (Action::CashOut, _) => self.grant(Wish::Command(Command::CashOut), cx),
            (Action::NextSeat, _) => {
                self.look_from(visit::next_seat(play, seat));
                Flow::Stay
            }
            _ => {
                let wish = self.rail.act(action, play, &cx.personal.keys);
                self.grant(wish, cx)
            }
        }
    }

    fn agree(&mut self, question: Question, cx: &mut Context<'_, A>) -> Flow {
        if question != Question::CashOut {
            return Flow::Stay;
        }
        let flow = self.grant(Wish::Command(Command::CashOut), cx);
        let play = cx.games.craps.play();
        if let Some(seat) = play.people().find(|&seat| !play.is_out(seat)) {
            self.look_from(seat);
        }
        flow
    }

    fn takes_paste(&self) -> Option<Prompt> {
        self.closing.is_none().then_some(Prompt::Call)
    }

    fn submit(&mut self, _prompt: Prompt, text: &str, cx: &mut Context<'_, A>) -> Flow {
        let wish = self.rail.submit(text, cx.games.craps.play());
        self.grant(wish, cx)
    }

    fn point(&mut self, item: Item) {
        match (item, &mut self.closing) {
            (_, Some(closing)) => closing.point(item),
            (Item::Row(seat), _) if seat < self.seats => self.look_from(SeatId(seat)),
            _ => self.rail.point(item),
        }
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_, A>) {
        self.closing = self.closing.take().or_else(|| Closing::of_session(cx));
        if let GameEvent::Craps(event) = event {
            self.rail.room.observe(event, cx);
            if matches!(event, Event::Rolled { .. }) {
                self.rail.message = Message::default();
                self.rail.is_walking &= !self.role.is_hosted();
            }
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, A>) -> Flow {
        self.seats = cx.games.craps.play().seats().len();
        if std::mem::replace(&mut self.role, cx.role()) != self.role
            && let Some(seat) = self.role.seat()
        {
            self.look_from(seat);
        }
        if self.has_rolled_early && !is_anybody_awaited(cx.games) {
            self.has_rolled_early = false;
            self.rail.message = Message::default();
        }
        self.closing = self.closing.take().or_else(|| Closing::of_session(cx));
        if let Some(own) = self.role.seat().filter(|_| self.closing.is_some()) {
            self.rail.room.seat = own;
        }
        if self.rail.room.tick(cx.games.craps.play(), cx.now()) {
            cx.celebrate();
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.rail.room.wake_at(now)
    }

    fn skip_animations(&mut self, _cx: &mut Context<'_, A>) {
        self.rail.room.skip_animations();
    }

    fn shows_result(&self, _games: &Games) -> bool {
        self.closing().is_some()
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let (play, rail) = (scene.games.craps.play(), &self.rail);
        let has_cursor = self.closing.is_none()
            && play.seat(rail.room.seat).is_person()
            && self.role.plays(rail.room.seat);
        let places = rail.draw_table(play, rail.rows_wanted(play), has_cursor, area, canvas);
        if let Some(closing) = self.closing() {
            closing.draw(places.felt, canvas);
            if !play.has_left(rail.room.seat) {
                rail.room.draw_roll(play, places.text, canvas);
            }
        } else {
            let text = rail.draw_strips(play, places.text, canvas);
            rail.draw_text(play, text, canvas);
        }
    }
}
