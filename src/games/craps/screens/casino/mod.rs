//! The casino table in play.

mod lines;

use std::time::Instant;

use ratatui::layout::Rect;

use super::closing::Closing;
use super::rail::{Intent, Rail};
use super::session::SessionPage;
use super::strategies::Strategies;
use super::{hosted, keys, visit};
use crate::games::craps::actions;
use crate::games::craps::play::{self, CRAPS, Command, CrapsPlay};
use crate::games::craps::settings::{COACH, CrapsSettings};
use crate::games::craps::systems;
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::session::party::{Person, Readiness};
use crate::session::{GameEvent, Request, Role, SeatId};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, Screen, bind};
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
    /// A roll withdraws the question whether to roll on.
    asked: Option<Question>,
    closing: Option<Closing>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    CashOut,
    RollOn,
    /// Whether to count the first roll that is typed.
    RealDice(Roll),
    /// The prompt for the name of a new strategy.
    Name,
}

fn stays_ready(scene: Scene<'_>) -> bool {
    scene.party().is_some_and(|party| party.readiness(scene.me) == Some(Readiness::ForEveryRoll))
}

impl CasinoScreen {
    pub fn new(scene: Scene<'_>) -> Self {
        let play = scene.session.play::<CrapsPlay>();
        let mut rail = Rail::new(play);
        rail.is_coaching = scene.setup.of::<CrapsSettings>().coach && scene.session.allows_help();
        rail.room.seat = scene.role().seat().unwrap_or(rail.room.seat);
        Self {
            rail,
            me: scene.me,
            role: scene.role(),
            seats: play.seats().len(),
            has_rolled_early: false,
            asked: None,
            closing: None,
        }
    }

    fn closing(&self) -> Option<&Closing> {
        if self.rail.room.is_still() { self.closing.as_ref() } else { None }
    }

    fn look_from(&mut self, seat: SeatId) {
        self.rail.room.seat = seat;
        self.rail.message = Message::default();
    }

    fn carry_out(&mut self, intent: Intent, cx: &mut Context<'_, impl Access>) -> Flow {
        let command = match intent {
            Intent::Flow(flow) => return flow,
            Intent::Command(command) => command,
        };
        match command {
            Command::RollAs(roll)
                if !cx.session.play::<CrapsPlay>().has_real_dice() && !self.role.is_hosted() =>
            {
                self.asked = Some(Question::RealDice(roll));
                Flow::Ask(
                    "Type the dice from now on? This session then stays out of your figures."
                        .to_owned(),
                )
            }
            _ => self.send(&command, cx),
        }
    }

    fn send(&mut self, command: &Command, cx: &mut Context<'_, impl Access>) -> Flow {
        let play = cx.session.play::<CrapsPlay>();
        let is_a_throw = matches!(command, Command::RollOn | Command::RollAs(_));
        let (seat, rolls) =
            (if is_a_throw { play.shooter() } else { self.rail.room.seat }, play.throws().len());
        let sent = visit::send(seat, command.clone(), cx);
        let play = cx.session.play::<CrapsPlay>();
        match sent {
            Ok(()) if play.throws().len() < rolls => {
                self.rail.message = Message::news("That roll is taken back.");
            }
            Ok(()) => self.rail.report(command, play),
            Err(complaint) => self.rail.complain(complaint),
        }
        self.has_rolled_early = false;
        Flow::Stay
    }

    /// The host's first press only says how to roll on, since most are just too early.
    fn roll(&mut self, cx: &mut Context<'_, impl Access>) -> Flow {
        let awaited = hosted::holding_up(cx.scene());
        let may_roll_on = awaited.as_ref().filter(|_| self.me == Person::Host);
        if let (Some(names), true) = (may_roll_on, self.has_rolled_early) {
            self.asked = Some(Question::RollOn);
            self.rail.message = Message::default();
            return Flow::Ask(format!("Roll without {names}? Their bets stay in play."));
        }
        let flow = self.carry_out(Intent::Command(Command::Roll), cx);
        self.has_rolled_early = awaited.is_some();
        if let Some(names) = may_roll_on {
            let key = cx.personal.key_names().name(actions::ROLL);
            let text = format!("The dice wait for {names}; {key} again asks to roll on.");
            self.rail.message = Message::news(text);
        }
        flow
    }

    fn roll_on(&mut self, cx: &mut Context<'_, impl Access>) -> Flow {
        match cx.session.request(self.me, Request::RollOn) {
            Ok(()) => self.carry_out(Intent::Command(Command::Roll), cx),
            Err(refusal) => Flow::Notice(Message::complaint(refusal)),
        }
    }

    fn title(&self, play: &CrapsPlay) -> String {
        match self.seats {
            1 if play.has_real_dice() => "Craps with real dice".to_owned(),
            _ if play.has_real_dice() => {
                format!("Real dice: {}", play.seat(self.rail.room.seat).name)
            }
            1 if play.rules().is_crapless() => "Crapless craps".to_owned(),
            1 => "Craps".to_owned(),
            _ => format!("Craps: {}", play.seat(self.rail.room.seat).name),
        }
    }

    fn bindings(&self, scene: Scene<'_>) -> Vec<Binding> {
        let play = scene.session.play::<CrapsPlay>();
        if self.closing().is_some() {
            let undo = play.can_take_back_roll().then_some(visit::UNDO_ROLL_KEY);
            return Closing::bindings(self.me).into_iter().chain(undo).collect();
        }
        let (party, places) = (scene.party(), scene.session.places());
        if party.is_some_and(|party| party.playing_seat(self.me, &places).is_err()) {
            let next = bind(&[actions::NEXT_SEAT], "next seat", "See the next seat's chips");
            let roll_on = bind(&[actions::ROLL], "", "Roll on without somebody who is idle");
            let roll_on = (self.me == Person::Host).then_some(roll_on);
            let buyer = self.role.seat().filter(|&seat| play.can_buy_in_again(seat));
            let buy_in = buyer.map(|_| Binding { label: "buy in", ..visit::BUY_IN_KEY });
            return buy_in.into_iter().chain([next, visit::SESSION_KEY]).chain(roll_on).collect();
        }
        let waits_for_shooter = !hosted::throws(scene);
        let mut bindings = Vec::new();
        for binding in keys::all(self.rail.room.is_narrow(), play) {
            let is_roll = binding.actions == [actions::ROLL];
            bindings.push(match binding.actions {
                _ if is_roll && waits_for_shooter => {
                    bind(&[actions::ROLL], "ready", "Say that you are ready for the roll")
                }
                // "Say" would be taken for the chat.
                [Action::Type] if party.is_some() => Binding { label: "dealer", ..binding },
                [Action::Coach] => binding.needing_consent(true),
                _ => binding,
            });
            if is_roll && self.seats > 1 {
                let label = if self.role.is_hosted() { "" } else { "next seat" };
                bindings.push(bind(&[actions::NEXT_SEAT], label, "Go to the next seat's chips"));
            }
        }
        let stay = bind(&[actions::STAY_READY], "", "Stay ready from roll to roll, or stop that");
        bindings.extend(party.map(|_| stay));
        let roll_on = bind(&[actions::ROLL_ON], "", "Roll on until something is decided");
        bindings.extend(party.is_none().then_some(roll_on));
        bindings.extend([visit::SESSION_KEY, visit::CASH_OUT_KEY, visit::BUY_IN_KEY]);
        let make = bind(&[actions::MAKE_STRATEGY], "", "Make a strategy of these bets, and try it");
        bindings.extend(party.is_none().then_some(make));
        bindings.extend((self.me == Person::Host).then_some(visit::SAVE_KEY));
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        // At a hosted table, everybody's money is their own seat's, whichever they are looking at.
        if let (actions::CASH_OUT | actions::BUY_IN, Some(own)) = (action, self.role.seat()) {
            self.look_from(own);
        }
        self.asked = None;
        if let Some(seat) = self.closing.as_ref().and_then(|closing| closing.buyer_for(action, cx))
        {
            self.look_from(seat);
            return self.act_at_rail(actions::BUY_IN, cx);
        }
        let (play, seat) = (cx.session.play::<CrapsPlay>(), self.rail.room.seat);
        match (action, &mut self.closing) {
            (actions::UNDO, _) => self.act_at_rail(action, cx),
            (_, Some(closing)) => closing.act(action, cx),
            (actions::MAKE_STRATEGY, _) if play.table(seat).on_table() == Money::ZERO => {
                Flow::Notice(Message::complaint("make the strategy's bets first"))
            }
            (actions::MAKE_STRATEGY, _) => {
                self.asked = Some(Question::Name);
                Flow::prompt("Name for a strategy of these bets", "")
            }
            (actions::SESSION, _) => SessionPage::show(play, seat),
            (Action::Save, _) => visit::export(play, seat),
            (actions::CASH_OUT, _) if play.seat(seat).is_person() && self.role.plays(seat) => {
                self.asked = Some(Question::CashOut);
                visit::ask_to_cash_out(play, seat)
            }
            (actions::CASH_OUT, _) => self.carry_out(Intent::Command(Command::CashOut), cx),
            (actions::ROLL, _) if self.role.is_hosted() => self.roll(cx),
            (actions::STAY_READY, _) => Flow::Request(Request::StayReady(!stays_ready(cx.scene()))),
            (actions::NEXT_SEAT, _) => {
                self.look_from(visit::next_seat(play, seat));
                Flow::Stay
            }
            _ => self.act_at_rail(action, cx),
        }
    }

    fn act_at_rail(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        let intent = self.rail.act(action, cx.session.play::<CrapsPlay>(), cx.personal);
        if let (Action::Coach, Some(host)) = (action, cx.host.machine()) {
            host.remember([COACH.to(&self.rail.is_coaching)]);
        }
        self.carry_out(intent, cx)
    }

    fn make_strategy(&self, name: &str, cx: &mut Context<'_, impl Access>) -> Flow {
        let table = cx.session.play::<CrapsPlay>().table(self.rail.room.seat);
        match (systems::source_for(&table), cx.host.machine()) {
            (Some(source), Some(host)) => {
                Strategies::open_with_new(name, source, *table.rules(), host)
            }
            _ => Flow::Stay,
        }
    }

    /// The ending goes away again when somebody buys back in.
    fn follow_closing(&mut self, cx: &mut Context<'_, impl Access>) {
        let has_no_players = cx.session.play::<CrapsPlay>().has_no_players();
        self.closing.take_if(|_| !has_no_players);
        self.closing = self.closing.take().or_else(|| Closing::of_session(cx));
    }

    fn cash_out(&mut self, cx: &mut Context<'_, impl Access>) -> Flow {
        let flow = self.carry_out(Intent::Command(Command::CashOut), cx);
        let play = cx.session.play::<CrapsPlay>();
        if let Some(seat) = play.people().find(|&seat| !play.is_out(seat)) {
            self.look_from(seat);
        }
        flow
    }

    fn point(&mut self, item: &Item) {
        match (item, &mut self.closing) {
            (_, Some(closing)) => closing.point(item),
            (&Item::Row(seat), _) if seat < self.seats => self.look_from(SeatId(seat)),
            _ => self.rail.point(item),
        }
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_, impl Access>) {
        self.follow_closing(cx);
        if let Some(event) = event.of::<CrapsPlay>() {
            self.rail.room.observe(event, cx);
            if matches!(event, play::Event::Rolled { .. }) {
                self.rail.message = Message::default();
                self.has_rolled_early = false;
                self.asked.take_if(|asked| *asked == Question::RollOn);
                self.rail.is_walking &= !self.role.is_hosted();
            }
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, impl Access>) {
        self.seats = cx.session.play::<CrapsPlay>().seats().len();
        if std::mem::replace(&mut self.role, cx.role()) != self.role
            && let Some(seat) = self.role.seat()
        {
            self.look_from(seat);
        }
        if self.has_rolled_early && hosted::holding_up(cx.scene()).is_none() {
            self.has_rolled_early = false;
            self.rail.message = Message::default();
        }
        self.follow_closing(cx);
        if self.closing.is_some()
            && let Some(own) = self.role.seat()
        {
            self.rail.room.seat = own;
        }
        if self.rail.room.tick(cx.session.play::<CrapsPlay>(), cx) {
            cx.celebrate();
        }
    }
}

impl<A: Access> Screen<A> for CasinoScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let play = scene.session.play::<CrapsPlay>();
        self.rail.room.heading(&self.title(play), play)
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        Controls {
            shows_result: self.closing().is_some(),
            has_stakes: true,
            on_digit: scene.session.play::<CrapsPlay>().has_real_dice().then_some(actions::ROLL),
            ..Controls::of_game(CRAPS, self.bindings(scene))
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Agreed => match self.asked.take() {
                Some(Question::CashOut) => return self.cash_out(cx),
                Some(Question::RollOn) => return self.roll_on(cx),
                Some(Question::RealDice(roll)) => return self.send(&Command::RollAs(roll), cx),
                Some(Question::Name) | None => {}
            },
            Event::Typed(name) if self.asked == Some(Question::Name) => {
                return self.make_strategy(name, cx);
            }
            Event::Typed(text) => {
                let intent = self.rail.submit(text, cx.session.play::<CrapsPlay>());
                let flow = self.carry_out(intent, cx);
                return self.rail.after_typing(flow);
            }
            Event::Pasted(text) if self.closing.is_none() => {
                let intent = self.rail.paste(text, cx.session.play::<CrapsPlay>());
                return self.carry_out(intent, cx);
            }
            Event::Point(item) => self.point(item),
            Event::Game(event) => self.observe(event, cx),
            Event::Tick => self.tick(cx),
            Event::Hurry => self.rail.room.skip_animations(),
            Event::Pasted(_) | Event::Covered => {}
        }
        Flow::Stay
    }

    fn preview(&self, typed: &str, scene: Scene<'_>) -> Option<Message> {
        if self.asked == Some(Question::Name) {
            return Some(Message::news(
                "It is kept as a file that you can edit, and played against the others.",
            ));
        }
        self.rail.preview(typed, scene.session.play::<CrapsPlay>())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.rail.room.wake_at(now)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let (play, rail) = (scene.session.play::<CrapsPlay>(), &self.rail);
        let has_cursor = self.closing.is_none()
            && play.seat(rail.room.seat).is_person()
            && self.role.plays(rail.room.seat);
        let text_rows = rail.rows_wanted(play, canvas);
        let places = rail.draw_table(play, text_rows, has_cursor, area, canvas);
        if let Some(closing) = self.closing() {
            closing.draw(places.felt, canvas);
            if !play.has_left(rail.room.seat) {
                rail.room.draw_roll(play, None, places.text, canvas);
            }
        } else {
            let text = rail.draw_strips(play, places.text, canvas);
            rail.draw_text(play, has_cursor, text, canvas);
        }
    }
}
