//! The real binary, run as a player or a script would run it.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod config;
mod craps;
mod database;
mod docs;
#[cfg(unix)]
mod engines;
mod home;
#[cfg(all(unix, feature = "ssh"))]
mod hosting;
mod lines;
mod nboard;
mod othello;
mod others;
#[cfg(unix)]
mod picture_terminal;
#[cfg(unix)]
mod pictures;
#[cfg(unix)]
mod pig;
#[cfg(unix)]
mod playing;
mod predict;
#[cfg(unix)]
mod pty;
mod record_facts;
mod record_formats;
mod records;
#[cfg(unix)]
mod saving;
mod simulator;
#[cfg(all(unix, feature = "ssh"))]
mod ssh_client;
#[cfg(all(unix, feature = "ssh"))]
mod ssh_protocol;
mod systems;
#[cfg(unix)]
mod terminal;
