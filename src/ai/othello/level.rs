//! Ten levels. The low ones err as people do: they look a short way ahead, love flipping discs,
//! and misjudge moves by a few discs.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Engine, Limit, book};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Position, Square};

/// With more empty squares than this, every level picks freely among the good moves.
const OPENING: u8 = 54;
/// The least noise in the opening, in discs.
const OPENING_NOISE: f64 = 0.5;
/// The greatest depth at which all moves are scored.
const OPENING_DEPTH: u8 = 10;

struct Style {
    name: &'static str,
    about: &'static str,
    limit: Limit,
    /// It plays perfectly from this many empty squares.
    perfect_from: u8,
    /// The scale of the noise that is added to each move's score, in discs.
    noise: f64,
    /// What it thinks that each flipped disc is worth.
    greed: f64,
}

const fn style(
    name: &'static str,
    about: &'static str,
    limit: Limit,
    perfect_from: u8,
    noise: f64,
    greed: f64,
) -> Style {
    Style { name, about, limit, perfect_from, noise, greed }
}

#[rustfmt::skip]
const STYLES: [Style; 10] = [
    style("Beginner", "Grabs as many discs as it can.",              Limit::Depth(1),   0, 60.0, 40.0),
    style("Novice",   "Greedy, but it has heard about corners.",     Limit::Depth(1),   0, 10.0,  4.0),
    style("Casual",   "Plays sensibly, with plenty of slips.",       Limit::Depth(1),   2,  6.0,  1.5),
    style("Keen",     "Looks at your reply before it moves.",        Limit::Depth(2),   4,  4.0,  0.7),
    style("Club",     "Keeps its options open, and slips a little.", Limit::Depth(2),   6,  2.4,  0.3),
    style("Strong",   "Punishes loose moves.",                       Limit::Depth(3),  10,  1.4,  0.0),
    style("Expert",   "Rarely gives anything away.",                 Limit::Depth(4),  12,  0.6,  0.0),
    style("Veteran",  "Looks six moves ahead.",                      Limit::Depth(6),  14,  0.0,  0.0),
    style("Master",   "Looks ten moves ahead.",                      Limit::Depth(10), 18,  0.0,  0.0),
    style("Champion", "Full strength, at about a second a move.",    Limit::Nodes(9_000_000), 21, 0.0, 0.0),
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
    pub(crate) const GENTLEST: Self = Self(1);
    pub(crate) const STRONGEST: Self = Self(10);

    /// The level with this number.
    pub const fn new(number: u8) -> Result<Self, InvalidLevel> {
        if matches!(number, 1..=10) { Ok(Self(number)) } else { Err(InvalidLevel) }
    }

    /// The number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=10).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        self.style().name
    }

    pub(crate) fn about(self) -> &'static str {
        self.style().about
    }

    /// The discs that a move from the book may lose; none for a level that has no book.
    const fn book_leeway(self) -> Option<f64> {
        match self.0 {
            8 => Some(2.0),
            9 => Some(1.5),
            10 => Some(1.0),
            _ => None,
        }
    }

    fn style(self) -> &'static Style {
        &STYLES[usize::from(self.0 - 1)]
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
        match Self::all().find(|level| level.name().eq_ignore_ascii_case(text)) {
            Some(level) => Ok(level),
            None => Self::new(text.parse().map_err(|_| InvalidLevel)?),
        }
    }
}

impl Engine {
    /// The move that a level plays; none if it must pass or the game is over.
    /// The same position, level and seed always give the same move.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        self.choose_within(position, level, seed, None, cancel)
    }

    /// The move that a level plays in at most `time`, if that is given. The strongest level then
    /// uses all of it, and the others think no longer than they do without a clock.
    pub(crate) fn choose_within(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        time: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Option<Square>, Cancelled> {
        let legal = position.legal_moves();
        if legal.len() < 2 {
            return Ok(legal.iter().next());
        }
        let mut rng =
            Xoshiro256PlusPlus::seed_from_u64(seed ^ (u64::from(position.empties()) << 56));
        let from_book = |leeway| book::entry(position)?.sound_move(leeway, &mut rng);
        if let Some(square) = level.book_leeway().and_then(from_book) {
            return Ok(Some(square));
        }
        let style = level.style();
        let is_perfect = position.empties() <= style.perfect_from;
        if time.is_some() && style.noise == 0.0 {
            let is_unbounded = is_perfect || level == Level::STRONGEST;
            let limit = if is_unbounded { Limit::Exact } else { style.limit };
            return Ok(self.search_within(position, limit, time, cancel)?.best);
        }
        // What is left takes a few milliseconds on a clock, as those levels look a short way.
        self.reset();
        if is_perfect {
            return self.perfect_move(position, cancel);
        }
        let is_opening = position.empties() > OPENING;
        let noise = if is_opening { style.noise.max(OPENING_NOISE) } else { style.noise };
        if noise == 0.0 {
            return Ok(self.search(position, style.limit, cancel)?.best);
        }

        let depth = match style.limit {
            Limit::Depth(depth) => depth.min(OPENING_DEPTH),
            _ => OPENING_DEPTH,
        };
        let scores = self.score_moves(position, depth, cancel)?;
        let noisy_scores = scores.into_iter().map(|(square, score)| {
            let flip_bonus = style.greed * position.flips(square).len() as f64;
            (square, score.discs() + flip_bonus + noise * gumbel(&mut rng))
        });
        Ok(noisy_scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square))
    }
}

/// With Gumbel noise, a move's chance of being played falls off exponentially with its loss.
fn gumbel(rng: &mut Xoshiro256PlusPlus) -> f64 {
    let uniform: f64 = rng.random_range(1e-6..1.0 - 1e-6);
    -(-uniform.ln()).ln()
}
