use std::fmt;
use std::str::FromStr;

use super::bitboard::Bits;

/// One of the 64 squares, from `a1` at the top left to `h8` at the bottom right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column and a row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The column: 0 for `a` to 7 for `h`.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row: 0 for `1` to 7 for `8`.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    pub(crate) const fn from_index(index: u32) -> Self {
        Self((index % 64) as u8)
    }

    /// The square that a letter of either case and a digit name.
    pub(crate) fn from_chars(letter: char, digit: char) -> Option<Self> {
        let column = u8::try_from(letter.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        Self::new(column, u8::try_from(digit).ok()?.checked_sub(b'1')?)
    }

    pub(crate) const fn letters(self) -> [char; 2] {
        [(b'a' + self.column()) as char, (b'1' + self.row()) as char]
    }

    pub(crate) const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks in the search.
        (self.0 % 64) as usize
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The image under one of the board's eight symmetries, numbered 0 to 7.
    pub(crate) const fn transformed(self, symmetry: u8) -> Self {
        let mut index = self.0;
        if symmetry & 1 != 0 {
            index ^= 0b000_111;
        }
        if symmetry & 2 != 0 {
            index ^= 0b111_000;
        }
        if symmetry & 4 != 0 {
            index = index % 8 * 8 + index / 8;
        }
        Self(index)
    }

    /// The square whose image this is.
    pub(crate) const fn restored(self, symmetry: u8) -> Self {
        self.transformed(symmetry & 4).transformed(symmetry & 3)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.letters().map(|letter| letter as u8);
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not name a square.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8, such as f5")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [letter, digit] => Self::from_chars(letter.into(), digit.into()),
            _ => None,
        }
        .ok_or(ParseSquareError)
    }
}

/// A set of squares. It iterates row by row from `a1`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// How many squares the set holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares in the set.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Square> {
        Bits(self.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}
