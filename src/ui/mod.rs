//! The state machine and its screens. Nothing here reads the terminal or the clock.

mod app;
mod canvas;
mod chrome;
mod context;
mod jobs;
mod look;
mod route;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;

pub use app::{App, Input, Launch};
pub use context::{Context, Effect};
pub use jobs::Workers;
pub use look::{Abilities, Colors};
