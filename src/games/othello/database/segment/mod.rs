//! One file of games.
//!
//! Its numbers are little-endian. It holds, in this order:
//!
//! - the mark `ARCGAMES`, then its version and the length of its texts, in 32 bits each;
//! - the texts in UTF-8, each after its number in four hexadecimal digits and before a zero byte;
//! - a [`Row`] for each game;
//! - the CRC-32 of all that.
//!
//! A look-up checks only the last. The texts' numbers and the rows' own checksums are there to find
//! the sound games of a damaged file, whichever part of it is gone.

mod row;
mod texts;
mod version_1;

use std::collections::HashMap;
use std::path::Path;

pub use self::row::Row;
use self::texts::Texts;
use super::Fault;
use super::stored_game::StoredGame;
use crate::store::data::Trouble;
use crate::store::files;

const MARK: &[u8; 8] = b"ARCGAMES";
const VERSION: u32 = 2;
const HEADER: usize = MARK.len() + 8;
const MOST_BYTES: usize = 1 << 30;
/// So few games that their texts can be numbered in 16 bits.
pub const MOST_GAMES: usize = 8192;
/// A segment of annotated games is full sooner, so that an import's memory stays small.
pub const MOST_TEXT_BYTES: usize = 4 << 20;

pub enum SegmentError {
    /// With all that the file holds.
    Damaged(Vec<u8>),
    Newer,
    Unreadable(std::io::Error),
}

impl SegmentError {
    pub fn at(self, path: &Path) -> Fault {
        match self {
            Self::Damaged(_) => Fault::Damaged(path.to_owned()),
            Self::Newer => Trouble::Newer(path.to_owned()).into(),
            Self::Unreadable(error) => Trouble::unreadable(path, files::cause(&error)).into(),
        }
    }
}

/// The file for at most [`MOST_GAMES`] games.
pub fn encode(entries: &[StoredGame]) -> Vec<u8> {
    let mut numbers = HashMap::from([("", 0)]);
    let mut texts = texts::numbered(0, "");
    let mut rows = Vec::with_capacity(entries.len() * row::LENGTH);
    for entry in entries {
        let numbers = entry.texts.each_ref().map(|text| {
            let next = numbers.len() as u16;
            *numbers.entry(text).or_insert_with(|| {
                texts += &texts::numbered(next, text);
                next
            })
        });
        row::encode(entry, numbers, &mut rows);
    }
    let length = (texts.len() as u32).to_le_bytes();
    let mut bytes = [&MARK[..], &VERSION.to_le_bytes(), &length, texts.as_bytes(), &rows].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn version_of(bytes: &[u8]) -> Option<u32> {
    bytes.strip_prefix(MARK)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// What follows the header, as texts and rows.
fn sections(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&length, body) = bytes.get(HEADER - 4..)?.split_first_chunk()?;
    body.split_at_checked(u32::from_le_bytes(length) as usize)
}

/// Where a file's games are.
struct Layout {
    texts: Texts,
    rows: std::ops::Range<usize>,
    row_length: usize,
}

impl Layout {
    /// Of a file that is whole in the current format, whatever its mark and version say.
    fn checked(bytes: &[u8]) -> Option<Self> {
        let (content, &checksum) = bytes.split_last_chunk()?;
        let mut hasher = crc32fast::Hasher::new();
        for part in [MARK, &VERSION.to_le_bytes()[..], content.get(HEADER - 4..)?] {
            hasher.update(part);
        }
        let (texts, rows) = sections(content)?;
        if hasher.finalize() != u32::from_le_bytes(checksum)
            || rows.len() > MOST_GAMES * row::LENGTH
        {
            return None;
        }
        Some(Self {
            texts: Texts::in_order(texts, texts::DIGITS)?,
            rows: content.len() - rows.len()..content.len(),
            row_length: row::LENGTH,
        })
    }

    fn rows<'a>(&'a self, bytes: &'a [u8]) -> impl ExactSizeIterator<Item = Row<'a>> {
        bytes[self.rows.clone()].chunks_exact(self.row_length).map(|row| Row::new(row, &self.texts))
    }
}

pub struct Segment {
    bytes: Vec<u8>,
    layout: Layout,
}

impl Segment {
    /// `is_last` tells whether it is the database's newest.
    pub fn read(path: &Path, is_last: bool) -> Result<Self, SegmentError> {
        let (bytes, _) = files::read_regular(path, MOST_BYTES).map_err(SegmentError::Unreadable)?;
        Self::from_bytes(bytes, is_last)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn from_bytes(bytes: Vec<u8>, is_last: bool) -> Result<Self, SegmentError> {
        let layout = match version_of(&bytes) {
            Some(VERSION) => Layout::checked(&bytes),
            Some(1) => version_1::checked(&bytes, is_last),
            // The damage may be to the version itself.
            Some(3..) if Layout::checked(&bytes).or(version_1::checked(&bytes, true)).is_none() => {
                return Err(SegmentError::Newer);
            }
            _ => None,
        };
        match layout {
            Some(layout) => Ok(Self { bytes, layout }),
            None => Err(SegmentError::Damaged(bytes)),
        }
    }

    pub const fn has_checksums(&self) -> bool {
        self.layout.row_length == row::LENGTH
    }

    /// Without checksums, this replays every game, which is too slow for a look-up.
    pub fn fully_checked(self) -> Result<Self, SegmentError> {
        if self.has_checksums() || self.rows().all(version_1::replays) {
            Ok(self)
        } else {
            Err(SegmentError::Damaged(self.bytes))
        }
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.layout.rows(&self.bytes)
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let Layout { texts, rows, row_length } = &self.layout;
        Row::new(&self.bytes[rows.start + index * row_length..][..*row_length], texts)
    }

    pub fn entries(&self) -> Vec<StoredGame> {
        self.rows().map(Row::entry).collect()
    }

    pub fn text_count(&self) -> usize {
        self.layout.texts.len()
    }
}

/// The games that the damage to a file has not touched.
pub fn sound_entries(bytes: &[u8]) -> Vec<StoredGame> {
    let texts = Texts::by_their_numbers(bytes);
    let rows = row::search(bytes, row::LENGTH, |row| Row::new(row, &texts).fits_its_checksum());
    let may_be_version_1 =
        || version_of(bytes) != Some(VERSION) || version_1::checked(bytes, true).is_some();
    if rows.is_empty() && may_be_version_1() {
        return version_1::sound_entries(bytes);
    }
    rows.into_iter().take(MOST_GAMES).map(|(_, row)| Row::new(row, &texts).entry()).collect()
}
