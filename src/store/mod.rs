//! Files: settings, saves and results on their way to and from the disk. It knows no game.

pub mod config;
pub mod data;
pub mod dice_art;
pub mod disk;
pub mod files;
pub mod folders;
pub mod keys;
pub mod listen;
pub mod recent;
pub mod results;
pub mod save_file;
pub mod setting;
pub mod settings;
pub mod shared_file;
pub mod slots;
pub mod theme;
pub mod writer;
