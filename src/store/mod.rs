//! What is kept on disk: settings, unfinished games, results and imported games.

pub mod config;
pub mod data;
pub mod dice_art;
pub mod disk;
pub mod files;
pub mod folders;
pub mod keys;
pub mod recent;
pub mod results;
pub mod save_file;
pub mod settings;
pub mod shared_file;
pub mod slots;
pub mod theme;
pub mod writer;
