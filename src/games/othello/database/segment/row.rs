//! A game on its segment.
//!
//! It has 64 moves, as squares counted row by row from a1 or else 255; the numbers of its first six
//! texts and its year, in 16 bits each; its outcome; and its number of moves. Version 1 ends there.
//! Then come the number of its seventh text, and the CRC-32 of the row so far and of its texts.

use super::texts::Texts;
use crate::games::othello::database::stored_game::{OUTCOMES, StoredGame, Text};
use crate::records::othello::position_from_text;
use crate::rules::othello::{Outcome, Position, Square};

const MOST_MOVES: usize = 64;
const NO_MOVE: u8 = 255;
const YEAR: usize = MOST_MOVES + 2 * Text::Parts as usize;
const OUTCOME: usize = YEAR + 2;
const MOVE_COUNT: usize = OUTCOME + 1;
pub const VERSION_1_LENGTH: usize = MOVE_COUNT + 1;
const PARTS: usize = VERSION_1_LENGTH;
const CHECKSUM: usize = PARTS + 2;
pub const LENGTH: usize = CHECKSUM + 4;

/// Appends the row of a stored game whose texts have these numbers.
pub fn encode(entry: &StoredGame, numbers: [u16; Text::ALL.len()], rows: &mut Vec<u8>) {
    let start = rows.len();
    let [others @ .., parts] = numbers;
    rows.extend(entry.moves.iter().copied().chain(std::iter::repeat(NO_MOVE)).take(MOST_MOVES));
    rows.extend(others.into_iter().flat_map(u16::to_le_bytes));
    rows.extend(entry.year.unwrap_or(0).to_le_bytes());
    rows.extend([entry.outcome, entry.moves.len() as u8]);
    rows.extend(parts.to_le_bytes());
    let checksum = checksum(&rows[start..], Text::ALL.map(|text| entry.text(text)));
    rows.extend(checksum);
}

fn checksum(row: &[u8], texts: [&str; Text::ALL.len()]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(row);
    for text in texts {
        hasher.update(text.as_bytes());
    }
    hasher.finalize().to_le_bytes()
}

/// Whether bytes can be a row: different squares, as many as it says, and a known outcome.
pub fn has_shape(row: &[u8]) -> bool {
    let Some((moves, rest)) = row[..MOST_MOVES].split_at_checked(row[MOVE_COUNT].into()) else {
        return false;
    };
    let squares = moves.iter().fold(0_u64, |squares, &index| squares | 1 << (index % 64));
    squares.count_ones() as usize == moves.len()
        && moves.iter().fold(0, |bits, &index| bits | index) < 64
        && rest.iter().all(|&byte| byte == NO_MOVE)
        && usize::from(row[OUTCOME]) < OUTCOMES.len()
}

/// The sound rows of a damaged file with their offsets, wherever they have come to lie.
pub fn search(
    bytes: &[u8],
    length: usize,
    is_sound: impl Fn(&[u8]) -> bool,
) -> Vec<(usize, &[u8])> {
    let mut rows = Vec::new();
    let mut offset = 0;
    while let Some(row) = bytes.get(offset..offset + length) {
        if has_shape(row) && is_sound(row) {
            rows.push((offset, row));
            offset += length;
        } else {
            offset += 1;
        }
    }
    rows
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    bytes: &'a [u8],
    texts: &'a Texts,
}

impl<'a> Row<'a> {
    pub(super) const fn new(bytes: &'a [u8], texts: &'a Texts) -> Self {
        Self { bytes, texts }
    }

    pub(super) fn fits_its_checksum(self) -> bool {
        let (row, written) = self.bytes.split_at(CHECKSUM);
        written == checksum(row, Text::ALL.map(|text| self.text(text)))
    }

    /// 0 past the end of a row of version 1.
    fn number_at(self, offset: usize) -> u16 {
        match self.bytes.get(offset..) {
            Some(&[low, high, ..]) => u16::from_le_bytes([low, high]),
            _ => 0,
        }
    }

    pub fn text_number(self, text: Text) -> usize {
        let offset = if text == Text::Parts { PARTS } else { MOST_MOVES + 2 * text as usize };
        self.number_at(offset).into()
    }

    pub fn text(self, text: Text) -> &'a str {
        self.texts.get(self.text_number(text))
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

    fn move_bytes(self) -> &'a [u8] {
        &self.bytes[..usize::from(self.bytes[MOVE_COUNT]).min(MOST_MOVES)]
    }

    pub fn moves(self) -> impl ExactSizeIterator<Item = Square> + Clone + 'a {
        self.move_bytes().iter().map(|&index| Square::from_index(index.into()))
    }

    /// Where so many of its moves lead, if they are legal.
    pub fn position_after(self, moves: usize) -> Option<Position> {
        self.moves().take(moves).try_fold(self.start(), |position, square| {
            // A pass is not stored.
            position.play(square).or_else(|_| position.settled().play(square)).ok()
        })
    }

    pub fn entry(self) -> StoredGame {
        StoredGame {
            moves: self.move_bytes().to_vec(),
            year: self.year(),
            outcome: self.bytes[OUTCOME],
            texts: Text::ALL.map(|text| self.text(text).to_owned()),
        }
    }
}
