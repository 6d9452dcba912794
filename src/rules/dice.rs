//! Six-sided dice. The rules take a roll as an argument, so any source of chance will do.

use std::fmt;

use rand::{Rng, RngExt};

use crate::support::text;

/// The face that a die shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die(u8);

impl Die {
    pub(crate) const FACES: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips, from 1 to 6.
    pub const fn new(pips: u8) -> Option<Self> {
        if matches!(pips, 1..=6) { Some(Self(pips)) } else { None }
    }

    /// The number of pips.
    pub const fn pips(self) -> u8 {
        self.0
    }

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random_range(1..=6))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why typed text is not the faces of real dice.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FacesError {
    #[error("a die shows 1 to 6, not \"{0}\"")]
    NoSuchFace(String),
    #[error("is {0} a total, or two dice? Type each die, with a space between")]
    TotalOrFaces(String),
    #[error("type both dice, such as 3 4")]
    NotTwo,
}

/// Dice as people type them: `3 4`, `3-4`, `34` or `roll 3 4`.
pub(crate) fn typed_faces(typed: &str) -> Result<Vec<Die>, FacesError> {
    let typed = typed.trim().to_lowercase();
    let faces = typed.strip_prefix("roll").unwrap_or(&typed).trim();
    if matches!(faces, "11" | "12") {
        return Err(FacesError::TotalOrFaces(faces.to_owned()));
    }
    let die = |face: char| {
        let die = face.to_digit(10).and_then(|pips| Die::new(pips as u8));
        die.ok_or_else(|| FacesError::NoSuchFace(text::excerpt(&face.to_string())))
    };
    faces.chars().filter(|&face| !face.is_whitespace() && !",-+".contains(face)).map(die).collect()
}

/// A throw of two dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Roll(pub Die, pub Die);

impl Roll {
    /// The roll with these two faces, each from 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        Some(Self(Die::new(first)?, Die::new(second)?))
    }

    /// The sum of the faces.
    pub const fn total(self) -> u8 {
        self.0.0 + self.1.0
    }

    pub(crate) fn typed(typed: &str) -> Result<Self, FacesError> {
        match typed_faces(typed) {
            Ok(faces) if faces.len() == 2 => Ok(Self(faces[0], faces[1])),
            // One figure is most likely a total.
            Err(why) if typed.chars().filter(char::is_ascii_digit).count() != 1 => Err(why),
            _ => Err(FacesError::NotTwo),
        }
    }

    pub(crate) fn is_pair(self) -> bool {
        self.0 == self.1
    }

    /// One draw for both dice, which matters to the simulator.
    #[inline]
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let pair = rng.random_range(0..36u32) as u8;
        Self(Die(pair / 6 + 1), Die(pair % 6 + 1))
    }

    /// The 36 equally likely rolls.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Die::FACES.into_iter().flat_map(|first| Die::FACES.map(|second| Self(first, second)))
    }

    /// How many of the 36 rolls make a total.
    pub(crate) const fn ways(total: u8) -> u8 {
        6u8.saturating_sub(total.abs_diff(7))
    }
}
