//! Plays the computers' seats at Pig.

use std::time::{Duration, Instant};

use super::play::{Command, Event, PigPlay};
use crate::ai::pig::Strategy;
use crate::games::othello::engines::{Solver, Solving};
use crate::rules::pig::{Move, Outcome};
use crate::session::games::LiveGame;
use crate::session::host::Host;

/// How long each kind of move stays in view before a computer's next.
const AFTER_A_ROLL: Duration = Duration::from_millis(850);
const AFTER_A_HOLD: Duration = Duration::from_millis(800);
const AFTER_A_ONE: Duration = Duration::from_millis(1500);

pub struct Computers {
    /// Only if a seat plays perfectly.
    solving: Option<Solving>,
    holds_until: Option<Instant>,
}

impl Computers {
    pub fn new(play: &PigPlay, solver: &Solver) -> Self {
        let is_needed = play.seats().iter().any(|seat| seat.style() == Some(&Strategy::Optimal));
        Self { solving: is_needed.then(|| solver.solve(play.game().rules())), holds_until: None }
    }

    pub fn observe(&mut self, event: Event, play: &PigPlay, host: &Host) {
        let pause = match event {
            Event::Helped => return,
            Event::Moved(Move::Hold, _) => AFTER_A_HOLD,
            // A throw that banks is a whole turn of Hog, with many dice to read.
            Event::Moved(_, Outcome::Lost(_) | Outcome::Banked(_)) => AFTER_A_ONE,
            Event::Moved(..) => AFTER_A_ROLL,
        };
        self.holds_until = play.computer().map(|_| host.after(pause));
    }

    pub fn advance(&mut self, game: &mut LiveGame<PigPlay>, host: &Host) {
        self.solving.iter_mut().for_each(Solving::tick);
        self.holds_until.take_if(|until| host.now >= *until);
        if self.holds_until.is_none() {
            self.decide(game);
        }
    }

    /// Plays on until a person has the die. With nobody at the table, it plays one turn.
    pub fn hurry(&mut self, game: &mut LiveGame<PigPlay>) {
        let has_people = game.play().people().next().is_some();
        let first = game.play().current();
        while game.play().computer().is_some() && (has_people || game.play().current() == first) {
            // Otherwise a quick key would be dropped, and the speed of typing would matter.
            self.solving.iter_mut().for_each(Solving::wait);
            if self.decide(game).is_none() {
                break;
            }
        }
    }

    fn decide(&self, game: &mut LiveGame<PigPlay>) -> Option<()> {
        let solution = self.solving.as_ref().and_then(Solving::solution);
        let decision = game.play_mut().computer_decision(solution)?;
        game.send(game.play().current(), Command::Take(decision)).ok()
    }

    pub const fn wake_at(&self) -> Option<Instant> {
        self.holds_until
    }
}
