//! The data folder: `saves/GAME.toml` for each unfinished game, and one file in `results/` for
//! each finished one, so that two arcades never write the same result file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{self, shown};
use super::results::Entry;
use super::saves::{GameKind, Save};
use crate::{text, toml_text};

/// The format of saves and results that this release writes.
const VERSION: i64 = 1;
const MOST_BYTES: usize = 64 << 20;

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
    /// Whether the file is still in its place, and so must not be written over.
    pub const fn leaves_file(&self) -> bool {
        !matches!(self, Self::SetAside { .. })
    }
}

#[derive(Debug, Clone)]
pub struct DataDir(pub PathBuf);

impl DataDir {
    pub fn save_path(&self, kind: GameKind) -> PathBuf {
        self.0.join("saves").join(format!("{kind}.toml"))
    }

    pub fn results_path(&self) -> PathBuf {
        self.0.join("results")
    }

    pub fn load_save(&self, kind: GameKind) -> Result<Option<Save>, Trouble> {
        let path = self.save_path(kind);
        match load::<Save>(&path)? {
            Some(save) if save.kind() != kind => {
                Err(set_aside(&path, format!("it holds a game of {}", save.kind())))
            }
            save => Ok(save),
        }
    }

    pub fn write_save(&self, save: &Save) -> io::Result<()> {
        write(&self.save_path(save.kind()), save)
    }

    pub fn remove_save(&self, kind: GameKind) -> io::Result<()> {
        fs::remove_file(self.save_path(kind))
            .or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    /// Every result, oldest first.
    pub fn load_results(&self) -> (Vec<Entry>, Vec<Trouble>) {
        let (mut entries, mut troubles) = (Vec::new(), Vec::new());
        for loaded in
            self.result_files().par_iter().map(|path| load::<Entry>(path)).collect::<Vec<_>>()
        {
            match loaded {
                Ok(entry) => entries.extend(entry),
                Err(trouble) => troubles.push(trouble),
            }
        }
        entries.sort_by_key(|entry| entry.finished);
        (entries, troubles)
    }

    pub fn write_result(&self, entry: &Entry) -> io::Result<()> {
        let name = format!(
            "{}-{:016x}.toml",
            entry.finished.strftime("%Y%m%dT%H%M%SZ"),
            rand::random::<u64>()
        );
        write(&self.results_path().join(name), entry)
    }

    /// Removes the results that this version can read.
    pub fn reset_results(&self) -> io::Result<()> {
        self.result_files()
            .iter()
            .filter(|path| matches!(load::<Entry>(path), Ok(Some(_))))
            .try_for_each(fs::remove_file)
    }

    /// Removes the half-written saves that a killed arcade left behind.
    pub fn sweep(&self) {
        const NOBODY_WRITES_SO_LONG: Duration = Duration::from_secs(3600);
        for entry in fs::read_dir(self.0.join("saves")).into_iter().flatten().flatten() {
            let age = entry
                .metadata()
                .and_then(|file| file.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if entry.file_name().to_string_lossy().starts_with(files::UNFINISHED_PREFIX)
                && age > Some(NOBODY_WRITES_SO_LONG)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn result_files(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.results_path())
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "toml")).collect()
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn write(path: &Path, content: &impl Serialize) -> io::Result<()> {
    files::replace(
        path,
        &format!("version = {VERSION}\n{}", toml::to_string(content).map_err(io::Error::other)?),
    )
}

fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Trouble> {
    let bytes = match files::read(path, MOST_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if is_absent(&error) => return Ok(None),
        Err(error) => return Err(Trouble::Unreadable(path.to_owned(), error.to_string())),
    };
    let mut table = toml_text::table(&text::decode(&bytes))
        .map_err(|error| set_aside(path, error.to_string()))?;
    match table.remove("version").and_then(|version| version.as_integer()) {
        Some(VERSION) => {
            toml_text::typed(table).map(Some).map_err(|error| set_aside(path, error.to_string()))
        }
        Some(version) if version > VERSION => Err(Trouble::Newer(path.to_owned())),
        _ => Err(set_aside(path, "it has no format version".to_owned())),
    }
}

fn set_aside(path: &Path, cause: String) -> Trouble {
    let free = (1..u32::MAX)
        .map(|number| path.with_extension(format!("toml.damaged-{number}")))
        .find(|name| !name.exists());
    match free.filter(|kept_as| fs::rename(path, kept_as).is_ok()) {
        Some(kept_as) => Trouble::SetAside { kept_as, cause },
        None => Trouble::Unreadable(path.to_owned(), cause),
    }
}
