//! Betting strategies, and the simulator that plays them through the table's own rules.
//!
//! A [`Strategy`] is a file. Its `System` holds the rules, a `Bettor` remembers where a session
//! stands in them, and a `Turn` gives the orders that follow. A seated [`Player`] and the
//! [`Simulator`] share all three, so they cannot differ.

mod bands;
mod bettor;
mod error;
mod exposure;
mod from_table;
mod histogram;
mod history;
mod player;
mod session;
mod simulation;
mod strategy;
mod system;
mod tally;
#[cfg(test)]
mod tests;
mod turn;
mod why;

pub use bands::Bands;
pub use error::StrategyError;
pub use from_table::source_for;
pub use histogram::{Bar, histograms};
pub use player::{Explained, Player};
pub use session::{End, Ending, Watcher};
pub use simulation::{Simulation, Simulator};
pub use strategy::Strategy;
pub use tally::Summary;
pub use why::Why;
