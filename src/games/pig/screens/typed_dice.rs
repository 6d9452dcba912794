//! Real dice, as they are typed at Pig.

use crate::games::pig::play::Command;
use crate::rules::dice::{Roll, typed_faces};
use crate::rules::pig::{Decision, Game, MOST_DICE, Outcome, Throw, Variant};
use crate::tui::screen::Flow;
use crate::tui::widgets::message::Message;

pub fn ask(variant: Variant) -> Flow {
    Flow::prompt(if variant.is_classic() { "The die shows" } else { "The dice show" }, "")
}

/// With nothing typed, the arcade throws the dice that are in hand.
pub fn command(typed: &str, variant: Variant, in_hand: u8) -> Result<Command, Message> {
    let (faces, too_many) = match variant {
        _ if typed.trim().is_empty() => return Ok(Command::Take(Decision::Roll(in_hand))),
        Variant::TwoDice | Variant::BigPig => {
            (Roll::typed(typed).map(|roll| vec![roll.0, roll.1]), String::new())
        }
        Variant::Classic => (typed_faces(typed), "type one die at a time".to_owned()),
        Variant::Hog => (typed_faces(typed), format!("type 1 to {MOST_DICE} dice")),
    };
    let throw = Throw::new(&faces.map_err(Message::complaint)?);
    match throw {
        Some(throw) if variant.dice().contains(&throw.count()) => Ok(Command::RollAs(throw)),
        _ => Err(Message::complaint(too_many)),
    }
}

pub fn preview(typed: &str, game: &Game, in_hand: u8) -> Message {
    Message::news(match command(typed, game.rules().variant(), in_hand) {
        Ok(Command::RollAs(throw)) => match game.clone().roll(throw) {
            Ok(Outcome::Added(total)) => format!("That makes the turn total {total}."),
            Ok(Outcome::Banked(points)) => format!("That banks {points}."),
            Ok(Outcome::Won) => "That wins the game.".to_owned(),
            _ => "That ends the turn, with nothing.".to_owned(),
        },
        Ok(_) => "Type what you rolled, or nothing to have it thrown.".to_owned(),
        Err(complaint) => complaint.text().to_owned(),
    })
}
