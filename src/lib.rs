//! Othello, Pig and Craps: the [rules], the [records] and the [opponents](ai) behind the `arcade`
//! program. Each game's module has an example.

// Without the server, nothing makes the messages that come from guests.
#![cfg_attr(not(feature = "ssh"), allow(dead_code))]

pub mod ai;
mod cli;
mod play;
pub mod records;
pub mod rules;
mod runtime;
mod store;
mod text;
mod toml_text;
mod ui;

#[doc(hidden)]
pub use cli::main;
