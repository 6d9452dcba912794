//! What a game is to the session. None of it needs a screen.

use std::error::Error;
use std::fmt;
use std::time::Instant;

use super::host::Host;
use super::live::{AnyGame, LiveGame};
use super::results::ResultKind;
use super::save::Stored;
use super::{Dice, SeatId};
use crate::store::data::Trouble;
use crate::store::settings::{GameSettings, Section};
use crate::support::text;

/// A game's name in commands, files and settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameKind(pub &'static str);

impl GameKind {
    pub fn title(self) -> String {
        text::capitalised(self.0)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has happened that a player would want to come back to.
    Untouched,
    Unfinished,
    Over,
}

/// The one way into a game, for people and computers alike.
pub trait Play {
    type Command;
    type Event: 'static;
    type Refusal: Error;

    /// Carries out a seat's command. A refusal changes nothing.
    fn apply(&mut self, seat: SeatId, command: Self::Command)
    -> Result<Self::Event, Self::Refusal>;

    fn stage(&self) -> Stage;
}

/// Whom a command concerns at a hosted table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    /// A move. A game has none until everybody is there, and it ends whatever was being asked.
    Move,
    /// It changes nothing for the others.
    Aside,
    /// The seat is thinking again, and so is no longer ready.
    Rethink,
    /// The seat takes no more part. The table says so in these words, after its name.
    Leaving(&'static str),
    /// This seat does it for all, once they have all asked for it.
    Everybody(SeatId),
    /// It can only be [proposed](super::party::Proposal).
    NeedsConsent,
}

/// A game in progress, with all that it takes to play, save, host and count it.
pub trait Game: Stored + Clone + Default + Send + 'static {
    type Settings: GameSettings;

    /// What its computers and screens work with, such as an engine. A guest's screens get it too.
    type Tools;

    type Computers: Computers<Self>;

    /// What it costs somebody to lose their seat in the middle of a game, as a sentence.
    const COST_OF_LEAVING: &'static str = "The game counts as lost for them.";

    const HAS_FIXED_SEATS: bool = false;

    fn tools(host: &Host) -> Self::Tools;

    /// Gives it a stream of chance, each time that it is opened.
    fn take_dice(&mut self, _source: &mut Dice) {}

    /// How far it has come, in a few words.
    fn progress(&self) -> String;

    /// What a new game does to this one, to follow "A new game".
    fn cost_of_replacing(&self) -> String {
        "deletes it".to_owned()
    }

    /// What ends it when a new game takes its place. Without any, it has no result.
    fn closing_commands(&self) -> Vec<(SeatId, Self::Command)> {
        Vec::new()
    }

    /// Its clocks in a few words, for as long as they matter.
    fn clocks(&self) -> Option<String> {
        None
    }

    fn concern(&self, seat: SeatId, command: &Self::Command) -> Concern;

    /// What takes back a seat's last move, if it has one that can be.
    fn take_back(&self, _seat: SeatId) -> Option<Self::Command> {
        None
    }

    /// Another game with the same people.
    fn rematch(&self, dice: &mut Dice) -> Option<Self>;

    fn seat_in_rematch(seat: SeatId) -> SeatId {
        seat
    }

    fn seat_label(seat: SeatId) -> String {
        format!("{}.", seat.0 + 1)
    }
}

/// Whether the computers have done all that they can before a person's key acts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hurried {
    Done,
    /// The key must wait for a job, or the speed of typing would change the game.
    StillWorking,
}

/// What acts in an open game without a person: its computer players and its clocks.
pub trait Computers<G: Game>: Sized {
    fn new(game: &G, tools: &G::Tools) -> Self;

    fn observe(&mut self, _event: &G::Event, _game: &G, _host: &Host) {}

    /// Lets a computer decide, if it has the turn and the last move has had time to be seen.
    fn advance(&mut self, _game: &mut LiveGame<G>, _host: &Host) -> Result<(), G::Refusal> {
        Ok(())
    }

    /// The same without the pauses, as a key is about to act.
    fn hurry(&mut self, _game: &mut LiveGame<G>, _host: &Host) -> Result<Hurried, G::Refusal> {
        Ok(Hurried::Done)
    }

    /// Brings the clock up to date, and stops it until [`run_clock`](Self::run_clock).
    fn stop_clock(&mut self, _game: &mut LiveGame<G>, _now: Instant) -> Result<(), G::Refusal> {
        Ok(())
    }

    fn run_clock(&mut self, _game: &G, _now: Instant) {}

    /// When something is next due; none while the game waits for a person or a job.
    fn wake_at(&self, _game: &G) -> Option<Instant> {
        None
    }
}

/// For a game in which nothing happens by itself.
impl<G: Game> Computers<G> for () {
    fn new(_game: &G, _tools: &G::Tools) {}
}

/// A [`Game`], whatever its type.
#[derive(Clone, Copy)]
pub struct GameType {
    pub kind: GameKind,
    pub settings: Section,
    pub(super) results: ResultKind,
    pub(super) load: fn(&Host, &mut Vec<Trouble>) -> Box<dyn AnyGame>,
}

impl GameType {
    pub const fn of<G: Game>() -> Self {
        Self {
            kind: G::KIND,
            settings: Section::of::<G::Settings>(G::KIND.0),
            results: ResultKind::of::<G::Result>(),
            load: |host, troubles| Box::new(LiveGame::<G>::load(host, troubles)),
        }
    }
}
