//! The end of a session, and what to do next.

use itertools::join;
use ratatui::layout::{Margin, Rect};

use super::questions;
use super::session::SessionPage;
use super::visit;
use crate::games::craps::actions;
use crate::games::craps::play::CrapsPlay;
use crate::games::craps::settings::CrapsSettings;
use crate::rules::money::Money;
use crate::session::party::{Person, Proposal};
use crate::session::{Request, SeatId};
use crate::store::keys::Action;
use crate::support::text::counted;
use crate::support::toml_text::named_choices;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, clipped, middle};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, phrase};
use crate::tui::screen::{Binding, Flow, LEFT_RIGHT, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::ending::{Ending, Mood};

named_choices! {
    enum Afterwards { Again = "Play again", BuyIn = "Buy in again", Session = "The session", Menu = "Menu", Lobby = "Other games", Leave = "Leave" }
}

pub struct Closing {
    ending: Ending,
    afterwards: Buttons<Afterwards>,
}

impl Closing {
    /// None while the open session has somebody to roll for.
    pub fn of_session(cx: &mut Context<'_, impl Access>) -> Option<Self> {
        let play = cx.session.play::<CrapsPlay>();
        let ending = play.has_no_players().then(|| ending_of(play, own_seat(cx)))?;
        if ending.mood == Mood::Won {
            cx.celebrate();
        }
        let way_out = match cx.me() {
            _ if !cx.role().is_hosted() => Afterwards::Menu,
            Person::Host => Afterwards::Lobby,
            Person::Guest(_) => Afterwards::Leave,
        };
        let way_on = if buyer(cx).is_some() { Afterwards::BuyIn } else { Afterwards::Again };
        let buttons = [way_on, Afterwards::Session, way_out];
        Some(Self { ending, afterwards: Buttons::new(buttons) })
    }

    pub fn bindings(me: Person) -> Vec<Binding> {
        let bindings = [
            bind(LEFT_RIGHT, "choose", "Choose what to do next"),
            bind(&[Action::Confirm], "go", "Do it"),
            visit::SESSION_KEY,
        ];
        bindings.into_iter().chain((me == Person::Host).then_some(visit::SAVE_KEY)).collect()
    }

    /// The seat that an action buys back in.
    pub fn buyer_for(&self, action: Action, cx: &Context<'_, impl Access>) -> Option<SeatId> {
        let is_chosen = action == Action::Confirm && self.afterwards.chosen() == Afterwards::BuyIn;
        if is_chosen { buyer(cx) } else { None }
    }

    pub fn act(&mut self, action: Action, cx: &Context<'_, impl Access>) -> Flow {
        let play = cx.session.play::<CrapsPlay>();
        let seat = own_seat(cx);
        match (action, self.afterwards.chosen()) {
            (actions::SESSION, _) | (Action::Confirm, Afterwards::Session) => {
                SessionPage::show(play, seat)
            }
            (Action::Save, _) => visit::export(play, seat),
            (Action::Confirm, Afterwards::Menu | Afterwards::Lobby | Afterwards::Leave) => {
                Flow::Back
            }
            (Action::Confirm, Afterwards::Again) if cx.role().is_hosted() => {
                Flow::Request(Request::Propose(Proposal::Rematch))
            }
            (Action::Confirm, Afterwards::Again) => {
                let scene = cx.scene();
                let usual = scene.config.settings.of::<CrapsSettings>().bankroll;
                let least = if play.has_left(seat) { Money::ZERO } else { usual };
                let seats = play.seats().map(|seat| play.seat(seat).clone()).collect();
                let bankroll = play.ledger(seat).opening().max(least);
                Flow::new_game(visit::new_session(play.game(), seats, bankroll, scene.setup))
            }
            _ => {
                self.afterwards.step(action);
                Flow::Stay
            }
        }
    }

    pub fn point(&mut self, item: &Item) {
        self.afterwards.point(item);
    }

    pub fn narrate(&self) -> Narration {
        let undo = phrase(&["undo"], actions::UNDO, "takes back the last roll that was typed");
        Narration {
            remarks: vec![self.ending.in_words()],
            phrases: [&questions::PHRASES[..], &[undo]].concat(),
            ..Narration::menu(self.afterwards.choices(Target::item))
        }
    }

    pub fn draw(&self, felt: Rect, canvas: &mut Canvas<'_>) {
        canvas.target(canvas.buffer.area.inner(Margin::new(0, 1)), Target::NOTHING);
        let card = if canvas.is_narrow() {
            // What showed round a card would be the ends of words.
            let look = canvas.look;
            canvas.fill(felt, look.text().bg(look.inks.theme.background));
            felt
        } else {
            middle(felt, (felt.width * 2 / 3).max(56), (felt.height * 2 / 3).max(15))
        };
        self.ending.draw(&self.afterwards, card, canvas);
    }
}

fn buyer(cx: &Context<'_, impl Access>) -> Option<SeatId> {
    let play = cx.session.play::<CrapsPlay>();
    play.seats().find(|&seat| cx.role().plays(seat) && play.can_buy_in_again(seat))
}

/// The seat from which the ending is told.
fn own_seat(cx: &Context<'_, impl Access>) -> SeatId {
    cx.role().seat().unwrap_or_else(|| cx.session.play::<CrapsPlay>().first_person())
}

fn ending_of(play: &CrapsPlay, seat: SeatId) -> Ending {
    let (ledger, net) = (play.ledger(seat), play.net(seat));
    let name = |seat| clipped(play.seat(seat).name.as_str(), 10);
    let is_shared = play.seats().len() > 1;
    let verdict = match (play.has_left(seat), is_shared) {
        // The narrowest window has no room for the usual words before a fortune.
        (true, true) if ledger.brought() + net >= Money::from_dollars(10_000) => {
            format!("{} left with {}", name(seat), ledger.brought() + net)
        }
        (true, true) => format!("{} cashed out with {}", name(seat), ledger.brought() + net),
        (true, false) => format!("Cashed out with {}", ledger.brought() + net),
        (false, true) => format!("{} ran out of money", name(seat)),
        (false, false) if play.can_buy_in_again(seat) => "Out of money".to_owned(),
        (false, false) => "Out of money: the game is over".to_owned(),
    };
    let mood = match net.cents() {
        1.. => Mood::Won,
        0 => Mood::Neutral,
        _ => Mood::Lost,
    };
    let detail = if is_shared {
        let others = play.seats().filter(|&other| other != seat);
        join(others.map(|other| format!("{} {}", name(other), play.net(other).signed())), ", ")
    } else {
        let rolls = counted(play.throws().len(), "roll");
        let expected = ledger.expected_net(play.rules());
        let on_average = match expected.cents() {
            _ if play.throws().is_empty() => String::new(),
            1.. => format!("On average, the same bets win {expected}."),
            0 => "On average, the same bets break even.".to_owned(),
            _ => format!("On average, the same bets lose {}.", -expected),
        };
        let dice = if play.has_real_dice() { " with real dice" } else { "" };
        let given_up = match ledger.given_up() {
            Money::ZERO => String::new(),
            stakes => format!(", and gave up {stakes} in bets"),
        };
        format!("You played {rolls}{dice}{given_up}.\n{on_average}")
    };
    Ending { mood, verdict, figure: net.signed(), detail }
}
