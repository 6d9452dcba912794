//! The games that the app owns: one of each kind, of which at most one is open. The open one goes
//! on whichever screen is on top.

mod live;
mod othello;
mod pig;
mod timekeeper;

pub use live::LiveGame;

use std::time::Instant;

use rand::Rng;

use self::live::AnyGame;
use self::timekeeper::Timekeeper;
use super::engines::Engines;
use super::host::Host;
use crate::ai::othello::Level;
use crate::play::craps::{self, CrapsPlay};
use crate::play::othello::{OthelloPlay, Terms};
use crate::play::pig::PigPlay;
use crate::play::{self, GameKind};
use crate::rules::othello::ByColor;
use crate::store::data::Trouble;
use crate::store::saves::Unavailable;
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

pub enum GameEvent {
    Othello(play::othello::Event),
    Pig(play::pig::Event),
    Craps(craps::Event),
}

/// The open game, with whatever plays its computers' seats.
enum Open {
    Othello(othello::Computer),
    Pig(pig::Computers),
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
    timekeeper: Timekeeper,
    engines: Engines,
}

impl Games {
    pub fn load(engines: Engines, host: &mut Host, troubles: &mut Vec<Trouble>) -> Self {
        Self {
            othello: LiveGame::load(host, troubles),
            pig: LiveGame::load(host, troubles),
            craps: LiveGame::load(host, troubles),
            open: None,
            timekeeper: Timekeeper::default(),
            engines,
        }
    }

    pub fn is_unfinished(&self, kind: GameKind) -> bool {
        match kind {
            GameKind::Othello => self.othello.is_unfinished(),
            GameKind::Pig => self.pig.is_unfinished(),
            GameKind::Craps => self.craps.is_unfinished(),
        }
    }

    pub fn is_open(&self, kind: GameKind) -> bool {
        self.open.as_ref().is_some_and(|open| open.kind() == kind)
    }

    fn of(&mut self, kind: GameKind) -> &mut dyn AnyGame {
        match kind {
            GameKind::Othello => &mut self.othello,
            GameKind::Pig => &mut self.pig,
            GameKind::Craps => &mut self.craps,
        }
    }

    /// Whether a new game would take the place of an unfinished one. One that another arcade has
    /// open is that arcade's, and is left alone.
    pub fn would_replace(&mut self, kind: GameKind, host: &mut Host) -> bool {
        let game = self.of(kind);
        game.claim(host).map(|()| game.release(host)).is_ok()
    }

    /// Opens a new game in place of the unfinished one. Money won or lost at craps still counts.
    pub fn start(&mut self, new: NewGame, host: &mut Host) {
        let kind = new.kind();
        self.leave(host);
        if self.of(kind).claim(host).is_ok() {
            if kind == GameKind::Craps {
                for seat in self.craps.play().seats() {
                    // Refused for a strategy, and for a person who is out already.
                    let _ = self.craps.send(seat, craps::Command::CashOut, host);
                }
            }
            self.of(kind).discard(host);
        }
        match new {
            NewGame::Othello(play) => self.othello.start(play, host),
            NewGame::Pig(play) => self.pig.start(play, host),
            NewGame::Craps(play) => self.craps.start(play, host),
        }
        self.open(kind, host);
    }

    pub fn resume(&mut self, kind: GameKind, host: &mut Host) -> Result<(), Unavailable> {
        self.of(kind).claim(host)?;
        if !self.is_open(kind) {
            self.leave(host);
        }
        self.open(kind, host);
        Ok(())
    }

    fn open(&mut self, kind: GameKind, host: &mut Host) {
        self.open = Some(match kind {
            GameKind::Othello => {
                Open::Othello(othello::Computer::new(self.engines.othello.clone()))
            }
            GameKind::Pig => {
                self.pig.play_mut().set_dice(host.dice.split_off());
                Open::Pig(pig::Computers::new(self.pig.play(), &self.engines.pig))
            }
            GameKind::Craps => {
                self.craps.play_mut().set_dice(host.dice.split_off());
                Open::Craps
            }
        });
    }

    /// Stops the open game, and lets other arcades have it.
    pub fn leave(&mut self, host: &mut Host) {
        if let Some(open) = self.open.take() {
            if open.kind() == GameKind::Othello && self.othello.play().clock().is_some() {
                self.othello.checkpoint(host);
            }
            self.of(open.kind()).release(host);
        }
    }

    /// Brings the open game's clock up to date, and stops it until `run_clock`.
    pub fn count_time(&mut self, host: &mut Host) {
        self.timekeeper.count(&mut self.othello, host);
    }

    pub fn run_clock(&mut self, now: Instant) {
        if self.is_open(GameKind::Othello) {
            self.timekeeper.run(self.othello.play(), now);
        }
    }

    /// Lets a computer decide, if it has the turn and the last move has had time to be seen.
    pub fn advance(&mut self, host: &mut Host) {
        match &mut self.open {
            Some(Open::Othello(computer)) => computer.advance(&mut self.othello, host),
            Some(Open::Pig(computers)) => computers.advance(&mut self.pig, host),
            Some(Open::Craps) | None => {}
        }
    }

    /// Has the computers decide without their pauses, as a key is about to act.
    pub fn hurry(&mut self, host: &mut Host) {
        match &mut self.open {
            Some(Open::Othello(computer)) => computer.hurry(&mut self.othello, host),
            Some(Open::Pig(computers)) => computers.hurry(&mut self.pig, host),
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

    /// What has happened in the open game since the last call.
    pub fn take_events(&mut self, host: &Host) -> Vec<GameEvent> {
        match &mut self.open {
            Some(Open::Othello(computer)) => {
                let events = self.othello.take_events();
                for event in &events {
                    computer.observe(event, self.othello.play(), host);
                }
                events.into_iter().map(GameEvent::Othello).collect()
            }
            Some(Open::Pig(computers)) => {
                let events = self.pig.take_events();
                for &event in &events {
                    computers.observe(event, self.pig.play(), host);
                }
                events.into_iter().map(GameEvent::Pig).collect()
            }
            Some(Open::Craps) => {
                self.craps.take_events().into_iter().map(GameEvent::Craps).collect()
            }
            None => Vec::new(),
        }
    }
}
