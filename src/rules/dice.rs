//! Six-sided dice. The rules take a roll as an argument, so any source of chance will do.

use std::fmt;

use rand::{Rng, RngExt};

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
