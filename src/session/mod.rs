//! The games in progress and the people at them: seats, saves, results, consent and guests. It
//! knows no game's rules and no screen.

mod commands;
mod dice;
mod game;
mod games;
pub mod host;
mod live;
pub mod party;
pub mod people;
pub mod reading;
pub mod results;
pub mod save;
mod seat;
pub mod stats;
mod table;
#[cfg(test)]
pub mod testing;

pub use commands::{Refused, Role};
pub use dice::Dice;
pub use game::{Computers, Concern, Game, GameKind, GameType, Hurried, Play, Stage};
pub use games::{GameEvent, NewGame, Session};
pub use live::{AnyGame, Claim, LiveGame};
pub use seat::{Attendance, Fingerprint, Identity, Leaver, Occupant, Place, Seat, SeatId, Seated};
pub use table::{Invitation, Request, ServerCommand, Table};
