//! Betting strategies, and the simulator that plays them through the table's own rules.

mod bettor;
mod order;
mod player;
mod simulation;
mod strategy;
mod tally;

pub use player::{Explained, Player};
pub use simulation::{Simulation, simulate};
pub use strategy::Strategy;
pub use tally::Summary;
