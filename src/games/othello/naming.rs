//! What a sentence calls each side: its reader "you", two people by their names, and otherwise
//! by their colours.

use std::fmt;

use itertools::join;
use unicode_truncate::UnicodeTruncateStr;

use super::play::OthelloPlay;
use crate::ai::othello::Opponent;
use crate::rules::othello::{ByColor, Color};
use crate::session::Role;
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

    /// The same for one viewer, who is "you" if they play just one side.
    pub fn seen_by(role: Role, play: &OthelloPlay) -> ByColor<Self> {
        let plays = |color: Color| play.seats()[color].is_person() && role.plays(color.into());
        let sides = Self::sides(play);
        ByColor::from_fn(|color| {
            if plays(color) && !plays(!color) { Self::You } else { sides[color].clone() }
        })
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

/// `Fox (1800)`.
pub fn opponent_in_words(opponent: Opponent) -> String {
    format!("{opponent} ({})", opponent.rating())
}

/// The coach's reasons, which go by colours, with names for the sides that have them. "You" would
/// not fit their verbs, and "two Black discs" tells of a colour and not of a side.
pub fn with_names(reasons: &str, sides: &ByColor<Called>) -> String {
    let words: Vec<&str> = reasons.split(' ').collect();
    let named = words.iter().enumerate().map(|(index, &word)| {
        let describes_discs = words.get(index + 1).is_some_and(|next| next.starts_with("disc"));
        for color in Color::BOTH {
            if let Some(ending) = word.strip_prefix(&color.to_string())
                && let Called::Named(name) = &sides[color]
                && !describes_discs
            {
                return format!("{name}{ending}");
            }
        }
        word.to_owned()
    });
    join(named, " ")
}

impl fmt::Display for Called {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::You { "you" } else { self.first() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_takes_the_place_of_a_side_but_not_of_a_discs_colour_or_of_another_name() {
        let text = "Black wedges between two White discs, on White's edge, and beats White.";
        let [black, white] = ["Mr White", "Bo"].map(|name| Called::Named(name.to_owned()));
        assert_eq!(
            with_names(text, &ByColor { black, white }),
            "Mr White wedges between two White discs, on Bo's edge, and beats Bo."
        );
        assert_eq!(with_names(text, &ByColor::from_fn(|_| Called::You)), text);
    }
}
