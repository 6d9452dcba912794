//! Plays the computers' seats at Pig.

use std::time::{Duration, Instant};

use super::ai::Strategy;
use super::play::{Command, Event, PigPlay, Refusal};
use super::solver::{Solver, Solving};
use crate::rules::pig::{Move, Outcome};
use crate::session::host::Host;
use crate::session::{Computers, Hurried, OpenGame};

/// How long each kind of move stays in view before a computer's next.
const AFTER_A_ROLL: Duration = Duration::from_millis(850);
const AFTER_A_HOLD: Duration = Duration::from_millis(800);
/// Long enough to take back a hold that was an accident.
const AFTER_A_PERSONS_HOLD: Duration = Duration::from_millis(1500);
const AFTER_A_ONE: Duration = Duration::from_millis(1500);

pub struct PigComputers {
    /// Only if a seat plays perfectly.
    solving: Option<Solving>,
    holds_until: Option<Instant>,
}

impl PigComputers {
    /// Does nothing unless a computer has the die and knows what to do with it.
    fn decide(&self, game: &mut impl OpenGame<PigPlay>) -> Result<(), Refusal> {
        let solution = self.solving.as_ref().and_then(Solving::solution);
        match game.play_mut().computer_decision(solution) {
            Some(decision) => game.send(game.play().current(), Command::Take(decision)),
            None => Ok(()),
        }
    }
}

impl Computers<PigPlay> for PigComputers {
    fn new(play: &PigPlay, solver: &Solver) -> Self {
        let is_needed = play.seats().iter().any(|seat| seat.style() == Some(&Strategy::Optimal));
        Self { solving: is_needed.then(|| solver.solve(play.game().rules())), holds_until: None }
    }

    fn observe(&mut self, event: &Event, play: &PigPlay, host: &Host) {
        let pause = match event {
            Event::Helped => return,
            Event::TakenBack => Duration::ZERO,
            Event::Moved(Move::Hold, _) if play.undoable().is_some() => AFTER_A_PERSONS_HOLD,
            Event::Moved(Move::Hold, _) => AFTER_A_HOLD,
            // A throw that banks is a whole turn of Hog, with many dice to read.
            Event::Moved(_, Outcome::Lost(_) | Outcome::Banked(_)) => AFTER_A_ONE,
            Event::Moved(..) => AFTER_A_ROLL,
        };
        self.holds_until = play.computer().map(|_| host.after(pause));
    }

    fn advance(&mut self, game: &mut impl OpenGame<PigPlay>, host: &Host) -> Result<(), Refusal> {
        self.solving.iter_mut().for_each(Solving::tick);
        self.holds_until.take_if(|until| host.now >= *until);
        if self.holds_until.is_none() {
            self.decide(game)?;
        }
        Ok(())
    }

    /// Plays on until a person has the die. With nobody at the table, it plays one turn.
    fn hurry(
        &mut self,
        game: &mut impl OpenGame<PigPlay>,
        _host: &Host,
    ) -> Result<Hurried, Refusal> {
        self.solving.iter_mut().for_each(Solving::tick);
        let is_solving = self.solving.as_ref().is_some_and(|each| each.solution().is_none());
        let has_people = game.play().people().next().is_some();
        let first = game.play().current();
        while game.play().computer().is_some() && (has_people || game.play().current() == first) {
            if is_solving {
                return Ok(Hurried::StillWorking);
            }
            self.decide(game)?;
        }
        Ok(Hurried::Done)
    }

    fn wake_at(&self, _play: &PigPlay) -> Option<Instant> {
        self.holds_until
    }
}
