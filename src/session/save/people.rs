//! The guests of a hosted game, and those who left it, as files hold them.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use crate::session::{Attendance, Fingerprint, Identity, Leaver, Place, SeatId, Seated};
use crate::store::data::Broken;
use crate::support::name::Name;

/// A seat that is for a guest, counted from 0.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum GuestShape {
    Described {
        seat: usize,
        /// Nobody has it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        free: bool,
        address: Option<IpAddr>,
        key: Option<Fingerprint>,
    },
    /// Version 3 knows only the seat.
    Seat(usize),
}

impl GuestShape {
    pub fn all_of(game: &impl Seated) -> Vec<Self> {
        let places = game.places().into_iter().enumerate();
        let shape = |(seat, place): (usize, Place)| {
            let Identity { key, address } = place.owner().cloned().unwrap_or_default();
            Self::Described { seat, free: place.owner().is_none(), address, key }
        };
        places.filter(|(_, place)| place.is_for_a_guest()).map(shape).collect()
    }

    pub fn sit(self, game: &mut impl Seated) -> Result<(), Broken> {
        let (seat, attendance) = match self {
            Self::Described { seat, free: true, .. } => (seat, Attendance::Invited),
            Self::Described { seat, address, key, .. } => {
                (seat, Attendance::Guest(Identity { key, address }))
            }
            Self::Seat(seat) => (seat, Attendance::Guest(Identity::default())),
        };
        match game.places().get(seat) {
            Some(place) if place.is_local() => {
                game.seat_person(SeatId(seat), place.name.clone(), attendance);
                Ok(())
            }
            _ => Err(Broken::by(format_args!("no guest can have seat {seat}"))),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LeaverShape {
    seat: usize,
    name: Name,
    guest: bool,
    after_moves: usize,
}

impl LeaverShape {
    pub fn all_of(leavers: &[Leaver]) -> Vec<Self> {
        let shape = |Leaver { seat, name, is_guest, moves }| Self {
            seat: seat.0,
            name,
            guest: is_guest,
            after_moves: moves,
        };
        leavers.iter().cloned().map(shape).collect()
    }

    /// The leavers of a game with so many seats.
    pub fn leavers(shapes: &[Self], seats: usize) -> Result<Vec<Leaver>, Broken> {
        let leaver = |Self { seat, name, guest, after_moves }| {
            if seat >= seats {
                return Err(Broken::by(format_args!("nobody can have left seat {seat}")));
            }
            Ok(Leaver { seat: SeatId(seat), name, is_guest: guest, moves: after_moves })
        };
        shapes.iter().cloned().map(leaver).collect()
    }
}
