//! What a viewer can reach beyond the game: this whole machine for the host, and nothing for a guest.
//!
//! A screen that implements only `Screen<Host>` cannot be put on a guest's stack, and one that
//! implements `Screen<A>` for any access gets the machine only from [`Access::machine`]. A
//! [`Visitor`] has no folder, no settings file and no effects to give.

use std::rc::Rc;
use std::time::Instant;

use jiff::Timestamp;

use super::context::{Context, Scene};
use super::screen::Screen;
use crate::app::route::Route;
use crate::app::screens;
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::progress::Progress;
use crate::session::games::Games;
use crate::session::host::{Effect, Effort, Host};
use crate::session::party::{GuestId, Person};
use crate::store::config::Config;
use crate::store::files::WriteFailure;

pub trait Access: Sized + 'static {
    /// The most characters that a prompt takes.
    const LONGEST_TEXT: usize;

    fn person(&self) -> Person;

    fn machine(&mut self) -> Option<&mut Host>;

    fn now(&self) -> Instant;

    fn wall_clock(&self) -> Timestamp;

    fn effort(&self) -> Effort;

    fn scene<'a>(&'a self, games: &'a Games) -> Scene<'a>;

    /// What cannot be saved at present.
    fn failures(&self) -> &[WriteFailure];

    fn quit(&mut self);

    /// None for a screen that is not for this viewer.
    fn open(
        route: Route,
        engines: &Engines,
        cx: &mut Context<'_, Self>,
    ) -> Option<Box<dyn Screen<Self>>>;
}

impl Access for Host {
    const LONGEST_TEXT: usize = usize::MAX;

    fn person(&self) -> Person {
        Person::Host
    }

    fn machine(&mut self) -> Option<&mut Host> {
        Some(self)
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn wall_clock(&self) -> Timestamp {
        self.wall_clock
    }

    fn effort(&self) -> Effort {
        self.effort
    }

    fn scene<'a>(&'a self, games: &'a Games) -> Scene<'a> {
        Scene {
            games,
            me: Person::Host,
            config: &self.config,
            setup: &self.setup,
            progress: &self.progress,
        }
    }

    fn failures(&self) -> &[WriteFailure] {
        &self.failures
    }

    fn quit(&mut self) {
        self.emit(Effect::Quit);
    }

    fn open(route: Route, engines: &Engines, cx: &mut Context<'_>) -> Option<Box<dyn Screen>> {
        screens::open(route, engines, cx)
    }
}

/// A guest's side of the arcade.
pub struct Visitor {
    id: GuestId,
    /// The defaults, whatever the host has chosen.
    config: Rc<Config>,
    progress: Progress,
    effort: Effort,
    now: Instant,
    wall_clock: Timestamp,
    has_quit: bool,
}

impl Visitor {
    pub fn new(id: GuestId, config: Rc<Config>, host: &Host) -> Self {
        let &Host { effort, now, wall_clock, .. } = host;
        Self { id, config, progress: Progress::default(), effort, now, wall_clock, has_quit: false }
    }

    pub const fn set_time(&mut self, now: Instant, wall_clock: Timestamp) {
        self.now = now;
        self.wall_clock = wall_clock;
    }

    pub const fn has_quit(&self) -> bool {
        self.has_quit
    }
}

impl Access for Visitor {
    const LONGEST_TEXT: usize = 200;

    fn person(&self) -> Person {
        Person::Guest(self.id)
    }

    fn machine(&mut self) -> Option<&mut Host> {
        None
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn wall_clock(&self) -> Timestamp {
        self.wall_clock
    }

    fn effort(&self) -> Effort {
        self.effort
    }

    fn scene<'a>(&'a self, games: &'a Games) -> Scene<'a> {
        let config = &self.config;
        Scene {
            games,
            me: self.person(),
            config,
            setup: &config.settings,
            progress: &self.progress,
        }
    }

    fn failures(&self) -> &[WriteFailure] {
        &[]
    }

    fn quit(&mut self) {
        self.has_quit = true;
    }

    fn open(
        route: Route,
        engines: &Engines,
        cx: &mut Context<'_, Self>,
    ) -> Option<Box<dyn Screen<Self>>> {
        screens::open_for_anybody(route, engines, cx.host.scene(cx.games))
    }
}
