//! What both tables have in common: how a session starts, is looked over and ends.

use crate::app::route::Route;
use crate::games::craps::play::{Command, CrapsGame, CrapsPlay};
use crate::games::craps::systems::Strategy;
use crate::rules::craps;
use crate::rules::money::Money;
use crate::session::games::NewGame;
use crate::session::{Seat, SeatId};
use crate::store::keys::Action;
use crate::store::settings::Settings;
use crate::support::text::joined;
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::export::Export;
use crate::tui::screen::{Binding, Flow, Question, bind};
use crate::tui::widgets::message::Message;

pub const SESSION_KEY: Binding =
    bind(&[Action::Session], "session", "See the session's graph and figures");
pub const CASH_OUT_KEY: Binding =
    bind(&[Action::CashOut], "cash out", "Cash out, and end the session");
pub const SAVE_KEY: Binding = bind(&[Action::Save], "", "Save the session as a script");

/// A new session at the table that is set up. The classic game asks for its own bankroll, and a
/// table without a person is only watched.
pub fn fresh_start(
    game: CrapsGame,
    seats: Vec<Seat<Strategy>>,
    bankroll: Money,
    setup: &Settings,
) -> Flow {
    if game == CrapsGame::Classic {
        return NewGame::Craps(CrapsPlay::classic(setup.players.name(0))).into();
    }
    let play = CrapsPlay::seating(seats, setup.craps.rules(), bankroll);
    if play.people().next().is_some() {
        NewGame::Craps(play).into()
    } else {
        Flow::Open(Route::Watch(Box::new(play)))
    }
}

pub fn session(play: &CrapsPlay, seat: SeatId) -> Flow {
    Flow::Open(Route::CrapsSession(Box::new(play.clone()), seat))
}

pub fn ask_to_cash_out(play: &CrapsPlay, seat: SeatId) -> Flow {
    let left = play.table(seat).cashed_out();
    let who =
        if play.seats().len() > 1 { format!(" {}", play.seat(seat).name) } else { String::new() };
    let question = match left.on_table() {
        Money::ZERO => format!("Cash out{who} with {}?", left.bankroll()),
        stuck => {
            format!("Cash out{who} with {}, giving up {stuck} in contract bets?", left.bankroll())
        }
    };
    Flow::Ask(Question::CashOut, question)
}

/// Sends a command to the open session, and says why if it is refused.
pub fn send(
    seat: SeatId,
    command: Command,
    cx: &mut Context<'_, impl Access>,
) -> Result<(), Message> {
    cx.games.send_craps(cx.me(), seat, command).map_err(Message::complaint)
}

pub fn export(play: &CrapsPlay, seat: SeatId) -> Flow {
    Export::CrapsScript(play.script(seat)).into()
}

/// The seat after one that is still in play, or the same.
pub fn next_seat(play: &CrapsPlay, seat: SeatId) -> SeatId {
    let mut onward = play.seats().cycle().skip(seat.0 + 1).take(play.seats().len());
    onward.find(|&other| !play.is_out(other)).unwrap_or(seat)
}

/// The latest totals, without a roll that is still tumbling; nothing before the first roll.
pub fn last_rolls(play: &CrapsPlay, is_tumbling: bool) -> String {
    const MOST: usize = 10;
    let seen = play.throws().len().saturating_sub(is_tumbling.into());
    let throws = &play.throws()[seen.saturating_sub(MOST)..seen];
    match joined(throws.iter().map(|throw| throw.roll.total()), " ") {
        totals if totals.is_empty() => totals,
        totals => format!("Last rolls: {totals}"),
    }
}

/// An amount that was typed, which must be more than nothing.
pub fn typed_amount(text: &str) -> Result<Money, Message> {
    match text.parse().map_err(Message::complaint)? {
        Money::ZERO => Err(Message::complaint(craps::Refusal::NotPositive)),
        amount => Ok(amount),
    }
}
