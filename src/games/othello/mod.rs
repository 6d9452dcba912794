//! Othello.

mod actions;
mod chance_words;
pub mod coaching;
mod commands;
mod computer;
pub mod database;
mod engines;
mod frontend;
mod game;
mod game_id;
pub mod game_list;
mod judging;
pub mod learning;
mod naming;
mod new_game;
mod pacing;
pub mod play;
pub mod ratings;
pub mod result;
mod review_files;
mod reviews;
mod save;
mod screens;
mod settings;
mod stats;
mod study;
mod study_files;
#[cfg(test)]
mod tests;
mod timekeeper;
mod variations;
mod wthor_names;

pub struct Othello;
