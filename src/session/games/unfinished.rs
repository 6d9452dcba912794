//! An unfinished game in words: how far it has come, and what a new one would cost.

use super::Games;
use crate::games::craps::play::CrapsPlay;
use crate::rules::money::Money;
use crate::rules::othello::Color;
use crate::session::{GameKind, SeatId};
use crate::support::text::{counted, joined};

impl Games {
    pub fn progress(&self, kind: GameKind) -> String {
        match kind {
            GameKind::Othello => {
                let game = self.othello.play().game();
                let counts = Color::BOTH.map(|color| game.position().count(color));
                format!("move {}, {}", game.moves().len() + 1, joined(counts, "-"))
            }
            GameKind::Pig => {
                let play = self.pig.play();
                let earlier = play.earlier();
                if earlier.games == 1 {
                    return joined(play.game().scores(), "-");
                }
                let wins = (0..play.seats().len()).map(|seat| earlier.wins(SeatId(seat)));
                format!("game {}, match {}", earlier.winners.len() + 1, joined(wins, "-"))
            }
            GameKind::Craps => {
                let play = self.craps.play();
                let worth = play.table(play.first_person()).worth();
                format!("{worth}, {}", counted(play.throws().len(), "roll"))
            }
        }
    }

    /// Asks whether a new game may take the unfinished one's place.
    pub fn replacement_question(&self, kind: GameKind) -> String {
        let is_match = kind == GameKind::Pig && self.pig.play().earlier().games > 1;
        let loss = match kind {
            GameKind::Craps => cashing_out(self.craps.play()),
            _ if is_match => "deletes the whole match".to_owned(),
            _ => "deletes it".to_owned(),
        };
        format!(
            "You have an unfinished game of {} ({}), which you can continue.\n\
             A new game {loss}. Replace it?",
            kind.title(),
            self.progress(kind)
        )
    }
}

fn cashing_out(play: &CrapsPlay) -> String {
    let who = if play.people().count() > 1 { "everybody" } else { "you" };
    match play.people().map(|seat| play.table(seat).cashed_out().on_table()).sum() {
        Money::ZERO => format!("cashes {who} out"),
        stuck => format!("cashes {who} out, giving up {stuck} in bets that cannot come down"),
    }
}
