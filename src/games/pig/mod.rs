//! Pig.

pub mod commands;
pub mod computers;
pub mod play;
pub mod result;
pub mod save;
pub mod screens;
