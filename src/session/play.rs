//! The least that every game has: a name, a stage, and one way in.

use std::error::Error;
use std::fmt;

use super::SeatId;
use crate::support::text;

/// A game's name in commands, files and settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameKind(pub &'static str);

impl GameKind {
    pub fn title(self) -> String {
        text::capitalised(self.0)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has happened that a player would want to come back to.
    Untouched,
    Unfinished,
    Over,
}

/// The one way into a game, for people and computers alike.
pub trait Play {
    type Command;
    type Event: 'static;
    type Refusal: Error;

    /// Carries out a seat's command. A refusal changes nothing.
    fn apply(&mut self, seat: SeatId, command: Self::Command)
    -> Result<Self::Event, Self::Refusal>;

    fn stage(&self) -> Stage;
}
