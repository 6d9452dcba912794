//! How well a side played, as the share of its moves that were not mistakes.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Index};

use serde::{Deserialize, Serialize};

use super::review::Critique;
use crate::rules::othello::{Color, Position};

/// A third of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Opening,
    MiddleGame,
    Ending,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Opening, Self::MiddleGame, Self::Ending];

    const fn of(position: &Position) -> Self {
        match position.empties() {
            41.. => Self::Opening,
            21..=40 => Self::MiddleGame,
            ..=20 => Self::Ending,
        }
    }

    pub const fn heading(self) -> &'static str {
        match self {
            Self::Opening => "Opening",
            Self::MiddleGame => "Middle",
            Self::Ending => "Ending",
        }
    }
}

/// A forced move is no choice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Share {
    pub good: u32,
    pub choices: u32,
}

impl Share {
    /// None if there was no choice to make.
    pub fn percent(self) -> Option<u8> {
        let share = f64::from(self.good) / f64::from(self.choices);
        (self.choices > 0).then(|| (100.0 * share).round() as u8)
    }
}

impl From<[u32; 2]> for Share {
    fn from([good, choices]: [u32; 2]) -> Self {
        Self { good: good.min(choices), choices }
    }
}

impl From<Share> for [u32; 2] {
    fn from(Share { good, choices }: Share) -> Self {
        [good, choices]
    }
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            good: self.good.saturating_add(other.good),
            choices: self.choices.saturating_add(other.choices),
        }
    }
}

/// `62%`, or a dash without a choice.
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.percent().map_or_else(|| "-".to_owned(), |percent| format!("{percent}%")))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy([Share; 3]);

impl Accuracy {
    /// The critiques are of moves that the players chose.
    pub fn of<'a>(critiques: impl IntoIterator<Item = &'a Critique>, color: Color) -> Self {
        let mut shares = [Share::default(); 3];
        for critique in critiques {
            let before = critique.before();
            if before.turn() == color && before.legal_moves().len() > 1 {
                let share = &mut shares[Stage::of(&before) as usize];
                share.good += u32::from(!critique.judgement.is_mistake());
                share.choices += 1;
            }
        }
        Self(shares)
    }

    pub fn overall(&self) -> Share {
        self.0.into_iter().fold(Share::default(), Add::add)
    }
}

impl Index<Stage> for Accuracy {
    type Output = Share;

    fn index(&self, stage: Stage) -> &Share {
        &self.0[stage as usize]
    }
}

impl Sum for Accuracy {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::default(), |sum, game| {
            Self(Stage::ALL.map(|stage| sum[stage] + game[stage]))
        })
    }
}
