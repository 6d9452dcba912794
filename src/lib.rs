//! Othello, Pig and Craps: the [rules], the [records] and the [opponents](ai) behind the `arcade`
//! program. Each game's module has an example.

pub mod ai;
mod app;
mod cli;
mod games;
mod plain;
pub mod records;
pub mod rules;
mod runtime;
mod session;
mod store;
mod support;
mod tui;

#[doc(hidden)]
pub use cli::main;
