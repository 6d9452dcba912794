//! The state machine: the games, and the viewers through whom they are seen and played.

use std::time::Instant;

use crossterm::event::Event;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::guests::{Guests, Knock};
use super::route::Route;
use super::screens;
use super::viewer::Viewer;
use crate::ai::othello::Level;
use crate::games::othello::engines::Engines;
use crate::games::othello::play::Terms;
use crate::records::othello::GameList;
use crate::rules::othello::ByColor;
use crate::rules::pig::Variant;
use crate::session::GameKind;
use crate::session::games::{Games, NewGame};
use crate::session::host::{Effect, Host};
use crate::session::party::{GuestId, Listen};
use crate::store::config::Change;
use crate::store::files::WriteFailure;
use crate::store::settings::Who;
use crate::support::text;
use crate::tui::canvas::Cursor;
use crate::tui::context::Shared;
use crate::tui::look::Abilities;
use crate::tui::screen::Flow;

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
    /// A game for friends to join: a new one, or else the unfinished one if it has guests.
    Host {
        kind: GameKind,
        listen: Option<Listen>,
        resume: bool,
    },
}

impl Launch {
    fn flow(self, games: &Games, host: &mut Host) -> Flow {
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
            Self::Host { kind, listen, resume } => {
                host.listen = listen;
                if resume && games.is_unfinished(kind) && games.has_guests(kind) {
                    Flow::Continue(kind)
                } else {
                    screens::invite(kind, host)
                }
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
    Door(Knock),
}

pub struct App {
    games: Games,
    host: Host,
    viewer: Viewer<Host>,
    guests: Guests,
}

impl App {
    pub fn new(mut host: Host, launch: Launch, abilities: Abilities, size: Size) -> Self {
        let engines = Engines::new(&host.workers, host.config.settings.othello.resources());
        let mut troubles = host.load();
        let mut games = Games::load(engines.clone(), &host, &mut troubles);
        let flow = launch.flow(&games, &mut host);
        let mut shared = Shared { games: &mut games, host: &mut host };
        let mut viewer = Viewer::new(
            screens::menu(shared.games, shared.host),
            engines.clone(),
            abilities,
            size,
            &shared,
        );
        viewer.follow(flow, &mut shared);
        if !troubles.is_empty() {
            let page = Route::page("About your saved games", text::joined(troubles, "\n\n"));
            viewer.follow(Flow::Open(page), &mut shared);
        }
        Self { games, host, viewer, guests: Guests::new(engines) }
    }

    /// Handles one input, and returns what the outside world should do.
    pub fn update(&mut self, input: Input, now: Instant, wall_clock: Timestamp) -> Vec<Effect> {
        self.host.now = now;
        self.host.wall_clock = wall_clock;
        self.guests.set_time(&self.host);
        self.games.set_time(now, wall_clock);
        self.observe();
        let Self { games, host, viewer, guests } = self;
        match input {
            Input::Terminal(event) => viewer.handle(event, &mut Shared { games, host }),
            Input::Disk(failures) => host.failures = failures,
            Input::Door(knock) => guests.hear(knock, games, host),
            Input::Wake => {}
        }
        self.guests.follow_table(&mut self.games, &mut self.host);
        self.observe();
        // A game or a screen that has just opened gets its first turn too.
        while self.lets_games_run() {
            self.games.advance(&mut self.host);
            self.guests.follow_table(&mut self.games, &mut self.host);
            self.observe();
            let Self { games, host, viewer, guests } = self;
            let mut has_moved = viewer.tick(&mut Shared { games, host });
            guests.each(games, |viewer, shared| has_moved |= viewer.tick(shared));
            if !has_moved {
                break;
            }
        }
        self.observe();
        if self.lets_games_run() {
            self.games.run_clock(now);
        }
        self.take_effects()
    }

    /// A game waits for its one viewer, but not for the host of a table.
    fn lets_games_run(&self) -> bool {
        self.games.table().is_some() || self.viewer.is_attending()
    }

    fn observe(&mut self) {
        let Self { games, host, viewer, guests } = self;
        games.collect_events(host);
        viewer.observe(&mut Shared { games, host });
        guests.each(games, Viewer::observe);
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = self.games.take_effects();
        effects.extend(self.host.take_effects());
        effects
    }

    /// Leaves the open game as the arcade ends, and returns the last writes.
    pub fn close(&mut self, now: Instant) -> Vec<Effect> {
        self.games.set_time(now, self.host.wall_clock);
        self.games.leave();
        self.take_effects()
    }

    /// When the next `Input::Wake` is due; none while nothing moves.
    pub fn wake_at(&self) -> Option<Instant> {
        let now = self.host.now;
        let due = [self.games.wake_at(), self.viewer.wake_at(now), self.guests.wake_at(now)];
        due.into_iter().flatten().min().filter(|_| self.lets_games_run())
    }

    /// It differs after any input that changes what more than its own viewer sees.
    pub fn revision(&self) -> impl PartialEq + use<> {
        self.games.revision()
    }

    #[cfg(test)]
    pub(super) const fn games(&self) -> &Games {
        &self.games
    }

    #[cfg(test)]
    pub(super) fn seed_hosted_dice(&mut self, seed: u64) {
        self.host.hosted_dice = crate::session::Dice::seeded(seed);
    }

    pub const fn wants_mouse(&self) -> bool {
        self.host.config.settings.display.mouse
    }

    /// Draws a frame, and remembers its click targets.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Cursor {
        self.viewer.draw(buffer, &Shared { games: &mut self.games, host: &mut self.host })
    }

    /// The same for a guest; none for one who is not at the table.
    pub fn draw_guest(&mut self, id: GuestId, buffer: &mut Buffer) -> Option<Cursor> {
        self.guests.draw(id, buffer, &mut self.games)
    }
}
