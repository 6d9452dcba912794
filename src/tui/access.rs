//! What a viewer can reach beyond the game: this whole machine for the host, and nothing for a guest.
//!
//! A screen that implements only `Screen<Host>` cannot be put on a guest's stack, and one that
//! implements `Screen<A>` for any access gets the machine only from [`Access::machine`]. A
//! [`Visitor`] has no folder, no settings file and no effects to give.

use std::rc::Rc;
use std::time::Instant;

use super::scene::Scene;
use crate::session::Session;
use crate::session::host::{Effect, Host};
use crate::session::party::{GuestId, Person};
use crate::store::config::Config;

pub trait Access: Sized + 'static {
    /// The most characters that a prompt takes.
    const LONGEST_TEXT: usize;

    fn person(&self) -> Person;

    fn machine(&mut self) -> Option<&mut Host>;

    /// A guest's own settings, which no file keeps.
    fn preferences(&mut self) -> Option<&mut Config>;

    fn now(&self) -> Instant;

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a>;

    fn quit(&mut self);
}

impl Access for Host {
    const LONGEST_TEXT: usize = usize::MAX;

    fn person(&self) -> Person {
        Person::Host
    }

    fn machine(&mut self) -> Option<&mut Host> {
        Some(self)
    }

    fn preferences(&mut self) -> Option<&mut Config> {
        None
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        Scene {
            session,
            me: Person::Host,
            config: &self.config,
            setup: &self.setup,
            host: Some(self),
        }
    }

    fn quit(&mut self) {
        self.emit(Effect::Quit);
    }
}

/// A guest's side of the arcade.
pub struct Visitor {
    id: GuestId,
    /// The defaults with the guest's preferences, whatever the host has chosen.
    pub config: Rc<Config>,
    now: Instant,
    has_quit: bool,
}

impl Visitor {
    pub const fn new(id: GuestId, config: Rc<Config>, host: &Host) -> Self {
        Self { id, config, now: host.now, has_quit: false }
    }

    pub const fn set_time(&mut self, host: &Host) {
        self.now = host.now;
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

    fn preferences(&mut self) -> Option<&mut Config> {
        Some(Rc::make_mut(&mut self.config))
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn scene<'a>(&'a self, session: &'a Session) -> Scene<'a> {
        let config = &self.config;
        Scene { session, me: self.person(), config, setup: &config.settings, host: None }
    }

    fn quit(&mut self) {
        self.has_quit = true;
    }
}
