//! What a game of Pig is to the session.

use super::computers::PigComputers;
use super::play::{Command, PigPlay};
use super::settings::PigSettings;
use super::solver::Solver;
use crate::session::host::Host;
use crate::session::party::{Finish, Outcome};
use crate::session::{Concern, Dice, Game, SeatId, Turn};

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

    fn finishes(&self) -> Vec<Finish> {
        if self.winner().is_none() {
            return Vec::new();
        }
        let players = self.seats().iter().zip(self.game().scores());
        let players = players.filter(|(seat, _)| seat.has_person() || !seat.is_person());
        let placed = players.clone().map(|(seat, &score)| {
            let place = 1 + players.clone().filter(|&(_, &other)| other > score).count();
            let outcome = Outcome::Placed { place, points: Some(score.into()) };
            Finish { name: seat.name.clone(), outcome }
        });
        placed.chain(self.leavers().iter().map(Finish::from)).collect()
    }

    fn turn(&self) -> Option<Turn> {
        self.winner().is_none().then(|| Turn::Of(self.current()))
    }

    fn concern(&self, _seat: SeatId, command: &Command) -> Concern {
        match command {
            Command::Take(_) => Concern::Move,
            Command::RollAs(_) => Concern::OneKeyboard,
            Command::Undo => Concern::NeedsConsent,
            Command::AcceptHelp => Concern::Aside,
        }
    }

    fn take_back(&self, seat: SeatId) -> Option<Command> {
        let (_, moment) = self.undoable()?;
        (moment.before.current() == seat.0).then_some(Command::Undo)
    }

    fn rematch(&self, _dice: &mut Dice) -> Option<Self> {
        self.next_match()
    }
}
