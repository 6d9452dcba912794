//! The data folder, and what its saves and results have in common.

use std::collections::BTreeSet;
use std::num::ParseIntError;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs};

use super::files::shown;

/// The newest format of saves and results that this release reads.
pub const NEWEST_VERSION: i64 = 7;
pub const MOST_BYTES: usize = 64 << 20;

#[derive(Debug, Clone)]
pub struct DataDir(pub PathBuf);

impl DataDir {
    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn results(&self) -> PathBuf {
        self.0.join("results")
    }
}

/// Tells one game from all others. It names the game's result, so a game can have only one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    pub const DIGITS: usize = 16;

    /// Never from `--seed`: two games with the same dice are still two games.
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// FNV-1a, which unlike the standard library's hash is the same in every release.
    pub fn of_text(text: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }

    /// Those of a folder's files that are named `ID.toml`.
    pub fn of_files_in(folder: &Path) -> BTreeSet<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| entry.file_name().to_str()?.strip_suffix(".toml")?.parse().ok())
            .collect()
    }

    /// The id of a match's next game. It follows from this one, so that a later run can tell
    /// whether that game has been saved.
    pub const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:01$x}", self.0, Self::DIGITS)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

/// A file that was not loaded, and what became of it.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("A damaged file was set aside as {} ({cause}).", shown(.kept_as))]
    SetAside { kept_as: PathBuf, cause: String },
    #[error("{} is from a newer version of arcade, and is left alone.", shown(.0))]
    Newer(PathBuf),
    #[error("{} cannot be read, and is left alone ({}).", shown(.0), .1)]
    Unreadable(PathBuf, String),
}

impl Trouble {
    pub fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::Unreadable(path.to_owned(), crate::support::text::printable(&cause.to_string()))
    }

    /// Renames one of the arcade's own files that is damaged, so that it is reported only once.
    pub fn set_aside(path: &Path, cause: impl fmt::Display) -> Self {
        let free = (1..u32::MAX)
            .map(|number| path.with_extension(format!("toml.damaged-{number}")))
            .find(|name| fs::symlink_metadata(name).is_err());
        match free.filter(|kept_as| fs::rename(path, kept_as).is_ok()) {
            Some(kept_as) => Self::SetAside {
                kept_as,
                cause: crate::support::text::printable(&cause.to_string()),
            },
            None => Self::unreadable(path, cause),
        }
    }
}

/// What in a file the rules do not allow.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Broken(String);

impl Broken {
    pub fn by(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
