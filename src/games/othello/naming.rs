//! What a sentence calls each side: two people by their names, and otherwise by their colours.

use std::fmt;

use unicode_truncate::UnicodeTruncateStr;

use super::play::OthelloPlay;
use crate::rules::othello::{ByColor, Color};
use crate::support::name::{Name, StandIn};

/// The columns of a name that leave room for its sentence.
const LONGEST: usize = 20;

/// It prints as in the middle of a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Called {
    You,
    Named(String),
}

impl Called {
    pub fn person(name: &Name) -> Self {
        if name.stand_in() == Some(StandIn::You) {
            return Self::You;
        }
        let (start, _) = name.as_str().unicode_truncate(LONGEST);
        let cut = if start == name.as_str() { "" } else { "…" };
        Self::Named(format!("{start}{cut}"))
    }

    pub fn colors() -> ByColor<Self> {
        ByColor::from_fn(|color| Self::Named(color.to_string()))
    }

    pub fn sides(play: &OthelloPlay) -> ByColor<Self> {
        let seats = play.seats();
        if Color::BOTH.iter().all(|&color| seats[color].is_person()) {
            ByColor::from_fn(|color| Self::person(&seats[color].name))
        } else {
            Self::colors()
        }
    }

    /// As a sentence begins. A name keeps its case.
    pub fn first(&self) -> &str {
        match self {
            Self::You => "You",
            Self::Named(name) => name,
        }
    }

    /// The form of a verb that goes with it.
    pub const fn verb<'a>(&self, of_a_name: &'a str, of_you: &'a str) -> &'a str {
        match self {
            Self::You => of_you,
            Self::Named(_) => of_a_name,
        }
    }

    /// `Ann's`, or `your`.
    pub fn whose(&self) -> String {
        match self {
            Self::You => "your".to_owned(),
            Self::Named(name) => format!("{name}'s"),
        }
    }

    /// The same as a sentence begins.
    pub fn whose_first(&self) -> String {
        if *self == Self::You { "Your".to_owned() } else { self.whose() }
    }
}

impl fmt::Display for Called {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::You { "you" } else { self.first() })
    }
}
