//! Games in progress: their seats, dice, history and ending. Nothing here knows a terminal, a
//! file or a thread.

mod dice;
pub mod games;
pub mod host;
pub mod party;
pub mod people;
pub mod reading;
pub mod save;
mod seat;
pub mod stats;

pub use crate::support::name::Name;
pub use dice::Dice;
pub use seat::{Attendance, Fingerprint, Identity, Leaver, Occupant, Place, Seat, SeatId, Seated};

use crate::support::toml_text::named_choices;

named_choices! {
    pub enum GameKind { Othello = "othello", Pig = "pig", Craps = "craps" }
}

impl GameKind {
    pub fn title(self) -> String {
        crate::support::text::capitalised(&self.to_string())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has happened that a player would want to come back to.
    Untouched,
    Unfinished,
    Over,
}

/// The one door into a game, for people and computers alike.
pub trait Play {
    type Command;
    type Event;
    type Refusal;

    /// Carries out a seat's command. A refusal changes nothing.
    fn apply(&mut self, seat: SeatId, command: Self::Command)
    -> Result<Self::Event, Self::Refusal>;

    fn stage(&self) -> Stage;
}
