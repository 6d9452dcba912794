//! The numbers that a table has boxes for.

use std::fmt;

use crate::rules::dice::Roll;

/// A number that can be the point: any total but 7 at a crapless table, and elsewhere only a
/// [standard](Self::is_standard) one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names are the numbers")]
pub enum Point {
    Two = 2,
    Three = 3,
    Four = 4,
    Five = 5,
    Six = 6,
    Eight = 8,
    Nine = 9,
    Ten = 10,
    Eleven = 11,
    Twelve = 12,
}

impl Point {
    pub(crate) const ALL: [Self; 10] = [
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::Eleven,
        Self::Twelve,
    ];

    pub(crate) const STANDARD: [Self; 6] =
        [Self::Four, Self::Five, Self::Six, Self::Eight, Self::Nine, Self::Ten];

    /// None for 7, and for what two dice cannot make.
    #[inline]
    pub const fn new(total: u8) -> Option<Self> {
        Some(match total {
            2 => Self::Two,
            3 => Self::Three,
            4 => Self::Four,
            5 => Self::Five,
            6 => Self::Six,
            8 => Self::Eight,
            9 => Self::Nine,
            10 => Self::Ten,
            11 => Self::Eleven,
            12 => Self::Twelve,
            _ => return None,
        })
    }

    /// The total of the dice.
    pub const fn total(self) -> u8 {
        self as u8
    }

    /// Whether it is 4, 5, 6, 8, 9 or 10, which are points at every table.
    pub const fn is_standard(self) -> bool {
        matches!(self.total(), 4..=10)
    }

    /// How many of the 36 rolls make it.
    pub(crate) const fn ways(self) -> u8 {
        Roll::ways(self.total())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.total().fmt(f)
    }
}
