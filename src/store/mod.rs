//! What is kept on disk: settings, unfinished games, results and imported games.

pub mod config;
pub mod data;
pub mod database;
pub mod dice_art;
pub mod disk;
pub mod files;
pub mod keys;
mod people;
pub mod progress;
pub mod recent;
pub mod results;
pub mod saves;
pub mod settings;
mod shared_file;
pub mod stats;
pub mod strategies;
pub mod studies;
pub mod theme;
pub mod writer;
pub mod wthor;
