//! Pig, and the three other games of its family.

mod actions;
mod ai;
mod commands;
mod computers;
mod frontend;
mod game;
mod occupant;
pub mod play;
pub mod result;
mod save;
mod screens;
mod settings;
mod solver;
mod stats;
#[cfg(test)]
mod tests;

pub struct Pig;
