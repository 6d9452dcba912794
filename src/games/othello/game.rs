//! Othello as the session plays, saves and hosts it.

use rand::Rng;

use super::computer::Computer;
use super::engines::Engines;
use super::naming::Called;
use super::play::{Command, KIND, OthelloPlay, Standing, Stop};
use super::result::{FinishedGame, OthelloResult};
use super::save::OthelloShape;
use super::settings::OthelloSettings;
use crate::rules::othello::Color;
use crate::session::host::Host;
use crate::session::save::Stored;
use crate::session::{
    Attendance, Concern, Dice, Game, GameKind, Place, Play, Seat, SeatId, Seated, Stage,
};
use crate::store::data::Broken;
use crate::store::settings::Settings;
use crate::support::name::Name;

impl Game for OthelloPlay {
    type Settings = OthelloSettings;
    type Tools = Engines;
    type Computers = Computer;

    const HAS_FIXED_SEATS: bool = true;

    fn tools(host: &Host) -> Engines {
        Engines::new(host)
    }

    fn progress(&self) -> String {
        let [black, white] = Color::BOTH.map(|color| self.game().position().count(color));
        format!("discs {black} to {white}")
    }

    fn clocks(&self) -> Option<String> {
        let clock = self.clock()?;
        let sides = Called::sides(self);
        match self.stop() {
            Some(Stop::OutOfTime) => {
                let loser = &sides[self.game().position().turn()];
                Some(format!("{} {} lost on time", loser.first(), loser.verb("has", "have")))
            }
            _ if self.is_over() => None,
            _ => {
                let dial = |color: Color| format!("{} {}", sides[color].first(), clock.face(color));
                Some(Color::BOTH.map(dial).join("   "))
            }
        }
    }

    fn concern(&self, seat: SeatId, command: &Command) -> Concern {
        match *command {
            Command::Place(_) => Concern::Move,
            Command::Stop(Stop::Resigned(color)) if color == seat.into() => Concern::Move,
            Command::AcceptHelp => Concern::Aside,
            Command::Stop(_) | Command::Undo | Command::TakeBack | Command::Redo => {
                Concern::NeedsConsent
            }
        }
    }

    fn take_back(&self, seat: SeatId) -> Option<Command> {
        let has_moved = self.last_move_by(|color| color == seat.into()).is_some();
        (has_moved && !self.is_over()).then_some(Command::TakeBack)
    }

    fn rematch(&self, dice: &mut Dice) -> Option<Self> {
        Some(self.return_game(dice.rng().next_u32()))
    }

    fn seat_in_rematch(seat: SeatId) -> SeatId {
        (!Color::from(seat)).into()
    }

    fn seat_label(seat: SeatId) -> String {
        format!("{}:", Color::from(seat))
    }
}

impl Stored for OthelloPlay {
    const KIND: GameKind = KIND;

    type Shape = OthelloShape;
    type Result = OthelloResult;

    fn to_shape(&self) -> OthelloShape {
        OthelloShape::of(self)
    }

    fn from_shape(shape: OthelloShape) -> Result<Self, Broken> {
        shape.play()
    }

    fn result(&self) -> Option<OthelloResult> {
        let counts = self.standing() != Standing::Study && self.has_begun();
        counts.then(|| OthelloResult::Game(Box::new(FinishedGame::of(self))))
    }
}

impl Seated for OthelloPlay {
    fn places(&self) -> Vec<Place> {
        let has_played = self.stage() != Stage::Untouched;
        Color::BOTH.iter().map(|&color| self.seats()[color].place(has_played)).collect()
    }

    fn seat_person(&mut self, seat: SeatId, name: Name, attendance: Attendance) {
        self.set_seat(seat, Seat { attendance, ..Seat::person(name) });
    }

    /// A game that the computer takes over is no fair test against its level.
    fn seat_computer(&mut self, seat: SeatId, settings: &Settings) {
        let level = OthelloSettings::of(settings).level;
        self.hand_over(seat, Seat::computer(level.name().into(), level));
        if self.has_begun() {
            self.accept_help();
        }
    }

    fn free_seat(&mut self, seat: SeatId, stand_in: Name) {
        self.hand_over(seat, Seat::invited(stand_in));
    }

    fn add_seat(&mut self) -> Option<SeatId> {
        None
    }
}
