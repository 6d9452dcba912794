//! The real binary, run as a player or a script would run it.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod config;
mod craps;
mod database;
mod docs;
mod home;
mod nboard;
mod othello;
mod others;
#[cfg(unix)]
mod pig;
mod playing;
#[cfg(unix)]
mod pty;
mod records;
#[cfg(unix)]
mod saving;
mod simulator;
mod systems;
#[cfg(unix)]
mod terminal;
