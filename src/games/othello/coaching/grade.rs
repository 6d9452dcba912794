//! How hard a puzzle is, by the rating at which people find its answer half the time.

use std::ops::RangeInclusive;

use crate::ai::othello::{Opponent, Prediction, Rating};
use crate::rules::othello::Square;

/// The steps of a puzzle's rating, in points.
const STEP: u16 = 50;

/// The ratings over which the model's chances change.
fn scale() -> RangeInclusive<u16> {
    Opponent::WEAKEST.rating().points()..=Rating::TOURNAMENT.end().points()
}

/// Who finds a puzzle's answer at least half the time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solvers {
    Everybody,
    /// Players of this rating, and all above it.
    From(Rating),
    /// Even the strongest tournament players miss it more often than not.
    Nobody,
}

impl Solvers {
    /// It goes down from the top, since a beginner may stumble on a move that better players miss.
    pub fn of(answer: Square, prediction: &Prediction) -> Self {
        let steps = scale().start().div_ceil(STEP)..=scale().end() / STEP;
        let mut solvers = Self::Nobody;
        for rating in steps.rev().map(|step| Rating::nearest((step * STEP).into())) {
            if prediction.chance_of(rating, |square| square == answer) < 0.5 {
                return solvers;
            }
            solvers = Self::From(rating);
        }
        Self::Everybody
    }

    /// Each grade is a tenth of the scale.
    pub fn grade(self) -> Grade {
        match self {
            Self::Everybody => Grade::EASIEST,
            Self::From(rating) => {
                let (lowest, highest) = scale().into_inner();
                let above = rating.points().saturating_sub(lowest);
                Grade::clamped(1 + (above * u16::from(Grade::HARDEST.0) / (highest - lowest)) as u8)
            }
            Self::Nobody => Grade::HARDEST,
        }
    }
}

/// From 1 to 10.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(10);

    pub fn clamped(number: u8) -> Self {
        Self(number.clamp(Self::EASIEST.0, Self::HARDEST.0))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// How many grades it lies outside a range.
    pub fn distance_from(self, grades: &RangeInclusive<Self>) -> u32 {
        self.0.abs_diff(self.clamp(*grades.start(), *grades.end()).0).into()
    }
}
