//! The Othello games that a player has imported.
//!
//! They are kept in numbered segments of a few thousand, and each segment is replaced whole or not at
//! all. There is no index. The squares that a game has filled tell in a few instructions whether it
//! can have reached a position, so reading every segment is quick enough.

pub mod batch;
mod changes;
mod collection;
mod deleting;
mod filter;
mod folder;
mod import;
mod index;
mod merge;
mod players;
mod search;
mod segment;
mod stored_game;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::PathBuf;

pub use collection::{Collection, Source, Sources};
pub use filter::{Filter, Scope, Years};
pub use folder::game_files;
pub use import::{Import, ImportError, Imported};
pub use players::Player;
pub use search::{Selection, Survey};

use crate::store::data::{DataDir, Trouble};
use crate::store::files::{self, shown};
use crate::support::order::Order;
use crate::support::text::counted;

const EXTENSION: &str = "games";

/// What is wrong with a file of the database, or was.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(
        "{} is damaged, and its games are left out. To mend it, import your files again with \
         `arcade othello import`.",
        shown(.0)
    )]
    Damaged(PathBuf),
    #[error(
        "{} was damaged, and is set aside as {}. The database keeps {} from it; any others come \
         back when their files are imported.",
        shown(.path),
        shown(.kept_as),
        counted(*.sound, "sound game")
    )]
    Mended { path: PathBuf, kept_as: PathBuf, sound: usize },
    #[error(transparent)]
    NotRead(#[from] Trouble),
}

impl Fault {
    /// What a screen has room for: the first file by its name alone, and the number of the others.
    pub fn notice(faults: &[Self]) -> Option<String> {
        let (first, others) = faults.split_first()?;
        let first = match first {
            Self::Damaged(path) => Self::Damaged(path.file_name()?.into()).to_string(),
            other => other.to_string(),
        };
        Some(match others.len() {
            0 => first,
            more => format!("{first} {} cannot be read either.", counted(more, "more file")),
        })
    }
}

/// Nothing is read until it is asked something.
#[derive(Debug, Clone)]
pub struct Database {
    folder: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SegmentNumber(u32);

impl Database {
    pub fn of(data: &DataDir) -> Self {
        Self { folder: data.0.join("games") }
    }

    fn path(&self, SegmentNumber(number): SegmentNumber) -> PathBuf {
        self.folder.join(format!("{number:05}.{EXTENSION}"))
    }

    /// The oldest first.
    fn segments(&self) -> Result<Vec<SegmentNumber>, Fault> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if files::is_absent(&error) => return Ok(Vec::new()),
            entries => {
                entries.map_err(|error| Trouble::unreadable(&self.folder, files::cause(&error)))?
            }
        };
        let number = |path: PathBuf| {
            let number = SegmentNumber(path.file_stem()?.to_str()?.parse().ok()?);
            (self.path(number) == path).then_some(number)
        };
        let mut numbers: Vec<_> =
            entries.flatten().filter_map(|entry| number(entry.path())).collect();
        numbers.order();
        Ok(numbers)
    }
}
