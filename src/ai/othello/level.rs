//! Ten levels, each of which is another name for an opponent of the ladder.

use std::fmt;
use std::str::FromStr;

const NAMES: [&str; 10] = [
    "Beginner", "Novice", "Casual", "Keen", "Club", "Strong", "Expert", "Veteran", "Master",
    "Champion",
];

/// A playing strength, from 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The level is not a whole number from 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the level must be a whole number from 1 to 10")]
#[non_exhaustive]
pub struct InvalidLevel;

impl Level {
    /// The level with this number.
    pub const fn new(number: u8) -> Result<Self, InvalidLevel> {
        if matches!(number, 1..=10) { Ok(Self(number)) } else { Err(InvalidLevel) }
    }

    /// The number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = InvalidLevel;

    /// Reads a level's number or its name.
    fn from_str(text: &str) -> Result<Self, InvalidLevel> {
        let text = text.trim();
        match NAMES.iter().position(|name| name.eq_ignore_ascii_case(text)) {
            Some(place) => Self::new(place as u8 + 1),
            None => Self::new(text.parse().map_err(|_| InvalidLevel)?),
        }
    }
}
