//! Adds games to the database, without adding any twice.
//!
//! Two records are one game if they have the same moves, in any symmetry, and neither says what the
//! other contradicts. So a bare transcript is the game that a tournament's file names the players
//! of, and the fuller record is kept. A file that holds the same record twice holds two games, as
//! a well-known draw may be played again and again.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;

use super::shelf::{self, Entry, MOST_GAMES, Shelf, Text};
use super::{Database, ShelfNumber};
use crate::records::othello::Record;
use crate::store::data::Trouble;
use crate::store::files::{self, WriteFailure};

/// A shelf of annotated games is full sooner, so that an import's memory stays small.
const MOST_TEXT_BYTES: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("another import is running; try again when it has finished")]
    Busy,
    #[error(transparent)]
    NotWritten(#[from] WriteFailure),
    #[error(transparent)]
    NotRead(#[from] Trouble),
}

/// What became of the games that were offered.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// They were there, but with less known about them, or with other notes or another result.
    pub updated: usize,
    pub known: usize,
    /// All that the database now holds.
    pub total: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Key(u64);

#[derive(Debug, Clone, Copy)]
struct Place {
    shelf: ShelfNumber,
    row: u16,
    /// Of the game's notes and ending.
    digest: u32,
}

pub struct Import {
    database: Database,
    _lock: File,
    hasher: RandomState,
    /// How many stored games have each key, and how many games of the current file.
    stored: HashMap<Key, u32>,
    offered: HashMap<Key, u32>,
    /// The stored games by their last key. Those of the current file join them when it ends.
    places: HashMap<Key, Vec<Place>>,
    new_places: Vec<(Key, Place)>,
    replacements: BTreeMap<ShelfNumber, Vec<(u16, Entry)>>,
    open: OpenShelf,
    counts: Imported,
}

/// The shelf that is being filled.
struct OpenShelf {
    number: ShelfNumber,
    entries: Vec<Entry>,
    text_bytes: usize,
    has_changed: bool,
}

impl OpenShelf {
    fn new(number: ShelfNumber, entries: Vec<Entry>) -> Self {
        let text_bytes = entries.iter().map(Entry::text_bytes).sum();
        Self { number, entries, text_bytes, has_changed: false }
    }

    fn after(ShelfNumber(number): ShelfNumber) -> Self {
        Self::new(ShelfNumber(number.saturating_add(1)), Vec::new())
    }

    fn is_full(&self) -> bool {
        self.entries.len() >= MOST_GAMES || self.text_bytes >= MOST_TEXT_BYTES
    }
}

fn failure(path: &Path) -> impl Fn(io::Error) -> WriteFailure {
    move |error| WriteFailure::new("Games", path, &error)
}

fn lock(folder: &Path) -> Result<File, ImportError> {
    fs::create_dir_all(folder).map_err(failure(folder))?;
    let (file, _) =
        files::open_regular(&folder.join(".lock"), File::options().create(true).append(true))
            .map_err(failure(folder))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ImportError::Busy),
        // A folder that allows no locks is used without.
        _ => Ok(file),
    }
}

impl Import {
    /// The keys of a record that says all that can be said.
    const FULL: usize = 3;

    /// A shelf that cannot be read is reported and left alone, so its games can be imported again.
    pub fn begin(database: Database, mut report: impl FnMut(Trouble)) -> Result<Self, ImportError> {
        let mut import = Self {
            _lock: lock(&database.folder)?,
            database,
            hasher: RandomState::new(),
            stored: HashMap::new(),
            offered: HashMap::new(),
            places: HashMap::new(),
            new_places: Vec::new(),
            replacements: BTreeMap::new(),
            open: OpenShelf::after(ShelfNumber(0)),
            counts: Imported::default(),
        };
        files::sweep(&import.database.folder);
        for number in import.database.shelves()? {
            import.open = match import.entries_of(number) {
                Ok(entries) => {
                    for (row, entry) in (0..).zip(&entries) {
                        import.index(&import.keys(entry), 0, import.place(number, row, entry));
                    }
                    import.counts.total += entries.len();
                    OpenShelf::new(number, entries)
                }
                Err(trouble) => {
                    report(trouble);
                    OpenShelf::after(number)
                }
            };
        }
        import.end_file()?;
        Ok(import)
    }

    fn entries_of(&self, number: ShelfNumber) -> Result<Vec<Entry>, Trouble> {
        Ok(Shelf::read(&self.database.path(number))?.rows().map(shelf::Row::entry).collect())
    }

    /// A key for the moves, then one for the year too, then one for the names too, as far as the
    /// record goes.
    fn keys(&self, entry: &Entry) -> Vec<Key> {
        let (start, _) = entry.start.canonical();
        let moves = (0..8)
            .filter(|&symmetry| entry.start.transformed(symmetry) == start)
            .map(|symmetry| {
                entry
                    .moves
                    .iter()
                    .map(|square| square.restored(symmetry).index() as u8)
                    .collect::<Vec<_>>()
            })
            .min();
        let names = [Text::Black, Text::White, Text::Event].map(|text| entry.text(text));
        let of_moves = self.hasher.hash_one((start, moves));
        let of_year = self.hasher.hash_one((of_moves, entry.year));
        let keys = [of_moves, of_year, self.hasher.hash_one((of_year, names))];
        let known =
            if names == [""; 3] { 1 + usize::from(entry.year.is_some()) } else { Self::FULL };
        keys.into_iter().take(known).map(Key).collect()
    }

    fn place(&self, shelf: ShelfNumber, row: u16, entry: &Entry) -> Place {
        Place { shelf, row, digest: self.hasher.hash_one(entry.text(Text::Source)) as u32 }
    }

    /// The stored copy that a record revises, because its notes or its result are new.
    fn revised_copy(&mut self, key: Key, entry: &Entry) -> Option<Place> {
        let digest = self.place(self.open.number, 0, entry).digest;
        let copies = self.places.get_mut(&key).filter(|_| !entry.text(Text::Source).is_empty())?;
        let copy = copies
            .get_mut(*self.offered.get(&key)? as usize - 1)
            .filter(|copy| copy.digest != digest)?;
        copy.digest = digest;
        Some(*copy)
    }

    fn replace(&mut self, place: Place, entry: Entry) {
        self.replacements.entry(place.shelf).or_default().push((place.row, entry));
        self.counts.updated += 1;
    }

    /// Notes a stored game, of whose keys the first `counted` have been noted before.
    fn index(&mut self, keys: &[Key], counted: usize, place: Place) {
        for &key in &keys[counted..] {
            *self.stored.entry(key).or_default() += 1;
        }
        self.new_places.extend(keys.last().map(|&key| (key, place)));
    }

    pub fn add(&mut self, record: &Record) -> Result<(), ImportError> {
        let entry = Entry::of(record);
        let keys = self.keys(&entry);
        for &key in &keys {
            *self.offered.entry(key).or_default() += 1;
        }
        let Some((fullest, lesser)) = keys.split_last() else { return Ok(()) };
        if self.offered.get(fullest) <= self.stored.get(fullest) {
            match self.revised_copy(*fullest, &entry) {
                Some(place) => self.replace(place, entry),
                None => self.counts.known += 1,
            }
            return Ok(());
        }
        let lesser_copy = lesser
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, key)| Some((index + 1, self.places.get_mut(key)?.pop()?)));
        if let Some((counted, place)) = lesser_copy {
            self.index(&keys, counted, self.place(place.shelf, place.row, &entry));
            self.replace(place, entry);
            return Ok(());
        }
        if self.open.is_full() {
            self.write_open()?;
            self.open = OpenShelf::after(self.open.number);
        }
        self.index(&keys, 0, self.place(self.open.number, self.open.entries.len() as u16, &entry));
        self.open.text_bytes += entry.text_bytes();
        self.open.entries.push(entry);
        self.open.has_changed = true;
        self.counts.added += 1;
        self.counts.total += 1;
        Ok(())
    }

    /// The games that follow come from another file.
    pub fn end_file(&mut self) -> Result<(), ImportError> {
        self.offered = HashMap::new();
        for (key, place) in self.new_places.drain(..) {
            self.places.entry(key).or_default().push(place);
        }
        let replace = |entries: &mut [Entry], fuller: Vec<(u16, Entry)>| {
            for (row, entry) in fuller {
                if let Some(old) = entries.get_mut(usize::from(row)) {
                    old.complete_with(entry);
                }
            }
        };
        for (number, fuller) in std::mem::take(&mut self.replacements) {
            if number == self.open.number {
                replace(&mut self.open.entries, fuller);
                self.open.has_changed = true;
            } else {
                let mut entries = self.entries_of(number)?;
                replace(&mut entries, fuller);
                self.write(number, &entries)?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Imported, ImportError> {
        self.end_file()?;
        self.write_open()?;
        Ok(self.counts)
    }

    fn write_open(&self) -> Result<(), WriteFailure> {
        if self.open.has_changed {
            self.write(self.open.number, &self.open.entries)
        } else {
            Ok(())
        }
    }

    fn write(&self, number: ShelfNumber, entries: &[Entry]) -> Result<(), WriteFailure> {
        let path = self.database.path(number);
        files::replace(&path, shelf::encode(entries)).map_err(failure(&path))
    }
}
