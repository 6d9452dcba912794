//! What both tables have in common: how a session starts, is saved and ends.

use std::path::Path;

use itertools::join;

use crate::games::craps::play::{CRAPS, Command, CrapsGame, CrapsPlay};
use crate::games::craps::settings::CrapsSettings;
use crate::games::craps::systems::Strategy;
use crate::games::craps::{actions, strategy_files};
use crate::rules::craps;
use crate::rules::money::Money;
use crate::session::host::Host;
use crate::session::{GameKind, Seat, SeatId};
use crate::store::disk::Content;
use crate::store::keys::Action;
use crate::store::settings::Settings;
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::export::Export;
use crate::tui::screen::{Binding, Flow, bind};
use crate::tui::widgets::message::Message;

pub const SESSION_KEY: Binding =
    bind(&[actions::SESSION], "session", "See the session's graph and figures");
pub const CASH_OUT_KEY: Binding =
    bind(&[actions::CASH_OUT], "cash out", "Cash out, and end the session");
pub const BUY_IN_KEY: Binding = bind(&[actions::BUY_IN], "", "Buy in again, for more chips");
pub const UNDO_ROLL_KEY: Binding =
    bind(&[actions::UNDO], "undo", "Take back the dice that you typed");
pub const SAVE_KEY: Binding = bind(&[Action::Save], "", "Save the session as a script");

/// Reads the strategies off the screen's thread, and goes on with them and with why any file could
/// not be used.
pub fn with_strategies(
    host: &Host,
    then: impl FnOnce(Vec<Strategy>, Vec<String>, &mut Host) -> Flow + Send + 'static,
) -> Flow {
    let config = host.config.path().to_owned();
    Flow::after(
        &host.workers,
        move || strategy_files::load(&config),
        |(strategies, problems), host| then(strategies, problems, host),
    )
}

/// A new session at the table that is set up. The classic game asks for its own bankroll.
pub fn new_session(
    game: CrapsGame,
    seats: Vec<Seat<Strategy>>,
    bankroll: Money,
    setup: &Settings,
) -> CrapsPlay {
    let settings = setup.of::<CrapsSettings>();
    let mut play = match game {
        CrapsGame::Classic => CrapsPlay::classic(setup.players.name(0)),
        CrapsGame::Casino => CrapsPlay::seating(seats, settings.rules(), bankroll),
    };
    if settings.real_dice && play.people().next().is_some() {
        play.use_real_dice();
    }
    play
}

pub fn ask_to_cash_out(play: &CrapsPlay, seat: SeatId) -> Flow {
    let left = play.table(seat).cashed_out();
    let who =
        if play.seats().len() > 1 { format!(" {}", play.seat(seat).name) } else { String::new() };
    let question = match left.on_table() {
        Money::ZERO => format!("Cash out{who} with {}?", left.bankroll()),
        stuck => {
            format!(
                "Cash out{who} with {}, giving up {stuck} in bets that cannot come down?",
                left.bankroll()
            )
        }
    };
    let goes_on = play.people().any(|other| other != seat && !play.is_out(other));
    Flow::Ask(if goes_on { question + " That is final." } else { question })
}

/// Sends a command to the open session, and says why if it is refused.
pub fn send(
    seat: SeatId,
    command: Command,
    cx: &mut Context<'_, impl Access>,
) -> Result<(), Message> {
    cx.send::<CrapsPlay>(seat, command).map_err(Message::complaint)
}

struct Script(String);

impl Export for Script {
    fn name_parts(&self) -> (GameKind, &'static str) {
        (CRAPS, "txt")
    }

    fn content(&self, _path: &Path) -> Result<Content, Message> {
        Ok(self.0.clone().into_bytes().into())
    }
}

pub fn export(play: &CrapsPlay, seat: SeatId) -> Flow {
    Flow::export(Script(play.script(seat)))
}

/// The seat after one that is still in play, or the same.
pub fn next_seat(play: &CrapsPlay, seat: SeatId) -> SeatId {
    let mut onward = play.seats().cycle().skip(seat.0 + 1).take(play.seats().len());
    onward.find(|&other| !play.is_out(other) || play.can_buy_in_again(other)).unwrap_or(seat)
}

/// The latest totals, without a roll that is still tumbling.
pub fn last_totals(play: &CrapsPlay, is_tumbling: bool, most: usize) -> String {
    let seen = play.throws().len().saturating_sub(is_tumbling.into());
    let throws = &play.throws()[seen.saturating_sub(most)..seen];
    join(throws.iter().map(|throw| throw.roll.total()), " ")
}

/// An amount that was typed, which must be more than nothing.
pub fn typed_amount(text: &str) -> Result<Money, Message> {
    match text.parse().map_err(Message::complaint)? {
        Money::ZERO => Err(Message::complaint(craps::Refusal::NotPositive)),
        amount => Ok(amount),
    }
}
