//! The state machine: the games, and the viewer through whom they are seen and played.

use std::time::Instant;

use crossterm::event::Event;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::canvas::Cursor;
use super::context::Shared;
use super::engines::Engines;
use super::games::{Games, NewGame};
use super::host::{Effect, Host};
use super::look::Abilities;
use super::route::Route;
use super::screen::Flow;
use super::viewer::Viewer;
use crate::ai::othello::Level;
use crate::play::GameKind;
use crate::play::othello::Terms;
use crate::records::othello::GameList;
use crate::rules::othello::ByColor;
use crate::rules::pig::Variant;
use crate::store::config::Change;
use crate::store::files::WriteFailure;
use crate::store::progress;
use crate::store::settings::Who;
use crate::text;

/// Where the command line asks to begin.
pub enum Launch {
    Menu,
    Setup(GameKind),
    Continue(GameKind),
    Othello {
        sides: ByColor<Who>,
        level: Level,
        terms: Terms,
    },
    Review(GameList),
    Learn,
    /// The set-up of one Pig variant.
    Pig(Variant),
}

impl Launch {
    fn flow(self, Shared { games, host }: &mut Shared) -> Flow {
        match self {
            Self::Menu => Flow::Stay,
            Self::Continue(kind) if games.is_unfinished(kind) => Flow::Continue(kind),
            Self::Setup(kind) | Self::Continue(kind) => Flow::Open(Route::Setup(kind)),
            Self::Othello { sides, level, terms } => {
                NewGame::othello(sides, level, terms, host).into()
            }
            Self::Pig(variant) => {
                host.remember([Change::new("pig.variant", variant.to_string())]);
                Flow::Open(Route::Setup(GameKind::Pig))
            }
            Self::Learn => Flow::Open(Route::Learn),
            Self::Review(list) => Flow::Open(list.into()),
        }
    }
}

pub enum Input {
    Terminal(Event),
    /// A job has news, or a pause or an animation is due.
    Wake,
    /// What cannot be saved has changed.
    Disk(Vec<WriteFailure>),
}

pub struct App {
    shared: Shared,
    viewer: Viewer,
}

impl App {
    pub fn new(mut host: Host, launch: Launch, abilities: Abilities, size: Size) -> Self {
        let engines = Engines::new(&host.workers, host.config.settings.othello.resources());
        let mut troubles = Vec::new();
        let games = Games::load(engines.clone(), &mut host, &mut troubles);
        match progress::load(&host.data) {
            Ok(progress) => host.progress = progress,
            Err(trouble) => troubles.push(trouble),
        }
        let mut shared = Shared { games, host };
        let mut viewer = Viewer::new(engines, abilities, size, &shared);
        viewer.follow(launch.flow(&mut shared), &mut shared);
        if !troubles.is_empty() {
            let page = Route::page("About your saved games", text::joined(troubles, "\n\n"));
            viewer.follow(Flow::Open(page), &mut shared);
        }
        Self { shared, viewer }
    }

    /// Handles one input, and returns what the outside world should do.
    pub fn update(&mut self, input: Input, now: Instant, wall_clock: Timestamp) -> Vec<Effect> {
        let Self { shared, viewer } = self;
        shared.host.now = now;
        shared.host.wall_clock = wall_clock;
        shared.games.count_time(&mut shared.host);
        viewer.observe(shared);
        match input {
            Input::Terminal(event) => viewer.handle(event, shared),
            Input::Disk(failures) => shared.host.failures = failures,
            Input::Wake => {}
        }
        viewer.observe(shared);
        // A game or a screen that has just opened gets its first turn too.
        while viewer.lets_games_run() {
            shared.games.advance(&mut shared.host);
            viewer.observe(shared);
            match viewer.tick(shared) {
                Flow::Stay => break,
                flow => viewer.follow(flow, shared),
            }
        }
        if viewer.lets_games_run() {
            shared.games.run_clock(now);
        }
        shared.host.take_effects()
    }

    /// Leaves the open game as the arcade ends, and returns the last writes.
    pub fn close(&mut self, now: Instant) -> Vec<Effect> {
        let Shared { games, host } = &mut self.shared;
        host.now = now;
        games.count_time(host);
        games.leave(host);
        host.take_effects()
    }

    /// When the next `Input::Wake` is due; none while nothing moves.
    pub fn wake_at(&self) -> Option<Instant> {
        let due = [self.shared.games.wake_at(), self.viewer.wake_at(self.shared.host.now)];
        due.into_iter().flatten().min().filter(|_| self.viewer.lets_games_run())
    }

    pub const fn wants_mouse(&self) -> bool {
        self.shared.host.config.settings.display.mouse
    }

    /// Draws a frame, and remembers its click targets.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Cursor {
        self.viewer.draw(buffer, &self.shared)
    }
}
