//! The results folder: a file for each finished game, named by the game's id.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::ResultFile;
use super::format::{self, Decode, Flaw};
use crate::store::data::{Broken, DataDir, GameId, MOST_BYTES, Trouble};
use crate::store::files::{self, WriteFailure};
use crate::support::text;

/// Writes a game's result, unless it has one already.
pub fn write(data: &DataDir, id: GameId, text: &str) -> Result<(), WriteFailure> {
    let folder = data.results();
    let write = || {
        fs::create_dir_all(&folder)?;
        let path = folder.join(format!("{id}.toml"));
        match files::create(&path, text) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            created => created,
        }
    };
    write().map_err(|error| WriteFailure::new("Result", &folder, &error))
}

/// What becomes of a damaged result of the arcade's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDamage {
    SetAside,
    /// For a reader that has nobody to tell.
    Leave,
}

/// Every result, oldest first, and what could not be read.
pub fn load<T: Send>(
    data: &DataDir,
    decode: &Decode<'_, T>,
    on_damage: OnDamage,
) -> (Vec<ResultFile<T>>, Vec<Trouble>) {
    let folder = data.results();
    let paths = match list(&folder) {
        Ok(paths) => paths,
        Err(error) => return (Vec::new(), vec![Trouble::unreadable(&folder, error)]),
    };
    let loaded = paths.par_bridge().filter_map(|path| match path {
        Ok(path) => read(path, decode, on_damage).transpose(),
        Err(error) => Some(Err(Trouble::unreadable(&folder, error))),
    });
    let (troubles, mut found): (_, Vec<ResultFile<T>>) = loaded.partition_map(Into::into);
    found.sort_by_cached_key(|file| file.finished);
    (found, troubles)
}

/// The TOML files in a folder, as they are found.
fn list(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<PathBuf>> + use<>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        entries => Some(entries?),
    };
    let is_toml = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "toml");
    let paths = entries.into_iter().flatten().map(|entry| Ok(entry?.path()));
    Ok(paths.filter(move |path| path.as_ref().map_or(true, is_toml)))
}

/// Whether the arcade chose the name: `ID.toml`, or `TIME-ID.toml` in the first release.
fn has_our_name(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let id = stem.split_once("Z-").map_or(&*stem, |(_, id)| id);
    id.len() == GameId::DIGITS && id.parse::<GameId>().is_ok()
}

/// The result in a file; none if the file is somebody else's. `--data-dir` can name any folder.
fn read<T>(
    path: PathBuf,
    decode: &Decode<'_, T>,
    on_damage: OnDamage,
) -> Result<Option<ResultFile<T>>, Trouble> {
    let bytes = match files::read_regular(&path, MOST_BYTES) {
        Ok((bytes, _)) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Trouble::unreadable(&path, error)),
    };
    let source = text::decode(&bytes).map_err(|error| Flaw::NotAResult(Broken::by(error)));
    match source.and_then(|source| format::read(&source, decode)) {
        Ok((finished, result)) => Ok(Some(ResultFile { path, finished, result })),
        Err(Flaw::NotAResult(_)) if !has_our_name(&path) => Ok(None),
        Err(Flaw::Newer) => Err(Trouble::Newer(path)),
        Err(Flaw::NotAResult(cause) | Flaw::Damaged(cause))
            if has_our_name(&path) && on_damage == OnDamage::SetAside =>
        {
            Err(Trouble::set_aside(&path, cause))
        }
        Err(Flaw::NotAResult(cause) | Flaw::Damaged(cause)) => {
            Err(Trouble::unreadable(&path, cause))
        }
    }
}
