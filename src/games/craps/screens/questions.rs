//! A craps table in words, for the line mode.

use itertools::join;

use crate::games::craps::actions;
use crate::games::craps::play::CrapsPlay;
use crate::rules::craps::words;
use crate::session::SeatId;
use crate::tui::narration::{Phrase, example, phrase};

pub const PHRASES: [Phrase; 3] = [
    example(
        &["bets, point, bankroll, last"],
        "what you have on the table, the point, your money, and the last rolls",
    ),
    phrase(&["session"], actions::SESSION, "how it has gone, and how much of that was luck"),
    phrase(&["cash out"], actions::CASH_OUT, "ends your session, after asking"),
];

/// None for a line that is no question about the table.
pub fn answer(line: &str, play: &CrapsPlay, seat: SeatId) -> Option<String> {
    const LAST_ROLLS: usize = 5;
    let table = play.table(seat);
    Some(match line.trim_end_matches('?').to_lowercase().as_str() {
        "bets" | "my bets" if table.bets().next().is_none() => "You have no bets.".to_owned(),
        "bets" | "my bets" => {
            let off = |bet| if table.is_off(bet) { ", off" } else { "" };
            join(
                table
                    .bets()
                    .map(|(bet, stake)| format!("{}: {stake}{}.", words::title(bet), off(bet))),
                " ",
            )
        }
        "point" => match table.point() {
            Some(point) => format!("The point is {point}."),
            None => "There is no point: the next roll is a come-out.".to_owned(),
        },
        "bankroll" | "money" | "score" => format!(
            "Bankroll {}, and {} on the table. Session: {}.",
            table.bankroll(),
            table.on_table(),
            play.net(seat).signed()
        ),
        "last" if play.throws().is_empty() => "The dice have not rolled yet.".to_owned(),
        "last" => {
            let totals =
                play.throws().iter().rev().take(LAST_ROLLS).map(|throw| throw.roll.total());
            format!("The last rolls, the latest first: {}.", join(totals, ", "))
        }
        _ => return None,
    })
}
