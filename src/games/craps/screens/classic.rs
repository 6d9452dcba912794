//! The classic game: the pass line alone.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::closing::Closing;
use super::room::{Room, Wants};
use super::session::SessionPage;
use super::visit;
use crate::games::craps::actions;
use crate::games::craps::play::{self, CRAPS, Command, CrapsPlay};
use crate::games::craps::settings::CrapsSettings;
use crate::rules::craps::{Bet, Order, Settlement};
use crate::rules::money::Money;
use crate::session::party::Person;
use crate::session::{GameEvent, SeatId};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, left, top};
use crate::tui::context::Context;
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::prompt;

const SEAT: SeatId = SeatId::FIRST;
const USUAL_BET: Money = Money::from_dollars(10);

/// What the screen is asking for or showing.
enum Stage {
    /// Each with the amount that is offered.
    Bringing(Money),
    Betting(Money),
    Rolling,
    Decided,
}

impl Stage {
    fn betting(play: &CrapsPlay) -> Self {
        let table = play.table(SEAT);
        let last = table.settlements().first().map_or(USUAL_BET, |settled| settled.stake);
        Self::Betting(last.min(table.bankroll()))
    }

    fn prompt(&self) -> Option<Prompt> {
        match self {
            Self::Bringing(offer) => Some(Prompt::new("You bring", offer.to_string())),
            Self::Betting(offer) => Some(Prompt::new("Your bet", offer.to_string())),
            Self::Rolling | Self::Decided => None,
        }
    }
}

pub struct ClassicScreen {
    room: Room,
    closing: Option<Closing>,
    stage: Stage,
    message: Message,
}

/// The last roll in words, and what it won or lost if it decided the bet.
fn last_roll(play: &CrapsPlay) -> (String, Money) {
    let Some(throw) = play.throws().last() else { return Default::default() };
    let net = Settlement::total(play.table(SEAT).settlements());
    let meaning = match (throw.puck, net.cents()) {
        (None, 1..) => format!("A natural: you win {net}!"),
        (Some(_), 1..) => format!("That is your point: you win {net}!"),
        (None, 0) => format!("Your point is {}.", throw.roll.total()),
        (Some(point), 0) => format!("Your point is still {point}."),
        (None, _) => format!("Craps: you lose {}.", -net),
        (Some(_), _) => format!("Seven out: you lose {}.", -net),
    };
    (format!("{} and {} make {}. {meaning}", throw.roll.0, throw.roll.1, throw.roll.total()), net)
}

impl ClassicScreen {
    pub fn new(scene: Scene<'_>) -> Self {
        let play = scene.session.play::<CrapsPlay>();
        let stage = if play.ledger(SEAT).brought() == Money::ZERO {
            Stage::Bringing(scene.config.settings.of::<CrapsSettings>().bankroll)
        } else if play.table(SEAT).stake(Bet::Pass) == Money::ZERO {
            Stage::betting(play)
        } else {
            Stage::Rolling
        };
        Self { room: Room::new(SEAT), closing: None, stage, message: Message::default() }
    }

    fn bindings(&self) -> Vec<Binding> {
        match self.stage {
            _ if self.closing().is_some() => Closing::bindings(Person::Host),
            Stage::Bringing(_) | Stage::Betting(_) => {
                vec![bind(&[Action::Confirm], "accept", "Accept the amount; type to change it")]
            }
            Stage::Rolling => vec![
                bind(&[Action::Confirm], "roll", "Roll the dice"),
                bind(&[actions::ROLL], "", "The same"),
                visit::SESSION_KEY,
            ],
            Stage::Decided => vec![
                bind(&[Action::Confirm], "another round", "Play another round"),
                visit::SESSION_KEY,
                visit::CASH_OUT_KEY,
            ],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        if let Some(closing) = &mut self.closing {
            return closing.act(action, cx);
        }
        let play = cx.session.play::<CrapsPlay>();
        match (action, &self.stage) {
            (actions::SESSION, _) => return SessionPage::show(play, SEAT),
            (actions::CASH_OUT, _) => return visit::ask_to_cash_out(play, SEAT),
            (_, Stage::Decided) => {
                self.stage = Stage::betting(play);
                self.message = Message::default();
            }
            _ => self.send(Command::Roll, cx),
        }
        Flow::Stay
    }

    fn take_amount(&mut self, typed: &str, cx: &mut Context<'_, impl Access>) {
        match (visit::typed_amount(typed), &self.stage) {
            (Ok(amount), Stage::Bringing(_)) => self.send(Command::BuyIn(amount), cx),
            (Ok(amount), _) => self.send(Command::Orders(vec![Order::Bet(Bet::Pass, amount)]), cx),
            (Err(complaint), _) => self.message = complaint,
        }
    }

    fn send(&mut self, command: Command, cx: &mut Context<'_, impl Access>) {
        self.message = visit::send(SEAT, command, cx).err().unwrap_or_default();
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_, impl Access>) {
        let Some(event) = event.of::<CrapsPlay>() else { return };
        self.room.observe(event, cx);
        self.closing = Closing::of_session(cx);
        let play = cx.session.play::<CrapsPlay>();
        self.stage = match event {
            play::Event::BoughtIn => Stage::betting(play),
            _ if play.table(SEAT).stake(Bet::Pass) > Money::ZERO => Stage::Rolling,
            _ => Stage::Decided,
        };
    }

    fn closing(&self) -> Option<&Closing> {
        if self.room.is_still() { self.closing.as_ref() } else { None }
    }

    /// What the last roll meant, and what to do now.
    fn story(&self, play: &CrapsPlay, canvas: &Canvas<'_>) -> [(String, Style); 2] {
        let look = canvas.look;
        let table = play.table(SEAT);
        let enter = canvas.key(Action::Confirm);
        let funds = table.bankroll();
        let (roll, net) = last_roll(play);
        let roll = (roll, look.by_sign(net.cents()).bold());
        let loud = |text: String| (text, look.text().bold());
        let quiet = |text: String| (text, look.dim());
        let how_much = loud(format!("You have {funds}. How much do you bet?"));
        match (&self.stage, table.point()) {
            _ if self.room.is_tumbling() || play.has_left(SEAT) => Default::default(),
            (Stage::Decided, _) if table.is_broke() => [roll, Default::default()],
            (Stage::Bringing(_), _) => [
                loud("How much money do you bring?".to_owned()),
                quiet(format!("It is play money, and any amount up to {} will do.", Money::LIMIT)),
            ],
            (Stage::Betting(_), _) if net != Money::ZERO => [roll, how_much],
            (Stage::Betting(_), _) => {
                [how_much, quiet("A win pays as much as you bet.".to_owned())]
            }
            (Stage::Rolling, None) => [
                loud(format!("Press {enter} to roll.")),
                quiet(
                    "7 or 11 wins. 2, 3 or 12 loses. Any other total becomes your point."
                        .to_owned(),
                ),
            ],
            (Stage::Rolling, Some(point)) => [
                roll,
                quiet(format!("Roll {point} again to win; a 7 loses. Press {enter} to roll.")),
            ],
            (Stage::Decided, _) => {
                [roll, (format!("You have {funds}. Press {enter} for another round."), look.text())]
            }
        }
    }
}

impl<A: Access> Screen<A> for ClassicScreen {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        self.room.heading("Craps", scene.session.play::<CrapsPlay>())
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls {
            shows_result: self.closing().is_some(),
            prompt: self.stage.prompt(),
            ..Controls::of_game(CRAPS, self.bindings())
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(text) => self.take_amount(text, cx),
            // It asks nothing else.
            Event::Agreed => self.send(Command::CashOut, cx),
            Event::Point(item) => {
                if let Some(closing) = &mut self.closing {
                    closing.point(item);
                }
            }
            Event::Game(event) => self.observe(event, cx),
            Event::Tick => {
                if self.room.tick(cx.session.play(), cx.now()) {
                    cx.celebrate();
                }
            }
            Event::Hurry => self.room.skip_animations(),
            Event::Pasted(_) | Event::Covered => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.room.wake_at(now)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let play = scene.session.play::<CrapsPlay>();
        let places = self.room.draw(play, Wants::default(), area, canvas);
        let text = places.text;
        if let Some(closing) = self.closing() {
            closing.draw(places.felt, canvas);
        }
        for ((line, style), row) in self.story(play, canvas).into_iter().zip(text.rows()) {
            canvas.put(row.x, row.y, &line, style);
        }
        let row = below(text, 2);
        canvas.right(row, &visit::last_rolls(play, self.room.is_tumbling()), canvas.look.dim());
        match &self.stage {
            Stage::Bringing(_) | Stage::Betting(_) => prompt::draw_own(left(row, 34), canvas),
            Stage::Rolling | Stage::Decided => canvas.rest_cursor(text),
        }
        // A long complaint needs the story's rows too.
        let rows = self.message.height(text.width).min(2);
        self.message.draw_over(if rows > 1 { top(text, 2) } else { below(text, 3) }, canvas);
    }
}
