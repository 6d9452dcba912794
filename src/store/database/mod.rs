//! The Othello games that a player has imported.
//!
//! They are kept in numbered shelves of a few thousand, and each shelf is replaced whole or not at
//! all. There is no index. The squares that a game has filled tell in a few instructions whether it
//! can have reached a position, so reading every shelf is quick enough.

mod filter;
mod import;
mod search;
mod shelf;
#[cfg(test)]
mod tests;

pub use filter::{Filter, Scope, Years};
pub use import::{Import, ImportError, Imported};
pub use search::{Selection, Source, Survey};

use std::fs;
use std::path::PathBuf;

use super::data::{DataDir, Trouble};
use super::files;

const EXTENSION: &str = "games";

/// Nothing is read until it is asked something.
#[derive(Debug, Clone)]
pub struct Database {
    folder: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ShelfNumber(u32);

impl Database {
    pub fn of(data: &DataDir) -> Self {
        Self { folder: data.games() }
    }

    fn path(&self, ShelfNumber(number): ShelfNumber) -> PathBuf {
        self.folder.join(format!("{number:05}.{EXTENSION}"))
    }

    pub fn is_empty(&self) -> bool {
        self.shelves().unwrap_or_default().is_empty()
    }

    /// The oldest first.
    fn shelves(&self) -> Result<Vec<ShelfNumber>, Trouble> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if files::is_absent(&error) => return Ok(Vec::new()),
            entries => {
                entries.map_err(|error| Trouble::unreadable(&self.folder, files::cause(&error)))?
            }
        };
        let number = |path: PathBuf| {
            let number = ShelfNumber(path.file_stem()?.to_str()?.parse().ok()?);
            (self.path(number) == path).then_some(number)
        };
        let mut numbers: Vec<_> =
            entries.flatten().filter_map(|entry| number(entry.path())).collect();
        numbers.sort();
        Ok(numbers)
    }
}
