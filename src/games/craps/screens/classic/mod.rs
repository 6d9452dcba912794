//! The classic game: one bet, on the pass line.

mod amounts;
mod felt;
mod lines;
mod seen;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use self::amounts::Amounts;
pub use self::felt::draw_poster;
use self::seen::{Seen, Stage};
use self::view::View;
use super::closing::Closing;
use super::prompts::{self, Meaning};
use super::session::SessionPage;
use super::{keys, visit};
use crate::games::craps::actions;
use crate::games::craps::play::{self, CRAPS, Command, CrapsPlay};
use crate::games::craps::settings::CrapsSettings;
use crate::rules::craps::{Bet, Order, Table};
use crate::rules::money::Money;
use crate::session::party::Person;
use crate::session::{GameEvent, SeatId};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{ARROWS, Binding, Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::target::Item;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::message::Message;

const SEAT: SeatId = SeatId::FIRST;
const USUAL_BET: Money = Money::from_dollars(10);
/// How long a win takes to be paid, or a loss to be swept away.
const PAYING: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct ClassicScreen {
    throw: Option<Throw>,
    /// The table before the roll, while the dice tumble.
    before: Option<Table>,
    /// The key now in hand has landed the dice that decided the bet. It makes no new bet, or the
    /// result would never be seen.
    has_hurried_a_result: bool,
    /// What the arrows or a click have made of the amount that was offered.
    chosen: Option<Money>,
    closing: Option<Closing>,
    message: Message,
}

impl ClassicScreen {
    fn seen<'a>(&self, scene: Scene<'a>) -> Seen<'a> {
        Seen::new(scene.session.play(), SEAT, self.before.as_ref())
    }

    /// None unless an amount is being asked for.
    fn amounts(&self, scene: Scene<'_>) -> Option<Amounts> {
        let seen = self.seen(scene);
        match seen.stage {
            Stage::Bringing => {
                let usual = scene.config.settings.of::<CrapsSettings>().bankroll;
                Some(Amounts::to_bring(self.chosen.unwrap_or(usual)))
            }
            Stage::Betting => {
                let offer = self.chosen.or(seen.last_bet()).unwrap_or(USUAL_BET);
                Some(Amounts::to_bet(offer, seen.money))
            }
            Stage::Rolling | Stage::Over => None,
        }
    }

    fn bindings(&self, seen: &Seen<'_>) -> Vec<Binding> {
        const ROLL_TOO: Binding = bind(&[actions::ROLL], "", "The same");
        if self.closing().is_some() {
            return Closing::bindings(Person::Host);
        }
        let mut bindings = match seen.stage {
            Stage::Bringing => vec![
                bind(&[Action::Confirm], "accept", "Bring this much"),
                bind(ARROWS, "change", "Bring more or less; or type an amount"),
            ],
            Stage::Betting => vec![
                bind(&[Action::Confirm], "bet and roll", "Bet this much, and roll the dice"),
                ROLL_TOO,
                bind(ARROWS, "change", "Bet more or less; or type an amount, or \"all\""),
            ],
            Stage::Rolling if seen.play.has_real_dice() => {
                vec![Binding { actions: &[Action::Confirm], ..keys::TYPE_DICE }, ROLL_TOO]
            }
            Stage::Rolling => vec![bind(&[Action::Confirm], "roll", "Roll the dice"), ROLL_TOO],
            Stage::Over => Vec::new(),
        };
        match seen.stage {
            Stage::Rolling => bindings.push(visit::SESSION_KEY),
            Stage::Betting if seen.last_roll().is_some() => {
                bindings.extend([visit::CASH_OUT_KEY, visit::SESSION_KEY]);
            }
            _ => {}
        }
        bindings.extend(seen.play.can_take_back_roll().then_some(visit::UNDO_ROLL_KEY));
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        if let Some(closing) = &mut self.closing {
            return closing.act(action, cx);
        }
        let play = cx.session.play::<CrapsPlay>();
        match (action, self.amounts(cx.scene())) {
            (actions::SESSION, _) => return SessionPage::show(play, SEAT),
            (actions::CASH_OUT, _) => return visit::ask_to_cash_out(play, SEAT),
            (Action::Up | Action::Right, Some(amounts)) => self.choose(amounts.more()),
            (Action::Down | Action::Left, Some(amounts)) => self.choose(amounts.less()),
            (actions::UNDO, _) => self.send(Command::Undo, cx),
            (_, Some(amounts)) => return self.accept(amounts.offer, cx),
            (_, None) => return self.roll(cx),
        }
        Flow::Stay
    }

    fn choose(&mut self, amount: Money) {
        self.chosen = Some(amount);
        self.message = Message::default();
    }

    fn point(&mut self, item: &Item) {
        if let Some(closing) = &mut self.closing {
            closing.point(item);
        } else if let Some(amount) = item.get::<Money>() {
            self.choose(amount);
        }
    }

    fn take_typed(&mut self, typed: &str, cx: &mut Context<'_, impl Access>) -> Flow {
        let outcome = match self.amounts(cx.scene()) {
            Some(amounts) => amounts.read(typed).map(|amount| self.accept(amount, cx)),
            None => prompts::dice(typed).map(|command| {
                self.send(command, cx);
                Flow::Stay
            }),
        };
        outcome.unwrap_or_else(|complaint| {
            self.message = complaint;
            Flow::Stay
        })
    }

    fn accept(&mut self, amount: Money, cx: &mut Context<'_, impl Access>) -> Flow {
        if self.seen(cx.scene()).stage == Stage::Bringing {
            self.send(Command::BuyIn(amount), cx);
        } else if !self.has_hurried_a_result {
            self.send(Command::Orders(vec![Order::Bet(Bet::Pass, amount)]), cx);
            if self.message.is_empty() {
                return self.roll(cx);
            }
        }
        Flow::Stay
    }

    fn roll(&mut self, cx: &mut Context<'_, impl Access>) -> Flow {
        if cx.session.play::<CrapsPlay>().has_real_dice() {
            return prompts::ask_for_dice();
        }
        self.send(Command::Roll, cx);
        Flow::Stay
    }

    fn send(&mut self, command: Command, cx: &mut Context<'_, impl Access>) {
        self.message = visit::send(SEAT, command, cx).err().unwrap_or_default();
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_, impl Access>) {
        let Some(event) = event.of::<CrapsPlay>() else { return };
        if let play::Event::Rolled { before } = event {
            self.throw = Some(Throw::new(cx, PAYING));
            self.before = before.get(SEAT.0).cloned();
        }
        self.chosen = None;
        self.closing = Closing::of_session(cx);
    }

    /// Stops the dice, and says whether they have just decided the bet.
    fn land(&mut self, cx: &mut Context<'_, impl Access>) -> bool {
        if self.before.take().is_none() {
            return false;
        }
        let Some(net) = self.seen(cx.scene()).result() else {
            // There is nothing to pay.
            self.throw = None;
            return false;
        };
        if net > Money::ZERO {
            cx.celebrate();
        }
        true
    }

    fn tick(&mut self, cx: &mut Context<'_, impl Access>) {
        let now = cx.now();
        if self.throw.is_some_and(|throw| !throw.is_tumbling(now)) {
            self.land(cx);
        }
        self.throw.take_if(|throw| throw.rest.is_over(now));
        self.has_hurried_a_result = false;
    }

    fn closing(&self) -> Option<&Closing> {
        if self.throw.is_none() { self.closing.as_ref() } else { None }
    }
}

impl<A: Access> Screen<A> for ClassicScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let seen = self.seen(scene);
        Heading::new(if seen.play.has_real_dice() { "Real dice" } else { "Craps" }, seen.score())
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let seen = self.seen(scene);
        let label = if seen.stage == Stage::Bringing { "You bring" } else { "Your bet" };
        let prompt = |amounts: Amounts| Prompt::adjustable(label, amounts.offer.to_string());
        Controls {
            shows_result: self.closing().is_some(),
            has_stakes: true,
            on_digit: (seen.play.has_real_dice() && seen.stage == Stage::Rolling)
                .then_some(actions::ROLL),
            prompt: self.amounts(scene).map(prompt),
            ..Controls::of_game(CRAPS, self.bindings(&seen))
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(text) => return self.take_typed(text, cx),
            // It asks nothing else.
            Event::Agreed => self.send(Command::CashOut, cx),
            Event::Point(item) => self.point(item),
            Event::Game(event) => self.observe(event, cx),
            Event::Tick => self.tick(cx),
            Event::Hurry => {
                self.has_hurried_a_result = self.land(cx);
                self.throw = None;
            }
            Event::Pasted(_) | Event::Covered => {}
        }
        Flow::Stay
    }

    fn preview(&self, typed: &str, scene: Scene<'_>) -> Option<Message> {
        let table = scene.session.play::<CrapsPlay>().table(SEAT);
        Some(prompts::preview(prompts::dice(typed).map(Meaning::Command), &table))
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let view = View {
            seen: self.seen(scene),
            amounts: self.amounts(scene),
            throw: self.throw,
            message: &self.message,
        };
        let table = view.draw(area, canvas);
        if let Some(closing) = self.closing() {
            closing.draw(table, canvas);
        }
    }
}
