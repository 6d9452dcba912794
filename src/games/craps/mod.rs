//! Craps.

mod actions;
mod calls;
mod commands;
mod dollars;
mod frontend;
mod game;
pub mod play;
pub mod result;
mod save;
mod screens;
mod script;
mod settings;
mod stats;
mod strategy_files;
mod systems;
#[cfg(test)]
mod tests;

pub struct Craps;
