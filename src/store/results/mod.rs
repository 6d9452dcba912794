//! The files of finished games. What each holds below its header is the game's own affair.

mod folder;
mod format;

use std::path::PathBuf;

pub use folder::{OnDamage, load, write};
pub use format::{Fields, Header, text};
use jiff::Timestamp;

/// A result that has been read.
pub struct ResultFile<T> {
    pub path: PathBuf,
    pub finished: Timestamp,
    pub result: T,
}
