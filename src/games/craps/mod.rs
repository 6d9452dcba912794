//! Craps.

pub mod commands;
pub mod play;
pub mod result;
pub mod save;
pub mod screens;
pub mod script;
pub mod strategy_files;
pub mod systems;
