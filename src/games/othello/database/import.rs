//! Adds games to the database, without adding any twice or taking anything from one.
//!
//! Records of the same moves, in any symmetry, are merged if they agree, and are two games if they
//! do not. A file that holds the same record twice holds two games, as a well-known draw may be
//! played again and again. Most records are plainly new or plainly known. The others wait for the
//! end of the import, when they meet the stored games of their moves.

use std::collections::{BTreeMap, HashMap, btree_map};
use std::fs;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::changes::Changes;
use super::index::{Index, Key, Place};
use super::merge::{self, Copies};
use super::segment::{self, MOST_GAMES, MOST_TEXT_BYTES, Segment, SegmentError};
use super::stored_game::StoredGame;
use super::{Database, Fault, SegmentNumber};
use crate::records::othello::Record;
use crate::store::files::{self, WriteFailure};
use crate::support::text::{counted, grouped};

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("another import is running; try again when it has finished")]
    Busy,
    #[error(transparent)]
    NotWritten(#[from] WriteFailure),
    #[error(transparent)]
    NotRead(#[from] Fault),
}

/// What became of the games that were offered.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// They were merged into a game about which less was known.
    pub updated: usize,
    pub known: usize,
    /// All that the database now holds.
    pub total: usize,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Added {}.", counted(self.added, "game"))?;
        for (count, what) in
            [(self.known, "Skipped as duplicates"), (self.updated, "Stored games updated")]
        {
            if count > 0 {
                write!(f, " {what}: {}.", grouped(count as u64))?;
            }
        }
        write!(f, " Your database holds {}.", counted(self.total, "game"))
    }
}

pub struct Import {
    database: Database,
    _lock: files::FileLock,
    index: Index,
    /// How many times the current file has held each record.
    in_file: HashMap<Key, usize>,
    /// The records that may merge with others, by the keys of their moves and of themselves.
    waiting: BTreeMap<(Key, Key), Copies>,
    open: OpenSegment,
    stored_before: usize,
    offered: usize,
}

/// The segment that is being filled.
struct OpenSegment {
    number: SegmentNumber,
    entries: Vec<StoredGame>,
    text_bytes: usize,
    has_changed: bool,
}

impl OpenSegment {
    fn new(number: SegmentNumber, entries: Vec<StoredGame>) -> Self {
        let text_bytes = entries.iter().map(StoredGame::text_bytes).sum();
        Self { number, entries, text_bytes, has_changed: false }
    }

    fn after(SegmentNumber(number): SegmentNumber) -> Self {
        Self::new(SegmentNumber(number.saturating_add(1)), Vec::new())
    }

    fn is_full(&self) -> bool {
        self.entries.len() >= MOST_GAMES || self.text_bytes >= MOST_TEXT_BYTES
    }
}

pub(super) fn failure(path: &Path) -> impl Fn(io::Error) -> WriteFailure {
    move |error| WriteFailure::new("Games", path, &error)
}

pub(super) fn lock(folder: &Path) -> Result<files::FileLock, ImportError> {
    fs::create_dir_all(folder).map_err(failure(folder))?;
    files::try_lock(&folder.join(".lock")).map_err(failure(folder))?.ok_or(ImportError::Busy)
}

impl Import {
    /// Mends the segments that are damaged. One that cannot be read is reported and left alone.
    pub fn begin(database: Database, mut report: impl FnMut(Fault)) -> Result<Self, ImportError> {
        let mut import = Self {
            _lock: lock(&database.folder)?,
            database,
            index: Index::default(),
            in_file: HashMap::new(),
            waiting: BTreeMap::new(),
            open: OpenSegment::after(SegmentNumber(0)),
            stored_before: 0,
            offered: 0,
        };
        files::sweep(&import.database.folder);
        let segments = import.database.segments()?;
        for &segment in &segments {
            let is_last = Some(&segment) == segments.last();
            import.open = match import.prepared(segment, is_last, &mut report)? {
                Some(entries) => {
                    for (row, entry) in (0..).zip(&entries) {
                        import.index.insert(import.index.keys(entry), Place { segment, row });
                    }
                    OpenSegment::new(segment, entries)
                }
                None => OpenSegment::after(segment),
            };
        }
        import.stored_before = import.index.places().len();
        Ok(import)
    }

    /// A segment's games, once its file is whole and in the current format.
    fn prepared(
        &self,
        number: SegmentNumber,
        is_last: bool,
        report: &mut impl FnMut(Fault),
    ) -> Result<Option<Vec<StoredGame>>, WriteFailure> {
        let path = self.database.path(number);
        match Segment::read(&path, is_last).and_then(Segment::fully_checked) {
            Ok(segment) => {
                let entries = segment.entries();
                if !segment.has_checksums() {
                    self.write(number, &entries)?;
                }
                Ok(Some(entries))
            }
            Err(SegmentError::Damaged(bytes)) => {
                let entries = segment::sound_entries(&bytes);
                let kept_as = set_aside(&path, &bytes)?;
                self.write(number, &entries)?;
                report(Fault::Mended { path, kept_as, sound: entries.len() });
                Ok(Some(entries))
            }
            Err(error) => {
                report(error.at(&path));
                Ok(None)
            }
        }
    }

    pub fn add(&mut self, record: &Record) -> Result<(), ImportError> {
        let entry = StoredGame::of(record);
        let keys = self.index.keys(&entry);
        self.offered += 1;
        let count = *self.in_file.entry(keys.record).and_modify(|count| *count += 1).or_insert(1);
        if self.index.may_merge(keys) {
            let waiting = self.waiting.entry((keys.moves, keys.record));
            let copies = waiting.or_insert(Copies { entry, count });
            copies.count = copies.count.max(count);
        } else if count > self.index.copies(keys) {
            let place = self.append(entry)?;
            self.index.insert(keys, place);
        }
        Ok(())
    }

    /// The games that follow come from another file.
    pub fn end_file(&mut self) {
        self.in_file = HashMap::new();
    }

    pub fn finish(mut self) -> Result<Imported, ImportError> {
        self.write_open()?;
        let Changes { added, replaced, removed, new_records } = self.merge_waiting()?;
        let total = self.index.places().len() + added.len() - removed.len();
        let updated = new_records.saturating_sub(added.len().saturating_sub(removed.len()));
        // In this order, an import that is stopped between two segments has lost nothing.
        for entry in added {
            self.append(entry)?;
        }
        self.write_open()?;
        self.rewrite(replaced.into_iter().map(|(place, entry)| (place, Some(entry))))?;
        self.rewrite(removed.into_iter().map(|place| (place, None)))?;
        let added = total.saturating_sub(self.stored_before);
        Ok(Imported { added, updated, known: self.offered.saturating_sub(added + updated), total })
    }

    fn merge_waiting(&mut self) -> Result<Changes, Fault> {
        let mut groups: BTreeMap<Key, (Vec<Place>, Vec<Copies>)> = BTreeMap::new();
        for ((moves, _), copies) in std::mem::take(&mut self.waiting) {
            groups.entry(moves).or_default().1.push(copies);
        }
        let mut segments = BTreeMap::new();
        for &(moves, place) in self.index.places() {
            let Some((places, _)) = groups.get_mut(&moves) else { continue };
            places.push(place);
            if let btree_map::Entry::Vacant(unread) = segments.entry(place.segment) {
                unread.insert(self.read(place.segment)?);
            }
        }
        // The keys are random, and the order of new games should not be.
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|(places, _)| places.first().map(|place| (place.segment, place.row)));
        let mut changes = Changes::default();
        for (places, offered) in groups {
            let entry_at = |place: &Place| segments[&place.segment].row(place.row.into()).entry();
            let stored: Vec<StoredGame> = places.iter().map(entry_at).collect();
            changes.note(&places, &stored, &merge::merge(&stored, offered));
        }
        Ok(changes)
    }

    fn append(&mut self, entry: StoredGame) -> Result<Place, WriteFailure> {
        if self.open.is_full() {
            self.write_open()?;
            self.open = OpenSegment::after(self.open.number);
        }
        let place = Place { segment: self.open.number, row: self.open.entries.len() as u16 };
        self.open.text_bytes += entry.text_bytes();
        self.open.entries.push(entry);
        self.open.has_changed = true;
        Ok(place)
    }

    /// Puts other games, or none, in some places.
    fn rewrite(
        &self,
        changes: impl Iterator<Item = (Place, Option<StoredGame>)>,
    ) -> Result<(), ImportError> {
        let mut by_segment: BTreeMap<SegmentNumber, HashMap<u16, Option<StoredGame>>> =
            BTreeMap::new();
        for (place, entry) in changes {
            by_segment.entry(place.segment).or_default().insert(place.row, entry);
        }
        for (number, mut changes) in by_segment {
            let segment = self.read(number)?;
            let entries: Vec<StoredGame> = (0..)
                .zip(segment.rows())
                .filter_map(|(index, row)| {
                    changes.remove(&index).unwrap_or_else(|| Some(row.entry()))
                })
                .collect();
            self.write(number, &entries)?;
        }
        Ok(())
    }

    fn read(&self, number: SegmentNumber) -> Result<Segment, Fault> {
        let path = self.database.path(number);
        Segment::read(&path, number == self.open.number).map_err(|error| error.at(&path))
    }

    fn write_open(&mut self) -> Result<(), WriteFailure> {
        if std::mem::take(&mut self.open.has_changed) {
            self.write(self.open.number, &self.open.entries)?;
        }
        Ok(())
    }

    fn write(&self, number: SegmentNumber, entries: &[StoredGame]) -> Result<(), WriteFailure> {
        let path = self.database.path(number);
        files::replace(&path, segment::encode(entries)).map_err(failure(&path))
    }
}

/// Copies a damaged file, so that its sound games stay in their place until the mended one is there.
fn set_aside(path: &Path, bytes: &[u8]) -> Result<PathBuf, WriteFailure> {
    let is_free = |name: &Path| {
        // An import that was stopped may have made the copy.
        fs::symlink_metadata(name).is_err()
            || files::read_regular(name, bytes.len()).is_ok_and(|(copy, _)| copy == bytes)
    };
    let name = |number: u64| path.with_extension(format!("{}.damaged-{number}", super::EXTENSION));
    let mut number = 1;
    while !is_free(&name(number)) {
        number += 1;
    }
    let kept_as = name(number);
    files::replace(&kept_as, bytes)
        .and_then(|()| files::sync_folder(files::folder_of(path)))
        .map_err(failure(&kept_as))?;
    Ok(kept_as)
}
