//! The state machine and its screens. Nothing here reads the terminal or the clock.

mod access;
mod app;
mod canvas;
mod chrome;
mod context;
mod engines;
mod export;
mod games;
mod guests;
mod host;
mod jobs;
mod look;
mod reading;
mod route;
mod screen;
mod screens;
mod target;
#[cfg(test)]
mod tests;
mod viewer;
mod widgets;

pub use app::{App, Input, Launch};
pub use canvas::Cursor;
#[cfg(any(test, feature = "ssh"))]
pub use games::Invitation;
pub use guests::{Door, Knock};
pub use host::{Effect, Host};
pub use jobs::Workers;
pub use look::{Abilities, Colors};
