//! What a game of Pig is to the session.

use super::computers::PigComputers;
use super::play::{Command, PigPlay};
use super::settings::PigSettings;
use super::solver::Solver;
use crate::session::host::Host;
use crate::session::{Concern, Dice, Game, SeatId};

impl Game for PigPlay {
    type Settings = PigSettings;
    type Tools = Solver;
    type Computers = PigComputers;

    fn tools(host: &Host) -> Solver {
        Solver::new(&host.workers)
    }

    fn take_dice(&mut self, source: &mut Dice) {
        self.set_dice(source.split_off());
    }

    fn progress(&self) -> String {
        let earlier = self.earlier();
        match self.game().scores() {
            _ if earlier.games > 1 => format!("game {} of a match", earlier.winners.len() + 1),
            [first, second] => format!("points {first} to {second}"),
            scores => format!("top score {}", scores.iter().max().unwrap_or(&0)),
        }
    }

    fn cost_of_replacing(&self) -> String {
        if self.earlier().games > 1 { "deletes the whole match" } else { "deletes it" }.to_owned()
    }

    fn concern(&self, _seat: SeatId, command: &Command) -> Concern {
        match command {
            Command::Take(_) => Concern::Move,
            Command::AcceptHelp => Concern::Aside,
        }
    }

    fn rematch(&self, _dice: &mut Dice) -> Option<Self> {
        self.next_match()
    }
}
