//! Two players take one or two sticks in turn, and whoever takes the last has won.

use serde::{Deserialize, Serialize};

use super::result::NimResult;
use super::settings::NimSettings;
use crate::session::host::Host;
use crate::session::save::Stored;
use crate::session::{
    Attendance, Computers, Concern, Dice, Game, GameKind, OpenGame, Place, Play, Seat, SeatId,
    Seated, Stage, Turn,
};
use crate::store::data::Broken;
use crate::store::settings::Settings;
use crate::support::name::Name;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Take {
    One = 1,
    Two = 2,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("There are not that many.")]
    TooFew,
}

#[derive(Clone, Default)]
pub struct NimPlay {
    seats: Vec<Seat<()>>,
    sticks: u8,
    taken: Vec<Take>,
}

pub fn computer() -> Seat<()> {
    Seat::computer("Computer".into(), ())
}

impl NimPlay {
    pub fn new(seats: [Seat<()>; 2], sticks: u8) -> Self {
        Self { seats: seats.into(), sticks, taken: Vec::new() }
    }

    pub fn left(&self) -> u8 {
        self.sticks - self.taken.iter().map(|&take| take as u8).sum::<u8>()
    }

    pub const fn turn(&self) -> SeatId {
        SeatId(self.taken.len() % 2)
    }
}

impl Play for NimPlay {
    type Command = Take;
    type Event = Take;
    type Refusal = Refusal;

    fn apply(&mut self, seat: SeatId, take: Take) -> Result<Take, Refusal> {
        if seat != self.turn() {
            return Err(Refusal::OutOfTurn);
        }
        if take as u8 > self.left() {
            return Err(Refusal::TooFew);
        }
        self.taken.push(take);
        Ok(take)
    }

    fn stage(&self) -> Stage {
        match (self.taken.len(), self.left()) {
            (0, _) => Stage::Untouched,
            (_, 0) => Stage::Over,
            _ => Stage::Unfinished,
        }
    }
}

impl Seated for NimPlay {
    fn places(&self) -> Vec<Place> {
        self.seats
            .iter()
            .enumerate()
            .map(|(index, seat)| seat.place(index < self.taken.len()))
            .collect()
    }

    fn seat_person(&mut self, seat: SeatId, name: Name, attendance: Attendance) {
        self.seats[seat.0] = Seat { attendance, ..Seat::person(name) };
    }

    fn seat_computer(&mut self, seat: SeatId, _settings: &Settings) {
        self.seats[seat.0] = computer();
    }

    fn free_seat(&mut self, seat: SeatId, stand_in: Name) {
        self.seats[seat.0] = Seat::invited(stand_in);
    }

    fn add_seat(&mut self) -> Option<SeatId> {
        None
    }
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    /// Each name, and whether it is a person's.
    players: [(Name, bool); 2],
    sticks: u8,
    taken: Vec<Take>,
}

impl Stored for NimPlay {
    const KIND: GameKind = GameKind("nim");

    type Shape = Shape;
    type Result = NimResult;

    fn to_shape(&self) -> Shape {
        let players =
            [0, 1].map(|seat| (self.seats[seat].name.clone(), self.seats[seat].is_person()));
        Shape { players, sticks: self.sticks, taken: self.taken.clone() }
    }

    fn from_shape(Shape { players, sticks, taken }: Shape) -> Result<Self, Broken> {
        let seat = |(name, is_person)| if is_person { Seat::person(name) } else { computer() };
        let mut play = Self::new(players.map(seat), sticks);
        for take in taken {
            play.apply(play.turn(), take).map_err(Broken::by)?;
        }
        Ok(play)
    }

    fn result(&self) -> Option<NimResult> {
        Some(NimResult { winner: self.seats[1 - self.turn().0].name.clone() })
    }
}

impl Game for NimPlay {
    type Settings = NimSettings;
    type Tools = ();
    type Computers = TakesOne;

    fn tools(_host: &Host) {}

    fn progress(&self) -> String {
        format!("{} left", self.left())
    }

    fn turn(&self) -> Option<Turn> {
        (self.left() > 0).then(|| Turn::Of(self.turn()))
    }

    fn concern(&self, _seat: SeatId, _take: &Take) -> Concern {
        Concern::Move
    }

    fn rematch(&self, _dice: &mut Dice) -> Option<Self> {
        Some(Self { taken: Vec::new(), ..self.clone() })
    }
}

pub struct TakesOne;

impl Computers<NimPlay> for TakesOne {
    fn new(_game: &NimPlay, _tools: &()) -> Self {
        Self
    }

    fn advance(&mut self, game: &mut impl OpenGame<NimPlay>, _host: &Host) -> Result<(), Refusal> {
        let (play, seat) = (game.play(), game.play().turn());
        if play.left() > 0 && !play.seats[seat.0].is_person() {
            game.send(seat, Take::One)?;
        }
        Ok(())
    }
}
