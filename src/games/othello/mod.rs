//! Othello.

mod actions;
mod chance_words;
pub mod coaching;
mod commands;
mod computer;
pub mod database;
mod engines;
mod external;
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
mod repertoire;
pub mod result;
mod review_files;
mod reviews;
mod save;
mod screens;
mod settings;
mod side;
mod stats;
mod study;
#[cfg(test)]
mod tests;
mod timekeeper;
mod wthor_names;

pub struct Othello;
