//! What is typed at a craps table, and what it would do.

use itertools::join;

use super::{coach, keys, visit};
use crate::games::craps::calls::{CallError, Reply, Sentence, Situation};
use crate::games::craps::play::{Command, CrapsPlay};
use crate::rules::craps::{Bet, Order, Table, words};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::text::keyword;
use crate::tui::screen::Flow;
use crate::tui::widgets::message::Message;

/// What a prompt asks for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Asking {
    #[default]
    Call,
    Dice,
    BuyIn,
}

pub enum Meaning {
    Command(Command),
    Reply(Result<Reply, CallError>),
}

pub fn ask_for_dice() -> Flow {
    Flow::prompt("The dice show", "")
}

/// With nothing typed, the arcade throws.
pub fn dice(typed: &str) -> Result<Command, Message> {
    if typed.trim().is_empty() {
        return Ok(Command::Roll);
    }
    Roll::typed(typed).map(Command::RollAs).map_err(Message::complaint)
}

/// At the prompt for a call, a bare amount goes on the spot under the cursor.
pub fn meaning(
    asking: Asking,
    typed: &str,
    spot: Option<Bet>,
    situation: &Situation<'_>,
    play: &CrapsPlay,
) -> Result<Meaning, Message> {
    let words = keyword(typed);
    let buy_in =
        ["buy-in-for-", "buy-in-", "rebuy-"].iter().find_map(|verb| words.strip_prefix(verb));
    let is_amount = !typed.contains(char::is_alphabetic) && !typed.trim().contains([' ', '&', '/']);
    let is_a_call = || !play.has_real_dice() && typed.parse::<Sentence>().is_ok();
    let is_dice = words.starts_with("roll")
        || typed.parse::<Money>().is_err() && Roll::typed(typed).is_ok() && !is_a_call();
    let command = match (asking, words.as_str(), spot) {
        (Asking::Dice, ..) => dice(typed)?,
        (Asking::BuyIn, ..) => Command::BuyIn(visit::typed_amount(typed)?),
        (_, "undo", _) => Command::Undo,
        (_, "roll", _) => Command::Roll,
        (_, "roll-on", _) => Command::RollOn,
        (_, "buy-in" | "buy-in-again" | "rebuy", _) => {
            return Err(Message::complaint("say how much, as in buy in 200"));
        }
        _ if is_dice => dice(typed)?,
        _ if buy_in.is_some() => Command::BuyIn(visit::typed_amount(buy_in.unwrap_or_default())?),
        (_, _, Some(spot)) if is_amount => {
            let order =
                Order::Bet(keys::taking_chips(spot, situation.table), visit::typed_amount(typed)?);
            return Ok(Meaning::Reply(Ok(vec![order].into())));
        }
        _ => {
            let sentence = typed.parse().map_err(CallError::from);
            return Ok(Meaning::Reply(sentence.and_then(|calls| situation.answer(&calls))));
        }
    };
    Ok(Meaning::Command(command))
}

/// A complaint is no alarm here, since most are about words that are half typed.
pub fn preview(meaning: Result<Meaning, Message>, table: &Table) -> Message {
    let plan = |reply: Reply| {
        let after = table.after(&reply.orders)?;
        let price = match table.bankroll() - after.bankroll() {
            Money::ZERO => "Costs nothing.".to_owned(),
            cost if cost > Money::ZERO => format!("Costs {cost}."),
            cost => format!("Returns {}.", -cost),
        };
        let told = coach::told_with_care(&after, &reply.orders);
        let remarks = reply.remarks.iter().map(ToString::to_string);
        Ok::<_, CallError>(join([price, told].into_iter().chain(remarks), " "))
    };
    Message::news(match meaning {
        Ok(Meaning::Command(command)) => about(&command, table),
        Ok(Meaning::Reply(reply)) => {
            reply.and_then(plan).unwrap_or_else(|why| Message::complaint(why).text().to_owned())
        }
        Err(complaint) => complaint.text().to_owned(),
    })
}

fn about(command: &Command, table: &Table) -> String {
    match *command {
        Command::RollAs(roll) => {
            let call = words::call_without_line(roll, table.point(), table.rules());
            format!("{} and {}: {call}", roll.0, roll.1)
        }
        Command::Roll => "Type both dice, such as 3 4, or nothing to have them thrown.".to_owned(),
        Command::RollOn => "Rolls until something is decided.".to_owned(),
        Command::BuyIn(amount) => format!("Adds {amount} to your bankroll. It counts as no win."),
        _ => "Takes back your last change.".to_owned(),
    }
}
