//! The computer players, the exact duels between them, and the coach. They build on the library's
//! solution.

pub mod coach;
mod duel;
mod endings;
pub mod lab;
pub mod outlook;
mod race;
pub mod reason;
mod rule;
mod strategy;
#[cfg(test)]
mod tests;

pub use duel::{Duel, Matchup, table as duels};
pub use endings::TurnScores;
pub use rule::{Rule, RuleError};
pub use strategy::{ParseStrategyError, Strategy, dice_for};
