//! The end of a session, and what to do next.

use ratatui::layout::{Margin, Rect};

use super::visit;
use crate::play::craps::CrapsPlay;
use crate::play::{Play, Stage};
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::text::{counted, joined};
use crate::toml_text::named_choices;
use crate::ui::canvas::{Canvas, clipped, middle};
use crate::ui::context::Context;
use crate::ui::screen::{Binding, Flow, LEFT_RIGHT, bind};
use crate::ui::target::{Item, Target};
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::ending::{Ending, Mood};

named_choices! {
    enum Afterwards { Again = "Play again", Session = "The session", Menu = "Menu" }
}

pub struct Closing {
    ending: Ending,
    afterwards: Buttons<Afterwards>,
}

impl Closing {
    /// None until the open session is over.
    pub fn of_session(cx: &mut Context<'_>) -> Option<Self> {
        let play = cx.games.craps.play();
        let ending = (play.stage() == Stage::Over).then(|| ending_of(play))?;
        if ending.mood == Mood::Won {
            cx.celebrate();
        }
        Some(Self { ending, afterwards: Buttons::new(Afterwards::ALL) })
    }

    pub fn bindings() -> Vec<Binding> {
        vec![
            bind(LEFT_RIGHT, "choose", "Choose what to do next"),
            bind(&[Action::Confirm], "go", "Do it"),
            visit::SESSION_KEY,
            visit::SAVE_KEY,
        ]
    }

    pub fn act(&mut self, action: Action, cx: &Context<'_>) -> Flow {
        let play = cx.games.craps.play();
        let seat = play.first_person();
        match (action, self.afterwards.chosen()) {
            (Action::Session, _) | (Action::Confirm, Afterwards::Session) => {
                visit::session(play, seat)
            }
            (Action::Save, _) => visit::export(play, seat),
            (Action::Confirm, Afterwards::Menu) => Flow::Back,
            (Action::Confirm, Afterwards::Again) => {
                let usual = cx.host.config.settings.craps.bankroll;
                let least = if play.has_left(seat) { Money::ZERO } else { usual };
                let seats = play.seats().map(|seat| play.seat(seat).clone()).collect();
                visit::fresh_start(
                    play.game(),
                    seats,
                    play.ledger(seat).brought().max(least),
                    &cx.host.setup,
                )
            }
            _ => {
                self.afterwards.step(action);
                Flow::Stay
            }
        }
    }

    pub fn point(&mut self, item: Item) {
        self.afterwards.point(item);
    }

    pub fn draw(&self, felt: Rect, canvas: &mut Canvas<'_>) {
        canvas.target(canvas.buffer.area.inner(Margin::new(0, 1)), Target::NOTHING);
        let card = middle(felt, (felt.width * 2 / 3).max(56), (felt.height * 2 / 3).max(15));
        self.ending.draw(&self.afterwards, card, canvas);
    }
}

fn ending_of(play: &CrapsPlay) -> Ending {
    let seat = play.first_person();
    let (ledger, net) = (play.ledger(seat), play.net(seat));
    let name = |seat| clipped(play.seat(seat).name.as_str(), 10);
    let is_shared = play.seats().len() > 1;
    let verdict = match (play.has_left(seat), is_shared) {
        (true, true) => format!("{} cashed out with {}", name(seat), ledger.brought() + net),
        (true, false) => format!("Cashed out with {}", ledger.brought() + net),
        (false, true) => format!("{} ran out of money", name(seat)),
        (false, false) => "Out of money: the game is over".to_owned(),
    };
    let mood = match net.cents() {
        1.. => Mood::Won,
        0 => Mood::Neutral,
        _ => Mood::Lost,
    };
    let detail = if is_shared {
        let others = play.seats().filter(|&other| other != seat);
        joined(others.map(|other| format!("{} {}", name(other), play.net(other).signed())), ", ")
    } else {
        let rolls = counted(play.throws().len(), "roll");
        let expected = ledger.expected_net(play.rules()).signed();
        format!("You played {rolls}.\nWith average luck, the result would be {expected}.")
    };
    Ending { mood, verdict, figure: net.signed(), detail }
}
