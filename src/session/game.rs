//! What a game is to the session. None of it needs a screen.

use std::any::Any;
use std::time::Instant;

use jiff::Timestamp;

use super::host::Host;
use super::party::{Finish, Person};
use super::save::Stored;
use super::{Dice, SeatId};
use crate::store::settings::{GameSettings, Settings};

/// Whom a command concerns at a hosted table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    /// A move. A game has none until everybody is there, and it ends whatever was being asked.
    Move,
    /// It changes nothing for the others.
    Aside,
    /// The seat is thinking again, and so is no longer ready.
    Rethink,
    /// The same, and the table tells the others in these words, after the seat's name.
    News(&'static str),
    /// This seat does it for all, once they have all asked for it.
    Everybody(SeatId),
    /// It can only be [proposed](super::party::Proposal).
    NeedsConsent,
    /// The others could not check it, as with dice that are typed, so a hosted table refuses it.
    OneKeyboard,
}

/// Whom a game waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Of(SeatId),
    /// This seat acts for all, once they are ready.
    Together(SeatId),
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

    /// Whether it has no end of its own, and can be ended now with nothing lost. A table that goes to
    /// its lobby then ends it, instead of keeping it.
    fn can_close_freely(&self) -> bool {
        false
    }

    /// Whether it waits only for somebody who may buy back in. Leaving it then ends it.
    fn is_spent(&self) -> bool {
        false
    }

    /// How it came out for each player, for a table's tally. While it lasts, what can be told so far.
    fn finishes(&self) -> Vec<Finish> {
        Vec::new()
    }

    /// It has just ended, in whatever way, and its result is on its way to the disk.
    fn note_ending(&self, _finished: Timestamp, _host: &mut Host) {}

    /// Settles what a hosted table's settings leave to the host, such as how strong a computer is.
    fn settle_table(&mut self, _settings: &mut Settings, _host: &Host) {}

    /// Its clocks in a few words, for as long as they matter.
    fn clocks(&self) -> Option<String> {
        None
    }

    /// None once it is over.
    fn turn(&self) -> Option<Turn>;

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

/// The open game, as its computers have it.
pub trait OpenGame<G: Game> {
    fn play(&self) -> &G;

    /// For what is no command, and is not saved at once: the dice and the passing of time.
    fn play_mut(&mut self) -> &mut G;

    fn send(&mut self, seat: SeatId, command: G::Command) -> Result<(), G::Refusal>;
}

/// What acts in an open game without a person: its computer players and its clocks.
pub trait Computers<G: Game>: Sized {
    fn new(game: &G, tools: &G::Tools) -> Self;

    fn observe(&mut self, _event: &G::Event, _game: &G, _host: &Host) {}

    /// Lets a computer decide, if it has the turn and the last move has had time to be seen.
    fn advance(&mut self, _game: &mut impl OpenGame<G>, _host: &Host) -> Result<(), G::Refusal> {
        Ok(())
    }

    /// The same without the pauses, as a key is about to act.
    fn hurry(&mut self, _game: &mut impl OpenGame<G>, _host: &Host) -> Result<Hurried, G::Refusal> {
        Ok(Hurried::Done)
    }

    /// Brings the clock up to date, and stops it until [`run_clock`](Self::run_clock).
    fn stop_clock(
        &mut self,
        _game: &mut impl OpenGame<G>,
        _now: Instant,
    ) -> Result<(), G::Refusal> {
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

pub enum GameEvent {
    /// The open game's own event.
    Played(Box<dyn Any>),
    /// The game has refused what a computer, a clock or an agreement did for somebody.
    Refused { person: Person, why: String },
    /// A seat of a hosted game has changed hands or names.
    Reseated,
    /// A hosted table has begun another game.
    NewRound,
    /// A hosted table has left its game.
    Lobby,
}

impl GameEvent {
    pub fn of<G: Game>(&self) -> Option<&G::Event> {
        if let Self::Played(event) = self { event.downcast_ref() } else { None }
    }
}
