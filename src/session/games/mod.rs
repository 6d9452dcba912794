//! The games that the app owns: one of each kind, of which at most one is open. The open one goes
//! on whichever screen is on top.

mod commands;
mod live;
mod table;
mod unfinished;

pub use commands::{Refused, Role};
pub use live::LiveGame;
pub use table::{Invitation, Request, Table};

use std::time::Instant;

use jiff::Timestamp;
use rand::Rng;

use self::live::AnyGame;
use super::host::{Effect, Host};
use super::party::Listen;
use super::save::Unavailable;
use super::{GameKind, Place};
use crate::ai::othello::Level;
use crate::app::guests::Door;
use crate::games::craps::play::{self as craps, CrapsPlay};
use crate::games::othello::engines::Engines;
use crate::games::othello::play::{OthelloPlay, Stop, Terms};
use crate::games::othello::timekeeper::Timekeeper;
use crate::games::pig::play::PigPlay;
use crate::rules::othello::{ByColor, Color};
use crate::store::data::Trouble;
use crate::store::settings::Who;

pub enum NewGame {
    Othello(OthelloPlay),
    Pig(PigPlay),
    Craps(CrapsPlay),
}

impl NewGame {
    pub fn othello(sides: ByColor<Who>, level: Level, terms: Terms, host: &mut Host) -> Self {
        let seats = host.setup.players.othello_seats(sides, level);
        Self::Othello(OthelloPlay::begin(seats, terms, host.dice.rng().next_u32()))
    }

    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Othello(_) => GameKind::Othello,
            Self::Pig(_) => GameKind::Pig,
            Self::Craps(_) => GameKind::Craps,
        }
    }
}

#[derive(Clone)]
pub enum GameEvent {
    Othello(crate::games::othello::play::Event),
    Pig(crate::games::pig::play::Event),
    Craps(craps::Event),
    /// A seat of a hosted game has changed hands or names.
    Reseated,
    /// A hosted table has begun another game.
    NewRound,
}

/// The open game, with whatever plays its computers' seats.
enum Open {
    Othello(crate::games::othello::computer::Computer),
    Pig(crate::games::pig::computers::Computers),
    Craps,
}

impl Open {
    const fn kind(&self) -> GameKind {
        match self {
            Self::Othello(_) => GameKind::Othello,
            Self::Pig(_) => GameKind::Pig,
            Self::Craps => GameKind::Craps,
        }
    }
}

pub struct Games {
    pub othello: LiveGame<OthelloPlay>,
    pub pig: LiveGame<PigPlay>,
    pub craps: LiveGame<CrapsPlay>,
    open: Option<Open>,
    /// While the open game is hosted.
    table: Option<Table>,
    timekeeper: Timekeeper,
    engines: Engines,
    /// What has happened that some viewer may not have heard, after how many earlier events.
    events: Vec<GameEvent>,
    events_forgotten: usize,
    doors: Vec<Door>,
}

impl Games {
    pub fn load(engines: Engines, host: &Host, troubles: &mut Vec<Trouble>) -> Self {
        Self {
            othello: LiveGame::load(&host.data, host.wall_clock, troubles),
            pig: LiveGame::load(&host.data, host.wall_clock, troubles),
            craps: LiveGame::load(&host.data, host.wall_clock, troubles),
            open: None,
            table: None,
            timekeeper: Timekeeper::default(),
            engines,
            events: Vec::new(),
            events_forgotten: 0,
            doors: Vec::new(),
        }
    }

    fn of(&self, kind: GameKind) -> &dyn AnyGame {
        match kind {
            GameKind::Othello => &self.othello,
            GameKind::Pig => &self.pig,
            GameKind::Craps => &self.craps,
        }
    }

    fn of_mut(&mut self, kind: GameKind) -> &mut dyn AnyGame {
        match kind {
            GameKind::Othello => &mut self.othello,
            GameKind::Pig => &mut self.pig,
            GameKind::Craps => &mut self.craps,
        }
    }

    pub fn is_unfinished(&self, kind: GameKind) -> bool {
        self.of(kind).is_unfinished()
    }

    /// Whether continuing a game would invite its guests again.
    pub fn has_guests(&self, kind: GameKind) -> bool {
        self.of(kind).seats().places().iter().any(Place::is_for_a_guest)
    }

    pub fn open_kind(&self) -> Option<GameKind> {
        self.open.as_ref().map(Open::kind)
    }

    pub fn is_open(&self, kind: GameKind) -> bool {
        self.open_kind() == Some(kind)
    }

    /// The seats of the open game.
    pub fn places(&self) -> Vec<Place> {
        self.open_kind().map(|kind| self.of(kind).seats().places()).unwrap_or_default()
    }

    /// Whether a new game would take the place of an unfinished one. One that another arcade has
    /// open is that arcade's, and is left alone.
    pub fn would_replace(&mut self, kind: GameKind) -> bool {
        if self.is_open(kind) {
            return self.is_unfinished(kind);
        }
        let game = self.of_mut(kind);
        game.claim().map(|()| game.release()).is_ok()
    }

    /// Opens a new game in place of the unfinished one, and with an address invites friends to it.
    /// Money won or lost at craps still counts.
    pub fn start(&mut self, new: NewGame, listen: Option<Listen>, host: &mut Host) {
        let kind = new.kind();
        self.leave();
        if self.of_mut(kind).claim().is_ok() {
            if kind == GameKind::Craps {
                for seat in self.craps.play().seats() {
                    // Refused for a strategy, and for a person who is out already.
                    let _ = self.craps.send(seat, craps::Command::CashOut);
                }
            }
            self.of_mut(kind).discard();
        }
        self.put(new, listen);
        self.open(kind, listen, host);
    }

    fn put(&mut self, new: NewGame, listen: Option<Listen>) {
        match new {
            NewGame::Othello(play) => self.othello.start(play, listen),
            NewGame::Pig(play) => self.pig.start(play, listen),
            NewGame::Craps(play) => self.craps.start(play, listen),
        }
    }

    pub fn resume(&mut self, kind: GameKind, host: &mut Host) -> Result<(), Unavailable> {
        self.of_mut(kind).claim()?;
        if !self.is_open(kind) {
            self.leave();
        }
        let saved = if self.has_guests(kind) { self.of(kind).listen() } else { None };
        let allowed = host.config.settings.hosting.listen;
        let listen = saved.map(|saved| host.listen.unwrap_or(saved.within(allowed)));
        if let Some(listen) = listen {
            self.of_mut(kind).set_listen(listen);
        }
        self.open(kind, listen, host);
        Ok(())
    }

    fn open(&mut self, kind: GameKind, listen: Option<Listen>, host: &mut Host) {
        let source = if listen.is_some() { &mut host.hosted_dice } else { &mut host.dice };
        let mut dice = || source.split_off();
        self.open = Some(match kind {
            GameKind::Othello => Open::Othello(crate::games::othello::computer::Computer::new(
                self.engines.othello.clone(),
            )),
            GameKind::Pig => {
                self.pig.play_mut().set_dice(dice());
                Open::Pig(crate::games::pig::computers::Computers::new(
                    self.pig.play(),
                    &self.engines.pig,
                ))
            }
            GameKind::Craps => {
                self.craps.play_mut().set_dice(dice());
                Open::Craps
            }
        });
        if let Some(listen) = listen.filter(|_| self.table.is_none()) {
            self.open_table(listen, host);
        }
    }

    /// Stops the open game, sends its guests away, and lets other arcades have it.
    pub fn leave(&mut self) {
        self.doors.extend(self.table.take().map(|_| Door::Close));
        if let Some(open) = self.open.take() {
            if open.kind() == GameKind::Othello && self.othello.play().clock().is_some() {
                self.othello.checkpoint();
            }
            self.of_mut(open.kind()).release();
        }
    }

    /// Brings the open game's clock up to date, and stops it until `run_clock`.
    pub fn set_time(&mut self, now: Instant, wall_clock: Timestamp) {
        for &kind in GameKind::ALL {
            self.of_mut(kind).set_time(wall_clock);
        }
        self.timekeeper.count(&mut self.othello, now);
    }

    /// The open game's clocks in a few words, while they matter.
    pub fn clocks(&self) -> Option<String> {
        let play = self.othello.play();
        let clock = play.clock().filter(|_| self.is_open(GameKind::Othello))?;
        let faces = Color::BOTH.map(|color| format!("{color} {}", clock.face(color)));
        play.time_left().map(|_| faces.join("   ")).or_else(|| {
            let loser = play.game().position().turn();
            (play.stop() == Some(Stop::OutOfTime)).then(|| format!("{loser} has lost on time"))
        })
    }

    /// A clock waits for a guest who is away.
    pub fn run_clock(&mut self, now: Instant) {
        if self.is_open(GameKind::Othello) && self.empty_seat().is_none() {
            self.timekeeper.run(self.othello.play(), now);
        }
    }

    /// Lets a computer decide, if it has the turn and the last move has had time to be seen.
    pub fn advance(&mut self, host: &mut Host) {
        self.begin_agreed_round(host);
        match &mut self.open {
            Some(Open::Othello(computer)) => computer.advance(&mut self.othello, host),
            Some(Open::Pig(computers)) => computers.advance(&mut self.pig, host),
            Some(Open::Craps) | None => {}
        }
    }

    /// Has the computers decide without their pauses, as a key is about to act. At a hosted table
    /// the others are watching them too.
    pub fn hurry(&mut self, host: &Host) {
        match self.open.as_mut().filter(|_| self.table.is_none()) {
            Some(Open::Othello(computer)) => computer.hurry(&mut self.othello, host),
            Some(Open::Pig(computers)) => computers.hurry(&mut self.pig),
            Some(Open::Craps) | None => {}
        }
    }

    /// When `advance` is next due; none while an untimed game waits for a person or a job.
    pub fn wake_at(&self) -> Option<Instant> {
        match self.open.as_ref()? {
            Open::Othello(computer) => computer
                .wake_at()
                .into_iter()
                .chain(self.timekeeper.wake_at(self.othello.play()))
                .min(),
            Open::Pig(computers) => computers.wake_at(),
            Open::Craps => None,
        }
    }

    /// Gathers what has happened in the open game, and tells its computers.
    pub fn collect_events(&mut self, host: &Host) {
        match &mut self.open {
            Some(Open::Othello(computer)) => {
                for event in self.othello.take_events() {
                    computer.observe(&event, self.othello.play(), host);
                    self.events.push(GameEvent::Othello(event));
                }
            }
            Some(Open::Pig(computers)) => {
                for event in self.pig.take_events() {
                    computers.observe(event, self.pig.play(), host);
                    self.events.push(GameEvent::Pig(event));
                }
            }
            Some(Open::Craps) => {
                self.events.extend(self.craps.take_events().into_iter().map(GameEvent::Craps));
            }
            None => {}
        }
    }

    /// How many events there have ever been.
    pub const fn event_count(&self) -> usize {
        self.events_forgotten + self.events.len()
    }

    pub fn events_after(&self, heard: usize) -> Vec<GameEvent> {
        self.events.iter().skip(heard.saturating_sub(self.events_forgotten)).cloned().collect()
    }

    /// What the outside world should do. Every viewer must have heard the events by now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.events_forgotten += self.events.drain(..).count();
        let mut effects: Vec<Effect> = self.doors.drain(..).map(Effect::Door).collect();
        for &kind in GameKind::ALL {
            effects.extend(self.of_mut(kind).take_writes().into_iter().map(Effect::Write));
        }
        effects
    }
}
