//! The session, and the viewers through whom it is seen and played.

use std::time::Instant;

use crossterm::event::Event;
use itertools::join;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::guests::{Guests, ServerEvent};
use super::screens::Menu;
use super::viewer::{Shared, Viewer};
use crate::games::{Catalog, Launch};
use crate::session::host::{Effect, Host};
use crate::session::party::{GuestId, Person};
use crate::session::{Hurried, Session};
use crate::store::files::WriteFailure;
use crate::tui::drawn::Drawn;
use crate::tui::look::{Abilities, Support};
use crate::tui::page;
use crate::tui::screen::Flow;

pub enum Input {
    Terminal(Event),
    /// In the line mode. None is the end of the input.
    Line(Option<String>),
    /// The terminal has said what it can show.
    Answer(Support),
    /// A job has news, or a pause or an animation is due.
    Wake,
    /// What cannot be saved has changed.
    Disk(Vec<WriteFailure>),
    Server(ServerEvent),
}

/// The steps of an update. After each, the viewers hear what it did to the game.
#[derive(Clone, Copy)]
enum Step {
    /// The computers skip their pauses for a key that is about to act.
    Hurry,
    Input,
    /// The computers take their turn.
    Advance,
    /// The games and the screens collect their jobs, and the screens move on with time.
    Tick,
    /// Those in the line mode are told what is new.
    Speak,
    /// Any more input is taken in turn.
    Next,
}

pub struct App {
    games: Catalog,
    session: Session,
    host: Host,
    viewer: Viewer<Host>,
    guests: Guests,
}

fn first_flow(launch: Launch, games: Catalog, session: &Session, host: &mut Host) -> Flow {
    match launch {
        Launch::Menu => Flow::Stay,
        Launch::Continue(kind) if session.game(kind).is_unfinished() => Flow::Continue(kind),
        Launch::Options(kind) | Launch::Continue(kind) => {
            games.get(kind).map_or(Flow::Stay, |game| game.options(host))
        }
        Launch::Host { kind, listen, resume } => {
            host.listen = listen;
            if resume && session.game(kind).is_unfinished() && session.has_guests(kind) {
                Flow::Continue(kind)
            } else {
                games.get(kind).map_or(Flow::Stay, |game| game.invite(host))
            }
        }
        Launch::Own { open, .. } => open(host),
    }
}

impl App {
    /// Unlike an update, this reads files and waits, so that the first frame is the right one.
    pub fn new(
        games: Catalog,
        mut host: Host,
        launch: Launch,
        abilities: Abilities,
        size: Size,
    ) -> Self {
        let mut troubles = Vec::from_iter(host.load_setup().err());
        let mut session = Session::load(&games.types(), &host, &mut troubles);
        troubles.extend(games.iter().flat_map(|game| game.load(&mut host)));
        let flow = first_flow(launch, games, &session, &mut host);
        let menu = Box::new(Menu::new(games, &session, &host));
        let mut shared = Shared { session: &mut session, host: &mut host };
        let mut viewer = Viewer::new(games, menu, abilities, size, &shared);
        viewer.follow(flow, &mut shared);
        viewer.finish_waiting(&mut shared);
        if !troubles.is_empty() {
            let page = page::show("About your saved games", &join(troubles, "\n\n"));
            viewer.follow(page, &mut shared);
        }
        Self { games, session, host, viewer, guests: Guests::new(games) }
    }

    /// Handles one input, and returns what the outside world should do. It reads no file, and
    /// waits for nothing.
    pub fn update(&mut self, input: Input, now: Instant, wall_clock: Timestamp) -> Vec<Effect> {
        (self.host.now, self.host.wall_clock) = (now, wall_clock);
        self.guests.set_time(&self.host);
        self.session.set_time(&self.host);
        match input {
            Input::Terminal(event) => self.viewer.queue(event),
            Input::Line(line) => self.viewer.queue_line(line),
            Input::Answer(support) => self
                .viewer
                .learn(support, &Shared { session: &mut self.session, host: &mut self.host }),
            Input::Disk(failures) => self.host.failures = failures,
            Input::Server(event) => self.guests.hear(event, &mut self.session, &self.host),
            Input::Wake => {}
        }
        let mut is_stalled = false;
        let mut next = Some(Step::Hurry);
        while let Some(step) = next {
            next = self.take(step, &mut is_stalled);
            self.tell_viewers();
        }
        if self.lets_games_run() {
            self.session.run_clock(now);
        }
        let mut effects = self.session.take_effects();
        effects.extend(self.host.take_effects());
        effects
    }

    /// Gives the next step. While the computers are stalled on a job, the host's keys wait.
    fn take(&mut self, step: Step, is_stalled: &mut bool) -> Option<Step> {
        let lets_games_run = self.lets_games_run();
        let Self { games, session, host, viewer, guests } = self;
        host.skips_pauses = viewer.is_plain() && session.table().is_none();
        Some(match step {
            Step::Hurry => {
                *is_stalled = viewer.is_hurrying(&Shared { session, host })
                    && session.hurry(host) == Hurried::StillWorking;
                Step::Input
            }
            Step::Input => {
                // One at a time, so that each event is heard with the game as it left it.
                let mut has_acted = viewer.take_input(*is_stalled, &mut Shared { session, host });
                guests.each(session, |viewer, shared| {
                    has_acted = has_acted || viewer.take_input(false, shared);
                });
                guests.follow_table(session, host);
                Step::Advance
            }
            Step::Advance if !lets_games_run => Step::Speak,
            Step::Advance => {
                session.advance(host);
                guests.follow_table(session, host);
                Step::Tick
            }
            Step::Tick => {
                games.iter().for_each(|game| game.work(session, host));
                let mut has_moved = viewer.tick(&mut Shared { session, host });
                guests.each(session, |viewer, shared| has_moved |= viewer.tick(shared));
                // A game or a screen that has just opened gets its first turn too.
                if has_moved { Step::Advance } else { Step::Speak }
            }
            Step::Speak => {
                let mut has_moved = viewer.speak(&mut Shared { session, host });
                guests.each(session, |viewer, shared| has_moved |= viewer.speak(shared));
                guests.pass_on_speech(host);
                if let Some(text) = viewer.take_speech() {
                    host.emit(Effect::Say(Person::Host, text));
                }
                if has_moved { Step::Advance } else { Step::Next }
            }
            Step::Next if host.is_quitting() => return None,
            Step::Next if viewer.has_input() && !*is_stalled || guests.have_input() => Step::Hurry,
            Step::Next => return None,
        })
    }

    fn tell_viewers(&mut self) {
        let Self { session, host, viewer, guests, .. } = self;
        for event in session.take_events(host) {
            viewer.hear(&event, &mut Shared { session, host });
            guests.each(session, |viewer, shared| viewer.hear(&event, shared));
        }
    }

    /// A game waits for its one viewer, but not for the host of a table.
    fn lets_games_run(&self) -> bool {
        self.session.table().is_some() || self.viewer.is_attending()
    }

    /// Leaves the open game as the arcade ends, and returns the last writes.
    pub fn close(&mut self, now: Instant) -> Vec<Effect> {
        self.host.now = now;
        self.viewer
            .finish_waiting(&mut Shared { session: &mut self.session, host: &mut self.host });
        self.session.set_time(&self.host);
        let mut effects = self.session.close();
        effects.extend(self.host.take_effects());
        effects
    }

    /// When the next `Input::Wake` is due; none while nothing moves.
    pub fn wake_at(&self) -> Option<Instant> {
        if !self.lets_games_run() {
            return None;
        }
        let now = self.host.now;
        [self.session.wake_at(), self.viewer.wake_at(now), self.guests.wake_at(now)]
            .into_iter()
            .flatten()
            .min()
    }

    /// It differs after any input that changes what more than its own viewer sees.
    pub const fn revision(&self) -> usize {
        self.session.revision()
    }

    #[cfg(test)]
    pub(super) const fn session(&self) -> &Session {
        &self.session
    }

    #[cfg(test)]
    pub(super) fn seed_hosted_dice(&mut self, seed: u64) {
        self.host.hosted_dice = crate::session::Dice::seeded(seed);
    }

    /// Whether every line so far has been taken.
    pub fn wants_a_line(&self) -> bool {
        self.viewer.wants_a_line()
    }

    pub fn has_unfinished_game_open(&self) -> bool {
        self.session.open_game().is_some_and(|game| game.is_unfinished() && !game.is_spent())
    }

    pub const fn wants_mouse(&self) -> bool {
        self.host.config.settings.display.mouse
    }

    /// Draws a frame, and remembers its click targets.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Drawn {
        self.viewer.draw(buffer, &Shared { session: &mut self.session, host: &mut self.host })
    }

    /// The same for a guest; none for one who is not at the table.
    #[cfg_attr(
        not(any(test, feature = "ssh")),
        expect(dead_code, reason = "only a server has guests")
    )]
    pub fn draw_guest(&mut self, id: GuestId, buffer: &mut Buffer) -> Option<Drawn> {
        self.guests.draw(id, buffer, &mut self.session)
    }
}
