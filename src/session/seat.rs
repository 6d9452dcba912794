use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use crate::store::setting::SettingValue;
use crate::store::settings::Settings;
use crate::support::name::Name;
use crate::support::text;

/// A place at a game, counted from 0 in the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(pub usize);

impl SeatId {
    pub const FIRST: Self = Self(0);
}

/// A player of any game. `Style` is how a computer plays that game: an opponent or a strategy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat<Style> {
    pub name: Name,
    pub occupant: Occupant<Style>,
    pub attendance: Attendance,
}

/// Where a seat is played from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Attendance {
    /// This computer.
    Local,
    /// It is for a guest, and nobody's yet.
    Invited,
    /// It is a guest's, whether they are connected or not.
    Guest(Identity),
}

/// What is known of a guest. Only the key proves anything, since many people can share an address.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Identity {
    pub key: Option<Fingerprint>,
    pub address: Option<IpAddr>,
}

/// Of a public key whose owner has signed with it.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(pub String);

/// A person who gave up a seat before the game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Leaver {
    pub seat: SeatId,
    pub name: Name,
    pub is_guest: bool,
    /// How many moves the game had had.
    pub moves: usize,
}

/// A seat of whichever game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Place {
    pub name: Name,
    pub is_computer: bool,
    pub attendance: Attendance,
    /// Something has been played that belongs to it.
    pub has_played: bool,
    /// It takes no more part, as after cashing out.
    pub is_out: bool,
    /// It has something riding on what the table does together, such as a bet on the next roll.
    pub has_stake: bool,
}

impl Place {
    pub fn is_for_a_guest(&self) -> bool {
        self.attendance != Attendance::Local
    }

    /// Whether it is a person's at this keyboard.
    pub fn is_local(&self) -> bool {
        !self.is_computer && !self.is_for_a_guest()
    }

    /// The guest whose seat it is.
    pub const fn owner(&self) -> Option<&Identity> {
        if let Attendance::Guest(identity) = &self.attendance { Some(identity) } else { None }
    }
}

/// The seats of a game, which change hands as friends come and go.
pub trait Seated {
    fn places(&self) -> Vec<Place>;

    /// Says who a seat's person is. Its moves and money go with it.
    fn seat_person(&mut self, seat: SeatId, name: Name, attendance: Attendance);

    /// The seat's person leaves with their result, and the computer plays on.
    fn seat_computer(&mut self, seat: SeatId, settings: &Settings);

    /// The seat's guest leaves with their result, and it waits under a stand-in name for another.
    fn free_seat(&mut self, seat: SeatId, stand_in: Name);

    /// A seat for one more guest, if the game has room and can take one now.
    fn add_seat(&mut self) -> Option<SeatId>;
}

/// A table between two games.
pub(super) struct NoSeats;

impl Seated for NoSeats {
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    fn seat_person(&mut self, _seat: SeatId, _name: Name, _attendance: Attendance) {}

    fn seat_computer(&mut self, _seat: SeatId, _settings: &Settings) {}

    fn free_seat(&mut self, _seat: SeatId, _stand_in: Name) {}

    fn add_seat(&mut self) -> Option<SeatId> {
        None
    }
}

impl<Style> Seat<Style> {
    pub const fn person(name: Name) -> Self {
        Self { name, occupant: Occupant::Person, attendance: Attendance::Local }
    }

    pub const fn invited(name: Name) -> Self {
        Self { name, occupant: Occupant::Person, attendance: Attendance::Invited }
    }

    pub const fn computer(name: Name, style: Style) -> Self {
        Self { name, occupant: Occupant::Computer(style), attendance: Attendance::Local }
    }

    pub fn place(&self, has_played: bool) -> Place {
        let (name, attendance) = (self.name.clone(), self.attendance.clone());
        Place {
            name,
            is_computer: !self.is_person(),
            attendance,
            has_played,
            is_out: false,
            has_stake: false,
        }
    }

    pub fn is_for_a_guest(&self) -> bool {
        self.attendance != Attendance::Local
    }

    /// Whether it is somebody's, and not the computer's or waiting for a guest.
    pub fn has_person(&self) -> bool {
        self.is_person() && self.attendance != Attendance::Invited
    }

    /// Its person, if it has one, as they leave after so many moves.
    pub fn leaver(&self, seat: SeatId, moves: usize) -> Option<Leaver> {
        let is_guest = self.is_for_a_guest();
        self.has_person().then(|| Leaver { seat, name: self.name.clone(), is_guest, moves })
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

impl<Style: PartialEq + fmt::Display> SettingValue for Occupant<Style> {}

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
