//! A person's rating from their games against the ladder, by Glicko-2 (Glickman, 2012).

use jiff::Timestamp;

use super::{Opponent, Rating};

/// Rating points in one unit of Glicko-2's own scale.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;

/// How a rated game ended for the person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The final margin in discs, with the empty squares going to the winner.
    PlayedOut(i32),
    /// The opponent ran out of time.
    WonUnfinished,
    /// They resigned, ran out of time, or left the game.
    LostUnfinished,
}

/// A rating and how sure it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The likeliest strength.
    pub rating: Rating,
    /// The true strength is within so many points of it about two times in three.
    pub deviation: u16,
}

impl From<Opponent> for Estimate {
    fn from(opponent: Opponent) -> Self {
        Self { rating: opponent.rating(), deviation: 30 }
    }
}

/// A person's rating after each of their rated games. The default is a newcomer's.
#[derive(Debug, Clone)]
pub struct RatingHistory {
    estimates: Vec<Estimate>,
}

impl Default for RatingHistory {
    fn default() -> Self {
        Self { estimates: vec![Estimate { rating: Rating::nearest(300.0), deviation: 600 }] }
    }
}

impl RatingHistory {
    /// Counts one more game, against an opponent of the ladder or another person.
    pub fn add(&mut self, opponent: impl Into<Estimate>, ending: Ending, _finished: Timestamp) {
        let Estimate { rating, deviation } = self.latest();
        let score = match ending {
            Ending::PlayedOut(margin) => f64::from(margin.signum() + 1) / 2.0,
            Ending::WonUnfinished => 1.0,
            Ending::LostUnfinished => 0.0,
        };
        let expected = rating.expected_score(opponent.into().rating);
        let precision = (f64::from(deviation) / POINTS).powi(-2) + expected * (1.0 - expected);
        let points = f64::from(rating.points()) + POINTS * (score - expected) / precision;
        let deviation = (POINTS / precision.sqrt()).max(60.0) as u16;
        self.estimates.push(Estimate { rating: Rating::nearest(points), deviation });
    }

    /// The rating now.
    pub fn latest(&self) -> Estimate {
        self.estimates[self.estimates.len() - 1]
    }

    /// The newcomer's rating, and then the one after each game.
    pub fn estimates(&self) -> &[Estimate] {
        &self.estimates
    }

    /// How many games have been counted.
    pub const fn games(&self) -> usize {
        self.estimates.len() - 1
    }

    /// Whether there have been too few games for the rating to have settled.
    pub const fn is_provisional(&self) -> bool {
        self.games() < 20
    }

    /// Who will give the most even game.
    pub fn even_opponent(&self) -> Opponent {
        Opponent::nearest(self.latest().rating)
    }
}
