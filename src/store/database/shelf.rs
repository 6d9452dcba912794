//! One file of games.
//!
//! It holds the mark `ARCGAMES`, then its version and the length of its texts as little-endian
//! 32-bit numbers, then the texts in UTF-8 with a zero byte after each, and then 80 bytes for each
//! game. Those are 64 moves, as squares counted row by row from a1 or else 255; the numbers of the
//! game's six texts and its year, in 16 bits each; its outcome; and its number of moves.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use crate::records::othello::{Format, GameList, Record, Tag, position_from_text, position_text};
use crate::rules::othello::{Color, Game, Outcome, Position, Square};
use crate::store::data::Trouble;
use crate::store::files;

const MARK: &[u8; 8] = b"ARCGAMES";
const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 30;
/// So few games that their texts can be numbered in 16 bits.
pub const MOST_GAMES: usize = 8192;

const ROW: usize = 80;
const MOST_MOVES: usize = 64;
const NO_MOVE: u8 = 255;
const YEAR: usize = MOST_MOVES + 2 * Text::ALL.len();
const OUTCOME: usize = YEAR + 2;
const LENGTH: usize = OUTCOME + 1;
const OUTCOMES: [Outcome; 4] =
    [Outcome::Unknown, Outcome::WonBy(Color::Black), Outcome::WonBy(Color::White), Outcome::Drawn];

/// What a game has in words. Each may be empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Black,
    White,
    Event,
    Date,
    /// The position that it began in, unless that is the usual one.
    Start,
    /// The whole record as PGN, if it has notes or an ending that the board does not show.
    Source,
}

impl Text {
    const ALL: [Self; 6] =
        [Self::Black, Self::White, Self::Event, Self::Date, Self::Start, Self::Source];
    pub const TAGS: [(Self, Tag); 4] = [
        (Self::Black, Tag::Black),
        (Self::White, Tag::White),
        (Self::Event, Tag::Event),
        (Self::Date, Tag::Date),
    ];
}

/// A game on its way to a shelf.
#[derive(Debug, Clone)]
pub struct Entry {
    pub start: Position,
    pub moves: Vec<Square>,
    pub year: Option<u16>,
    outcome: Outcome,
    texts: [String; 6],
}

impl Entry {
    pub fn of(record: &Record) -> Self {
        let start = record.game().start();
        let mut texts: [String; 6] = Default::default();
        for (text, tag) in Text::TAGS {
            texts[text as usize].push_str(record.tag(tag).unwrap_or_default());
        }
        if start != Position::default() {
            texts[Text::Start as usize] = position_text(&start);
        }
        if !record.is_plain() {
            texts[Text::Source as usize] =
                record.write(Format::Pgn).unwrap_or_default().replace('\0', " ");
        }
        let moves = record.game().moves().iter().map(|played| played.square).collect();
        Self { start, moves, year: record.year(), outcome: record.outcome(), texts }
    }

    pub fn text(&self, text: Text) -> &str {
        &self.texts[text as usize]
    }

    /// Whether it has notes, and whether it has anything at all beyond its moves and tags.
    fn worth(&self) -> (bool, bool) {
        let source = self.text(Text::Source);
        let has_notes = || GameList::read(source.as_bytes()).records.iter().any(Record::has_notes);
        (!source.is_empty() && has_notes(), !source.is_empty())
    }

    /// Becomes a later record of the same game, but keeps its own notes if that has none.
    pub fn complete_with(&mut self, mut fuller: Self) {
        if fuller.worth() < self.worth() {
            for (text, _) in Text::TAGS {
                self.texts[text as usize] = std::mem::take(&mut fuller.texts[text as usize]);
            }
            self.year = fuller.year;
        } else {
            *self = fuller;
        }
    }

    pub fn text_bytes(&self) -> usize {
        self.texts.iter().map(String::len).sum()
    }
}

/// The file for at most [`MOST_GAMES`] games.
pub fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut numbers = HashMap::from([("", 0)]);
    let mut texts = String::from("\0");
    let mut rows = Vec::with_capacity(entries.len() * ROW);
    for entry in entries {
        let squares = entry.moves.iter().map(|square| square.index() as u8);
        rows.extend(squares.chain(std::iter::repeat(NO_MOVE)).take(MOST_MOVES));
        for text in &entry.texts {
            let next = numbers.len() as u16;
            let number = numbers.entry(text).or_insert_with(|| {
                texts.extend([text, "\0"]);
                next
            });
            rows.extend(number.to_le_bytes());
        }
        rows.extend(entry.year.unwrap_or(0).to_le_bytes());
        rows.push(OUTCOMES.iter().position(|&outcome| outcome == entry.outcome).unwrap_or(0) as u8);
        rows.push(entry.moves.len() as u8);
    }
    [
        &MARK[..],
        &VERSION.to_le_bytes(),
        &(texts.len() as u32).to_le_bytes(),
        texts.as_bytes(),
        &rows,
    ]
    .concat()
}

pub struct Shelf {
    texts: String,
    /// Where each text is.
    spans: Vec<Range<usize>>,
    bytes: Vec<u8>,
    first_row: usize,
}

impl Shelf {
    pub fn read(path: &Path) -> Result<Self, Trouble> {
        let (bytes, _) = files::read_regular(path, MOST_BYTES)
            .map_err(|error| Trouble::unreadable(path, files::cause(&error)))?;
        let version = bytes.strip_prefix(MARK).and_then(<[u8]>::first_chunk).copied();
        match version.map(u32::from_le_bytes) {
            Some(version) if version > VERSION => Err(Trouble::Newer(path.to_owned())),
            version => version
                .and_then(|_| Self::decode(bytes))
                .ok_or_else(|| Trouble::unreadable(path, "it is damaged; import its games again")),
        }
    }

    fn decode(bytes: Vec<u8>) -> Option<Self> {
        let (&length, body) = bytes.get(MARK.len() + 4..)?.split_first_chunk()?;
        let (texts, rows) = body.split_at_checked(u32::from_le_bytes(length) as usize)?;
        let texts = str::from_utf8(texts).ok()?.to_owned();
        let mut spans = Vec::new();
        let mut start = 0;
        for (end, _) in texts.match_indices('\0') {
            spans.push(start..end);
            start = end + 1;
        }
        let first_row = bytes.len() - rows.len();
        let is_whole =
            rows.len().is_multiple_of(ROW) && (1..=MOST_GAMES).contains(&(rows.len() / ROW));
        is_whole.then_some(Self { texts, spans, bytes, first_row })
    }

    fn all_rows(&self) -> &[[u8; ROW]] {
        self.bytes[self.first_row..].as_chunks().0
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.all_rows().iter().map(|bytes| Row { bytes, shelf: self })
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        Row { bytes: &self.all_rows()[index], shelf: self }
    }

    /// Every text, in the order of their numbers.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().map(|span| &self.texts[span.clone()])
    }
}

/// A game on its shelf.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    bytes: &'a [u8; ROW],
    shelf: &'a Shelf,
}

impl<'a> Row<'a> {
    const fn number_at(self, offset: usize) -> u16 {
        u16::from_le_bytes([self.bytes[offset], self.bytes[offset + 1]])
    }

    pub fn text_number(self, text: Text) -> usize {
        self.number_at(MOST_MOVES + 2 * text as usize).into()
    }

    pub fn text(self, text: Text) -> &'a str {
        self.shelf
            .spans
            .get(self.text_number(text))
            .map_or("", |span| &self.shelf.texts[span.clone()])
    }

    pub fn year(self) -> Option<u16> {
        Some(self.number_at(YEAR)).filter(|&year| year > 0)
    }

    pub fn outcome(self) -> Outcome {
        OUTCOMES.get(usize::from(self.bytes[OUTCOME])).copied().unwrap_or(Outcome::Unknown)
    }

    pub fn start(self) -> Position {
        match self.text_number(Text::Start) {
            0 => Position::default(),
            _ => position_from_text(self.text(Text::Start)).unwrap_or_default(),
        }
    }

    pub fn moves(self) -> impl ExactSizeIterator<Item = Square> + Clone + 'a {
        let squares = &self.bytes[..usize::from(self.bytes[LENGTH]).min(MOST_MOVES)];
        squares.iter().map(|&index| Square::from_index(index.into()))
    }

    pub fn entry(self) -> Entry {
        Entry {
            start: self.start(),
            moves: self.moves().collect(),
            year: self.year(),
            outcome: self.outcome(),
            texts: Text::ALL.map(|text| self.text(text).to_owned()),
        }
    }

    /// The game under a symmetry. One with notes stays as it was written, as they name squares.
    pub fn record(self, symmetry: u8) -> Record {
        let source = Some(self.text(Text::Source)).filter(|source| !source.is_empty());
        let whole = source.and_then(|source| GameList::read(source.as_bytes()).records.pop());
        let mut record = whole
            .unwrap_or_else(|| Game::from_position(self.start()).followed_by(self.moves()).into());
        for (text, tag) in Text::TAGS {
            record.set_tag(tag, self.text(text));
        }
        record.transformed(symmetry)
    }
}
