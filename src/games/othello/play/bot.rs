//! What plays a seat that is no person's.

use crate::ai::othello::Opponent;
use crate::session::Seat;
use crate::support::name::Name;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bot {
    Ladder(Opponent),
    /// The engine of the config file that has the seat's name.
    External,
}

impl Bot {
    pub const fn on_the_ladder(self) -> Option<Opponent> {
        match self {
            Self::Ladder(opponent) => Some(opponent),
            Self::External => None,
        }
    }
}

pub fn computer_seat(opponent: Opponent) -> Seat<Bot> {
    Seat::computer(opponent.name().into(), Bot::Ladder(opponent))
}

pub const fn engine_seat(name: Name) -> Seat<Bot> {
    Seat::computer(name, Bot::External)
}

impl Seat<Bot> {
    pub fn opponent(&self) -> Option<Opponent> {
        self.style()?.on_the_ladder()
    }
}
