use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::ai::othello::Level;
use crate::text;

/// A place at a game, counted from 0 in the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(pub usize);

impl SeatId {
    pub const FIRST: Self = Self(0);
}

/// A player of any game. `Style` is how a computer plays that game: a level or a strategy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat<Style> {
    pub name: Name,
    pub occupant: Occupant<Style>,
    /// Whether its person plays from another computer.
    pub is_guest: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sitter {
    /// A person at this keyboard.
    Local,
    Guest,
    Computer,
}

/// A seat of whichever game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub name: Name,
    pub sitter: Sitter,
    /// It takes no more part, as after cashing out.
    pub is_out: bool,
}

/// The seats of a game, which change hands as friends come and go.
pub trait Seated {
    fn places(&self) -> Vec<Place>;

    fn seat_person(&mut self, seat: SeatId, name: Name, is_guest: bool);

    /// The level is for Othello; the dice games have a usual strategy each.
    fn seat_computer(&mut self, seat: SeatId, level: Level);

    /// A seat for one more player, if the game has room and can take one now.
    fn add_seat(&mut self) -> Option<SeatId>;
}

impl<Style> Seat<Style> {
    pub const fn person(name: Name) -> Self {
        Self { name, occupant: Occupant::Person, is_guest: false }
    }

    pub const fn guest(name: Name) -> Self {
        Self { name, occupant: Occupant::Person, is_guest: true }
    }

    pub const fn computer(name: Name, style: Style) -> Self {
        Self { name, occupant: Occupant::Computer(style), is_guest: false }
    }

    pub fn place(&self) -> Place {
        let person = if self.is_guest { Sitter::Guest } else { Sitter::Local };
        let sitter = if self.is_person() { person } else { Sitter::Computer };
        Place { name: self.name.clone(), sitter, is_out: false }
    }

    pub const fn is_person(&self) -> bool {
        matches!(self.occupant, Occupant::Person)
    }

    /// How the computer in this seat plays; none for a person.
    pub const fn style(&self) -> Option<&Style> {
        match &self.occupant {
            Occupant::Person => None,
            Occupant::Computer(style) => Some(style),
        }
    }
}

/// Who decides for a seat. It prints and parses as `human`, or as the computer's style.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occupant<Style> {
    Person,
    Computer(Style),
}

const PERSON: &str = "human";

impl<Style: fmt::Display> fmt::Display for Occupant<Style> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.pad(PERSON),
            Self::Computer(style) => style.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}, or else {PERSON}")]
pub struct NotAnOccupant<E>(E);

impl<Style: FromStr> FromStr for Occupant<Style> {
    type Err = NotAnOccupant<Style::Err>;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        if text::keyword(typed) == PERSON {
            Ok(Self::Person)
        } else {
            typed.parse().map(Self::Computer).map_err(NotAnOccupant)
        }
    }
}

/// A player's name: one short line that is not empty and holds no control characters.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl<T: AsRef<str>> From<T> for Name {
    fn from(typed: T) -> Self {
        const LONGEST: usize = 100;
        let mut name = text::printable(typed.as_ref());
        if name.len() > LONGEST {
            name = name.graphemes(true).take(LONGEST).collect();
        }
        if name.is_empty() { Self::default() } else { Self(name) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
