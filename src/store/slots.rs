//! The files that can hold a game: `GAME.toml`, then `GAME-2.toml` and so on, so that two arcades
//! never need the same one. Whoever plays a game holds a lock on a hidden file beside its save.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files;

const MOST_SLOTS: usize = 999;

fn name(game: &str, slot: usize) -> String {
    if slot == 1 { format!("{game}.toml") } else { format!("{game}-{slot}.toml") }
}

fn is_slot(file_name: &str, game: &str) -> bool {
    let digits: String = file_name.chars().filter(char::is_ascii_digit).collect();
    file_name == name(game, digits.parse().unwrap_or(1))
}

/// The files of one kind of game that exist.
pub fn taken(folder: &Path, game: &str) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if files::is_absent(&error) => return Ok(Vec::new()),
        entries => entries?.collect::<io::Result<Vec<_>>>()?,
    };
    let slots = entries.iter().filter(|entry| is_slot(&entry.file_name().to_string_lossy(), game));
    Ok(slots.map(fs::DirEntry::path).collect())
}

/// The right to write and remove one save. The system takes it back from an arcade that dies.
pub struct Lock {
    /// None where locking fails. To refuse the game then would lose it. It is safe to go on, since
    /// a save that another arcade has changed is never written over.
    _file: Option<files::FileLock>,
}

/// None if another arcade has the lock.
pub fn lock(save: &Path) -> Option<Lock> {
    let name = format!(".{}.lock", save.file_stem().unwrap_or_default().display());
    match files::try_lock(&save.with_file_name(name)) {
        Ok(None) => None,
        locked => Some(Lock { _file: locked.ok().flatten() }),
    }
}

pub fn is_busy(save: &Path) -> bool {
    lock(save).is_none()
}

/// Locks the first slot that holds nothing and that no other arcade is about to write.
pub fn lock_free(folder: &Path, game: &str) -> io::Result<(PathBuf, Lock)> {
    fs::create_dir_all(folder)?;
    let is_empty = |path: &Path| fs::symlink_metadata(path).is_err();
    let paths = (1..=MOST_SLOTS).map(|slot| folder.join(name(game, slot)));
    paths
        .filter(|path| is_empty(path))
        .filter_map(|path| lock(&path).map(|lock| (path, lock)))
        // Another arcade may have filled it before the lock was had.
        .find(|(path, _)| is_empty(path))
        .ok_or_else(|| io::Error::other(format!("there are {MOST_SLOTS} saved games already")))
}
