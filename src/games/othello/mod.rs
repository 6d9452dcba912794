//! Othello.

pub mod commands;
pub mod computer;
pub mod database;
pub mod engines;
pub mod learning;
pub mod play;
pub mod save;
pub mod screens;
pub mod study;
pub mod study_files;
pub mod timekeeper;
pub mod variations;
pub mod wthor_names;
