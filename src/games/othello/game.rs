//! Othello as the session plays, saves and hosts it.

use std::cmp::Ordering;

use itertools::Itertools;
use jiff::Timestamp;
use rand::Rng;
use unicode_truncate::UnicodeTruncateStr;

use super::computer::Computer;
use super::engines::Engines;
use super::naming::Called;
use super::play::{Command, KIND, OthelloPlay, Standing, Stop, computer_seat, result_for};
use super::result::{FinishedGame, OthelloResult};
use super::save::OthelloShape;
use super::settings::{OpponentChoice, OthelloSettings};
use super::{new_game, ratings};
use crate::ai::othello::RatingHistory;
use crate::rules::othello::{ByColor, Color};
use crate::session::host::Host;
use crate::session::party::{Finish, Outcome};
use crate::session::save::Stored;
use crate::session::{
    Attendance, Concern, Dice, Game, GameKind, Place, Play, Seat, SeatId, Seated, Stage, Turn,
};
use crate::store::data::Broken;
use crate::store::settings::Settings;
use crate::support::name::Name;
use crate::support::text::listed;

impl OthelloPlay {
    /// The name of somebody who plays the computer, if they have one. Others may share the keyboard.
    fn challenger(&self) -> Option<&Name> {
        let seat = &self.seats()[self.challenge()?.color];
        Some(&seat.name).filter(|name| name.is_given())
    }

    /// How a new game ends this one. A host who plays a guest gives it up.
    fn abandonment(&self) -> Stop {
        let is_guests = |&color: &Color| self.seats()[color].is_for_a_guest();
        match Color::BOTH.into_iter().filter(is_guests).exactly_one() {
            Ok(guest) if self.leavers().is_empty() => Stop::Resigned(!guest),
            _ => Stop::Early,
        }
    }
}

impl Game for OthelloPlay {
    type Settings = OthelloSettings;
    type Tools = Engines;
    type Computers = Computer;

    const HAS_FIXED_SEATS: bool = true;

    fn tools(host: &Host) -> Engines {
        Engines::new(host)
    }

    fn progress(&self) -> String {
        let discs = |color| self.game().position().count(color);
        let mut people = Color::BOTH.into_iter().filter(|&color| self.seats()[color].is_person());
        // Alone against the computer, one's own number comes first.
        let first = people.next().unwrap_or(Color::Black);
        let whose = match self.challenger() {
            Some(name) => format!("{},", name.as_str().unicode_truncate(8).0),
            None => "discs".to_owned(),
        };
        format!("{whose} {} to {}", discs(first), discs(!first))
    }

    fn cost_of_replacing(&self) -> String {
        let losers = ratings::losers_by_stopping(self, self.abandonment());
        match &losers[..] {
            [] => "deletes it".to_owned(),
            [(_, name)] if self.has_computer() && self.leavers().is_empty() && !name.is_given() => {
                "ends it as a rated loss".to_owned()
            }
            _ => {
                let names = losers.iter().map(|(_, name)| Called::person(name));
                format!("ends it as a rated loss for {}", listed(names))
            }
        }
    }

    fn closing_commands(&self) -> Vec<(SeatId, Command)> {
        let stop = self.abandonment();
        if ratings::losers_by_stopping(self, stop).is_empty() {
            return Vec::new();
        }
        vec![(SeatId::FIRST, Command::Stop(stop))]
    }

    fn note_ending(&self, finished: Timestamp, host: &mut Host) {
        ratings::add(FinishedGame::of(self).at(finished), host);
    }

    fn finishes(&self) -> Vec<Finish> {
        if !self.is_over() {
            return Vec::new();
        }
        let end = self.game().position();
        let finish = |color: Color| {
            let seat = &self.seats()[color];
            let has_lost = result_for(color, &end, self.stop())? == Ordering::Less;
            let points = end.is_over().then(|| end.count(color) as usize);
            let outcome = Outcome::Placed { place: 1 + usize::from(has_lost), points };
            let is_taken = seat.has_person() || !seat.is_person();
            is_taken.then(|| Finish { name: seat.name.clone(), outcome })
        };
        let leavers = self.leavers().iter().map(Finish::from);
        Color::BOTH.into_iter().filter_map(finish).chain(leavers).collect()
    }

    fn turn(&self) -> Option<Turn> {
        (!self.is_over()).then(|| Turn::Of(self.game().position().turn().into()))
    }

    fn settle_table(&mut self, settings: &mut Settings, host: &Host) {
        // A host is asked for their name once the table is open, and their rating must follow them.
        if self.first_person().is_none() && self.stage() != Stage::Over {
            self.set_first_person(new_game::first_person(host));
        }
        let mut own = OthelloSettings::of(&host.setup).clone();
        if let Some(opponent) = ratings::opponent(own.level, host) {
            own.level = OpponentChoice::Fixed(opponent);
            settings.replace(own);
        }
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
        // Undoing every move is no way out of a loss.
        let was_played = self.has_begun() || self.at_stake() != ByColor::default();
        let counts = self.standing() != Standing::Study && was_played;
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

    /// A game that the computer takes over is no fair test against it.
    fn seat_computer(&mut self, seat: SeatId, settings: &Settings) {
        let opponent = match OthelloSettings::of(settings).level {
            OpponentChoice::Even => RatingHistory::default().even_opponent(),
            OpponentChoice::Fixed(opponent) => opponent,
        };
        self.hand_over(seat, computer_seat(opponent));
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
