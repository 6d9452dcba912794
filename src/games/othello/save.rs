//! A game as its files have it.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::play::{
    Bot, Clock, OthelloPlay, Standing, Stop, TimeControl, computer_seat, engine_seat,
};
use super::settings::Who;
use crate::ai::othello::{Level, Opponent, Rating};
use crate::records::othello::{position_from_text, position_text};
use crate::rules::othello::{ByColor, Color, Game, Position, Square};
use crate::session::save::LeaverShape;
use crate::session::{Leaver, Seat, SeatId};
use crate::store::data::Broken;
use crate::support::name::Name;
use crate::support::toml_text::{self, named_choices};

/// A game in a save, and in a result too. Pairs are Black's and White's.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are the keys of the file")]
pub struct OthelloShape {
    start: String,
    moves: Vec<Written<Square>>,
    /// The moves taken back, the next one first.
    undone: Vec<Written<Square>>,
    seats: [Who; 2],
    names: [Name; 2],
    /// It means nothing in a game of two people, and an opponent who is no level has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Written<Level>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opponent: Option<String>,
    /// It finds the opponent again, should the ladder no longer have the name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opponent_rating: Option<u16>,
    /// An external engine plays in place of any of those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    engine: Option<Name>,
    seed: u32,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    study: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ended_early: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rematch: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lost_by: Option<Loss>,
    /// How many of the first moves were dealt.
    #[serde(default, skip_serializing_if = "is_default")]
    dealt: usize,
    #[serde(default, skip_serializing_if = "is_default", with = "toml_text::named")]
    clock: TimeControl,
    #[serde(default, skip_serializing_if = "is_default")]
    milliseconds_left: [u32; 2],
    /// On the mover's clock, after each of the latest moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    milliseconds_after: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<LeaverShape>,
    #[serde(default, skip_serializing_if = "is_default")]
    at_stake: [bool; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_person: Option<Name>,
}

named_choices! {
    enum Loss { Time = "time", BlackResigned = "black-resigning", WhiteResigned = "white-resigning" }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(transparent, bound(serialize = "T: Display", deserialize = "T: FromStr<Err: Display>"))]
struct Written<T>(#[serde(with = "toml_text::named")] T);

impl OthelloShape {
    pub fn of(play: &OthelloPlay) -> Self {
        let seats = Color::BOTH.map(|color| &play.seats()[color]);
        let opponent = play.opponent().unwrap_or_else(Opponent::strongest);
        let named = opponent.level().is_none().then_some(opponent);
        let clock_times = play.clock_times().iter();
        Self {
            start: position_text(&play.game().start()),
            moves: play.game().moves().iter().map(|played| Written(played.square)).collect(),
            undone: play.undone().map(Written).collect(),
            seats: seats.map(Who::of),
            names: seats.map(|seat| seat.name.clone()),
            level: opponent.level().map(Written),
            opponent: named.map(|opponent| opponent.name().to_owned()),
            opponent_rating: named.map(|opponent| opponent.rating().points()),
            engine: play.engine().cloned(),
            seed: play.seed(),
            assisted: play.standing() != Standing::Unaided,
            study: play.standing() == Standing::Study,
            ended_early: play.stop() == Some(Stop::Early),
            rematch: play.is_rematch(),
            lost_by: match play.stop() {
                Some(Stop::OutOfTime) => Some(Loss::Time),
                Some(Stop::Resigned(Color::Black)) => Some(Loss::BlackResigned),
                Some(Stop::Resigned(Color::White)) => Some(Loss::WhiteResigned),
                Some(Stop::Early) | None => None,
            },
            dealt: play.dealt(),
            clock: play.clock().map(|clock| clock.control).unwrap_or_default(),
            milliseconds_left: Color::BOTH
                .map(|color| play.clock().map_or(0, |clock| clock.left[color].as_millis() as u32)),
            milliseconds_after: clock_times.map(|left| left.as_millis() as u32).collect(),
            left: LeaverShape::all_of(play.leavers()),
            at_stake: Color::BOTH.map(|color| play.at_stake()[color]),
            first_person: play.first_person().cloned(),
        }
    }

    pub fn play(&self) -> Result<OthelloPlay, Broken> {
        self.check_opponent()?;
        let mut game = Game::from_position(position_from_text(&self.start).map_err(Broken::by)?);
        for &Written(square) in self.moves.iter().chain(&self.undone) {
            game.play(square).map_err(Broken::by)?;
        }
        let clock_times =
            self.milliseconds_after.iter().map(|&left| Duration::from_millis(left.into()));
        let play = OthelloPlay::new(game, self.seats(), self.seed)
            .with_standing(self.standing())
            .with_undone(self.undone.len())
            .with_rematch(self.rematch)
            .with_dealt(self.dealt)
            .with_clock(self.clock())
            .with_clock_times(clock_times.collect())
            .with_at_stake(self.at_stake())
            .with_first_person(self.first_person.clone())
            .with_leavers(self.leavers()?);
        match self.stop() {
            Some(stop) => play.with_stop(stop).map_err(Broken::by),
            None => Ok(play),
        }
    }

    fn opponent(&self) -> Option<Opponent> {
        let level = self.level.map(|Written(level)| level.into());
        let named = || self.opponent.as_ref()?.parse().ok();
        let as_strong = || Some(Opponent::nearest(Rating::nearest(self.opponent_rating?.into())));
        level.or_else(named).or_else(as_strong)
    }

    pub fn check_opponent(&self) -> Result<(), Broken> {
        self.opponent().map(drop).ok_or_else(|| Broken::by("it has no level or known opponent"))
    }

    /// The last position, found without keeping the history.
    pub fn end(&self) -> Result<Position, Broken> {
        let mut end = position_from_text(&self.start).map_err(Broken::by)?;
        for &Written(square) in &self.moves {
            end = end.play(square).or_else(|_| end.settled().play(square)).map_err(Broken::by)?;
        }
        Ok(end)
    }

    pub fn leavers(&self) -> Result<Vec<Leaver>, Broken> {
        LeaverShape::leavers(&self.left, Color::BOTH.len())
    }

    pub fn seats(&self) -> ByColor<Seat<Bot>> {
        ByColor::from_fn(|color| {
            let SeatId(side) = color.into();
            match (self.seats[side], &self.engine) {
                (Who::Human, _) => Seat::person(self.names[side].clone()),
                (Who::Computer, Some(name)) => engine_seat(name.clone()),
                (Who::Computer, None) => {
                    computer_seat(self.opponent().unwrap_or(Opponent::WEAKEST))
                }
            }
        })
    }

    pub const fn seed(&self) -> u32 {
        self.seed
    }

    pub const fn at_stake(&self) -> ByColor<bool> {
        ByColor { black: self.at_stake[0], white: self.at_stake[1] }
    }

    pub const fn first_person(&self) -> Option<&Name> {
        self.first_person.as_ref()
    }

    /// The moves that the players made themselves.
    pub const fn moves_chosen(&self) -> usize {
        self.moves.len().saturating_sub(self.dealt)
    }

    /// Whether it began with the usual four discs.
    pub fn has_usual_start(&self) -> bool {
        position_from_text(&self.start).is_ok_and(|start| start == Position::default())
    }

    pub const fn has_engine(&self) -> bool {
        self.engine.is_some()
    }

    /// Whether the releases before format 5 know its opponent.
    pub const fn has_level(&self) -> bool {
        self.level.is_some()
    }

    /// Whether the releases before format 3 read the game's result rightly.
    pub const fn suits_first_format(&self) -> bool {
        self.dealt == 0 && self.lost_by.is_none()
    }

    fn clock(&self) -> Option<Clock> {
        let left =
            |color| Duration::from_millis(self.milliseconds_left[SeatId::from(color).0].into());
        Clock::new(self.clock).map(|clock| Clock { left: ByColor::from_fn(left), ..clock })
    }

    pub fn stop(&self) -> Option<Stop> {
        match self.lost_by {
            Some(Loss::Time) => Some(Stop::OutOfTime),
            Some(Loss::BlackResigned) => Some(Stop::Resigned(Color::Black)),
            Some(Loss::WhiteResigned) => Some(Stop::Resigned(Color::White)),
            None => self.ended_early.then_some(Stop::Early),
        }
    }

    pub const fn standing(&self) -> Standing {
        match (self.study, self.assisted) {
            (true, _) => Standing::Study,
            (false, true) => Standing::Assisted,
            (false, false) => Standing::Unaided,
        }
    }
}
