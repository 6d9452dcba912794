//! What both tables do when a session is saved, ends or starts again.

use crate::rules::craps::Refusal;
use crate::rules::craps::session::Session;
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::store::results::GameResult;
use crate::store::saves::{CrapsPlay, GameKind, Save};
use crate::store::settings::CrapsGame;
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{Binding, Flow, bind};
use crate::ui::widgets::message::Message;

pub const SESSION_KEY: Binding =
    bind(&[Action::Review], "session", "See the session's graph and figures");
pub const CASH_OUT_KEY: Binding =
    bind(&[Action::Finish], "cash out", "Cash out, and end the session");

pub fn save(table: CrapsGame, session: &Session, cx: &mut Context) {
    cx.save(Save::Craps(CrapsPlay { table, session: session.clone() }));
}

/// Ends a session and adds it to the results.
pub fn finish(table: CrapsGame, session: &Session, cx: &mut Context) {
    if !session.throws().is_empty() {
        cx.record(GameResult::Craps((&CrapsPlay { table, session: session.clone() }).into()));
    }
    cx.discard(GameKind::Craps);
}

/// A new session at a table, under today's house rules.
pub fn fresh_start(table: CrapsGame, bankroll: Money, cx: &Context) -> Route {
    match table {
        CrapsGame::Classic => Route::ClassicCraps,
        CrapsGame::Casino => Route::Play(Save::Craps(CrapsPlay {
            table,
            session: Session::new(cx.config.settings.craps.house, bankroll),
        })),
    }
}

pub fn ask_to_cash_out(session: &Session) -> Flow {
    let left = session.table().cashed_out();
    Flow::Ask(match left.on_table() {
        Money::ZERO => format!("Cash out with {}?", left.bankroll()),
        stuck => format!("Cash out with {}, giving up {stuck} in contract bets?", left.bankroll()),
    })
}

pub fn cash_out(table: CrapsGame, session: &Session, cx: &mut Context) -> Flow {
    finish(table, session, cx);
    let rematch = Some(Box::new(fresh_start(table, session.brought(), cx)));
    Flow::Switch(Route::CrapsSession { session: session.clone(), rematch })
}

/// An amount that was typed, which must be more than nothing.
pub fn typed_amount(text: &str) -> Result<Money, Message> {
    match text.parse().map_err(Message::complaint)? {
        Money::ZERO => Err(Message::complaint(Refusal::NotPositive)),
        amount => Ok(amount),
    }
}
