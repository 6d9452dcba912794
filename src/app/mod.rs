//! The state machine: the viewers, and the menu, results and settings over the list of games.
//! Nothing here reads the terminal or the clock.

mod guests;
mod machine;
mod screens;
#[cfg(test)]
mod tests;
mod viewer;

pub use guests::ServerEvent;
pub use machine::{App, Input};
