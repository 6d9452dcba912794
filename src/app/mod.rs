//! The state machine and its screens. Nothing here reads the terminal or the clock.

pub mod guests;
pub mod machine;
pub mod route;
pub mod screens;
#[cfg(test)]
mod tests;
pub mod viewer;

#[cfg(any(test, feature = "ssh"))]
pub use crate::session::games::Invitation;
pub use crate::session::host::{Effect, Host};
pub use crate::support::jobs::Workers;
pub use crate::tui::canvas::Cursor;
pub use crate::tui::look::{Abilities, Colors};
pub use guests::{Door, Knock};
pub use machine::{App, Input, Launch};
