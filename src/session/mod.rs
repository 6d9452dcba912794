//! The games in progress and the people at them: seats, saves, results, consent and guests. It
//! knows no game's rules and no screen.

mod commands;
mod dice;
mod game;
mod game_type;
mod games;
pub mod host;
mod hosting;
mod live;
mod lobby;
pub mod party;
pub mod people;
mod play;
pub mod reading;
pub mod results;
pub mod save;
mod seat;
mod server;
pub mod stats;
mod table;
mod tally;
#[cfg(test)]
pub mod testing;

pub use commands::{Refused, Role};
pub use dice::Dice;
pub use game::{Computers, Concern, Game, GameEvent, Hurried, OpenGame, Turn};
pub use game_type::GameType;
pub use games::{NewGame, Session};
pub use live::{AnyGame, Claim};
pub use play::{GameKind, Play, Stage};
pub use seat::{Attendance, Fingerprint, Identity, Leaver, Occupant, Place, Seat, SeatId, Seated};
pub use server::{Invitation, ServerCommand};
pub use table::{Request, Table};
pub use tally::{Chart, Tally};
