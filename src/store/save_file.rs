//! The disk's end of one game's save: what the file should hold, and how far it does.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::data::{DataDir, GameId};
use super::files::{self, WriteFailure};
use super::results;
use super::slots::{self, Lock};

/// Enough to notice that somebody else has written a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    length: u64,
    pub modified: Option<SystemTime>,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        Self { length: metadata.len(), modified: metadata.modified().ok() }
    }

    fn at(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().as_ref().map(Self::of)
    }
}

pub enum Text {
    Whole(String),
    More(String),
    /// The game could not be put into words, so the file keeps what it has.
    Failed(String),
}

pub enum Access {
    Unchanged,
    /// The lock is held, but the file is not as this arcade left it.
    Changed(PathBuf),
    Busy,
}

/// A file, as this arcade last read or wrote it.
struct Place {
    path: PathBuf,
    stamp: Option<Stamp>,
}

impl Place {
    fn is_unchanged(&self) -> bool {
        Stamp::at(&self.path) == self.stamp
    }
}

enum Unwritten {
    Nothing,
    /// The text from this byte on.
    Tail(usize),
    All,
    Failed(String),
}

pub struct SaveFile {
    data: DataDir,
    game: &'static str,
    place: Option<Place>,
    lock: Option<Lock>,
    /// Claims less releases. A release waits its turn among the writes, so the next claim can
    /// overtake it.
    claims: usize,
    text: String,
    unwritten: Unwritten,
    is_closed: bool,
    result: Option<(GameId, String)>,
    sequel: Option<SharedFile>,
}

#[derive(Clone)]
pub struct SharedFile(Arc<Mutex<SaveFile>>);

impl SharedFile {
    pub fn lock(&self) -> MutexGuard<'_, SaveFile> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl SaveFile {
    pub fn unwritten(data: &DataDir, game: &'static str) -> SharedFile {
        Self::shared(data, game, None)
    }

    pub fn found(data: &DataDir, game: &'static str, path: &Path, stamp: Stamp) -> SharedFile {
        Self::shared(data, game, Some(Place { path: path.to_owned(), stamp: Some(stamp) }))
    }

    fn shared(data: &DataDir, game: &'static str, place: Option<Place>) -> SharedFile {
        SharedFile(Arc::new(Mutex::new(Self {
            data: data.clone(),
            game,
            claims: usize::from(place.is_none()),
            place,
            lock: None,
            text: String::new(),
            unwritten: Unwritten::Nothing,
            is_closed: false,
            result: None,
            sequel: None,
        })))
    }

    pub fn claim(&mut self) -> Access {
        if let (Some(place), None) = (&self.place, &self.lock) {
            self.lock = slots::lock(&place.path);
            if self.lock.is_none() {
                return Access::Busy;
            } else if !place.is_unchanged() {
                return Access::Changed(place.path.clone());
            }
        }
        self.claims += 1;
        Access::Unchanged
    }

    /// Completes the claim of a changed file, which has been read again.
    pub fn adopt(&mut self, stamp: Stamp) {
        self.claims += 1;
        if let Some(place) = &mut self.place {
            place.stamp = Some(stamp);
        }
    }

    /// Gives up the claim of a changed file.
    pub fn unlock(&mut self) {
        self.lock = None;
    }

    pub const fn release(&mut self) {
        self.claims = self.claims.saturating_sub(1);
    }

    pub fn edit(&mut self, text: Text) {
        match text {
            Text::Whole(text) => {
                self.text = text;
                self.unwritten = Unwritten::All;
            }
            Text::More(more) => {
                if matches!(self.unwritten, Unwritten::Nothing) {
                    self.unwritten = Unwritten::Tail(self.text.len());
                }
                self.text.push_str(&more);
            }
            Text::Failed(cause) => self.unwritten = Unwritten::Failed(cause),
        }
    }

    pub fn close(&mut self, result: Option<(GameId, String)>, sequel: Option<SharedFile>) {
        self.is_closed = true;
        self.result = result;
        self.sequel = sequel;
    }

    /// Makes the disk agree with all of the above. After a failure it can be tried again.
    pub fn flush(&mut self) -> Result<(), WriteFailure> {
        let written = self.write_text();
        if self.is_closed {
            self.write_what_follows()?;
            self.remove().map_err(|error| self.failure("Game's end", &error))?;
        } else {
            written.map_err(|error| self.failure("Game", &error))?;
        }
        if self.claims == 0 || self.is_closed {
            self.lock = None;
        }
        Ok(())
    }

    /// The save stays until its result and its sequel are safe, so that a later run can write them.
    fn write_what_follows(&self) -> Result<(), WriteFailure> {
        let sync = |folder: PathBuf| {
            files::sync_folder(&folder)
                .map_err(|error| WriteFailure::new("Game's end", &folder, &error))
        };
        if let Some((id, text)) = &self.result {
            results::write(&self.data, *id, text)?;
            sync(self.data.results())?;
            // The results folder may be new.
            sync(self.data.0.clone())?;
        }
        if let Some(sequel) = &self.sequel {
            sequel.lock().flush()?;
            sync(self.data.saves())?;
        }
        Ok(())
    }

    fn failure(&self, subject: &'static str, error: &io::Error) -> WriteFailure {
        let path =
            self.place.as_ref().map_or_else(|| self.data.saves(), |place| place.path.clone());
        WriteFailure::new(subject, &path, error)
    }

    fn write_text(&mut self) -> io::Result<()> {
        match &self.unwritten {
            Unwritten::Nothing => return Ok(()),
            Unwritten::Failed(cause) => return Err(io::Error::other(cause.clone())),
            Unwritten::Tail(_) | Unwritten::All => {}
        }
        // Whatever somebody else has put in the file's place is theirs, so the game moves.
        let place = if let Some(place) = self.place.take().filter(Place::is_unchanged) {
            place
        } else {
            self.unwritten = Unwritten::All;
            self.lock = None;
            let (path, lock) = slots::lock_free(&self.data.saves(), self.game)?;
            self.lock = Some(lock);
            Place { path, stamp: None }
        };
        let written = match self.unwritten {
            Unwritten::Tail(start) => files::append(&place.path, &self.text[start..]),
            _ => files::replace(&place.path, &self.text),
        };
        self.unwritten = if written.is_ok() { Unwritten::Nothing } else { Unwritten::All };
        self.place = Some(Place { stamp: Stamp::at(&place.path), ..place });
        written
    }

    fn remove(&mut self) -> io::Result<()> {
        if let Some(place) = &self.place
            && place.stamp.is_some()
            && place.is_unchanged()
        {
            files::remove(&place.path)?;
        }
        self.place = None;
        self.unwritten = Unwritten::Nothing;
        Ok(())
    }
}
