use std::fmt;
use std::ops::{RangeInclusive, Sub};
use std::str::FromStr;

/// A playing strength on the arcade's own scale. As in Elo's, a player who is 200 points ahead
/// scores about three games in four.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

/// The text is not a rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from 0 to {}", Rating::HIGHEST)]
#[non_exhaustive]
pub struct InvalidRating;

impl Rating {
    /// That of a typical player in today's tournaments.
    pub const TYPICAL: Self = Self(2000);
    /// The ratings that the tournament games cover.
    pub const TOURNAMENT: RangeInclusive<Self> = Self(1300)..=Self(2500);
    const HIGHEST: Self = Self(4000);

    /// The nearest rating to so many points.
    pub const fn nearest(points: f64) -> Self {
        Self(points.round().clamp(0.0, Self::HIGHEST.0 as f64) as u16)
    }

    /// The number of points.
    pub const fn points(self) -> u16 {
        self.0
    }

    /// The share of the games that a player of this rating scores against another.
    pub fn expected_score(self, against: Self) -> f64 {
        1.0 / (1.0 + 10_f64.powf(f64::from(against - self) / 400.0))
    }
}

impl Sub for Rating {
    type Output = i32;

    fn sub(self, other: Self) -> i32 {
        i32::from(self.0) - i32::from(other.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Rating {
    type Err = InvalidRating;

    fn from_str(text: &str) -> Result<Self, InvalidRating> {
        let rating = Self(text.trim().parse().map_err(|_| InvalidRating)?);
        if rating <= Self::HIGHEST { Ok(rating) } else { Err(InvalidRating) }
    }
}
