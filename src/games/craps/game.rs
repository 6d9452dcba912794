//! What the session needs to know to run and host a craps table.

use super::play::{Command, CrapsPlay, Visit};
use super::settings::CrapsSettings;
use crate::rules::money::Money;
use crate::session::host::Host;
use crate::session::party::{Finish, Outcome};
use crate::session::{Concern, Dice, Game, Play, SeatId, Stage, Turn};
use crate::support::text::counted;

/// What the menu has room for beside a row.
const NOTE_COLUMNS: usize = 18;

impl CrapsPlay {
    /// What the people have in bets that cannot come down.
    fn contract_bets(&self) -> Money {
        self.people().map(|seat| self.table(seat).cashed_out().on_table()).sum()
    }
}

impl Game for CrapsPlay {
    type Settings = CrapsSettings;

    type Tools = ();

    /// The strategies bet when the dice are thrown, so nothing happens by itself.
    type Computers = ();

    const COST_OF_LEAVING: &'static str =
        "They are cashed out, and give up bets that cannot come down.";

    fn tools(_host: &Host) {}

    fn take_dice(&mut self, source: &mut Dice) {
        self.set_dice(source.split_off());
    }

    /// Both games have one save, so this says which of them is in it.
    fn progress(&self) -> String {
        let game = self.game();
        let detail = match self.people().count() {
            0 | 1 => self.table(self.first_person()).worth().to_string(),
            people => counted(people, "player"),
        };
        let both = format!("{game}, {detail}");
        if both.len() <= NOTE_COLUMNS { both } else { format!("{game} game") }
    }

    fn cost_of_replacing(&self) -> String {
        let who = if self.people().count() > 1 { "everybody" } else { "you" };
        match self.contract_bets() {
            Money::ZERO => format!("cashes {who} out"),
            stuck => format!("cashes {who} out, giving up {stuck} in bets that cannot come down"),
        }
    }

    /// Money won or lost still counts.
    fn closing_commands(&self) -> Vec<(SeatId, Command)> {
        self.seats()
            .filter(|&seat| self.seat(seat).has_person() && !self.has_left(seat))
            .map(|seat| (seat, Command::CashOut))
            .collect()
    }

    fn can_close_freely(&self) -> bool {
        self.contract_bets() == Money::ZERO
    }

    fn is_spent(&self) -> bool {
        self.has_no_players() && self.stage() != Stage::Over
    }

    fn finishes(&self) -> Vec<Finish> {
        let finish = |visit: Visit<'_>| Finish {
            name: visit.name.clone(),
            outcome: Outcome::Net(visit.net),
        };
        self.visits().into_iter().map(finish).collect()
    }

    fn turn(&self) -> Option<Turn> {
        (!self.has_no_players()).then(|| Turn::Together(self.shooter()))
    }

    fn concern(&self, _seat: SeatId, command: &Command) -> Concern {
        match command {
            Command::Roll => Concern::Everybody(self.shooter()),
            Command::RollOn | Command::RollAs(_) => Concern::OneKeyboard,
            Command::CashOut => Concern::News("has cashed out"),
            Command::BuyIn(_) => Concern::News("has bought in again"),
            Command::Orders(_) | Command::Undo => Concern::Rethink,
        }
    }

    /// Everybody brings what they brought to this session.
    fn rematch(&self, _dice: &mut Dice) -> Option<Self> {
        let seats = self.seats().map(|seat| self.seat(seat).clone()).collect();
        Some(Self::seating(seats, *self.rules(), self.ledger(SeatId::FIRST).opening()))
    }
}
