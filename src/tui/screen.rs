//! What a screen is, and how it asks for another.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::access::{Access, Visitor};
use super::canvas::{Canvas, Pen};
use super::context::Context;
use super::export::Export;
use super::narration::Narrator;
use super::prompt::Prompt;
use super::scene::Scene;
use super::target::Item;
use super::widgets::message::Message;
use crate::session::host::Host;
use crate::session::{Game, GameEvent, GameKind, NewGame, Request, party};
use crate::store::config::Change;
use crate::store::keys::Action;
use crate::support::jobs::{Job, Workers};

/// A screen is the host's alone unless it is implemented for every [`Access`].
pub trait Screen<A = Host> {
    fn heading(&self, scene: Scene<'_>) -> Heading;

    fn controls(&self, scene: Scene<'_>) -> Controls;

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow;

    /// False while it reads what it is to show. Keys wait meanwhile.
    fn is_ready(&self) -> bool {
        true
    }

    /// When [`Event::Tick`] is next needed; none while nothing moves.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// What the text typed so far at its [prompt](Flow::Prompt) would do.
    fn preview(&self, _typed: &str, _scene: Scene<'_>) -> Option<Message> {
        None
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>);

    /// None for a screen that the line mode cannot open.
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        None
    }
}

/// A screen that a guest may have too.
pub trait SharedScreen: Screen<Host> + Screen<Visitor> {}

impl<S: Screen<Host> + Screen<Visitor>> SharedScreen for S {}

/// A screen with what it shows, as ratatui draws it.
pub struct ScreenWidget<'a, A> {
    pub screen: &'a dyn Screen<A>,
    pub scene: Scene<'a>,
}

impl<'a, A: Access> StatefulWidget for ScreenWidget<'a, A> {
    type State = Pen<'a>;

    fn render(self, area: Rect, buffer: &mut Buffer, pen: &mut Pen<'a>) {
        pen.draw_on(buffer, |canvas| self.screen.draw(area, self.scene, canvas));
    }
}

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// One that the screen's bindings list.
    Action(Action),
    /// The mouse is on something that `draw` made a target.
    Point(&'a Item),
    /// A yes to the screen's last [question](Flow::Ask). A no is not told.
    Agreed,
    /// The answer to the screen's prompt.
    Typed(&'a str),
    /// Text that was pasted with no prompt open.
    Pasted(&'a str),
    /// What happened in the open game. It reaches a screen under others too, and no flow is followed.
    Game(&'a GameEvent),
    /// The time to collect the results of jobs, start new ones and move on. It follows every input,
    /// while the screen is on top.
    Tick,
    /// A key is about to act, so every animation ends. No flow is followed.
    Hurry,
    /// Another screen has opened over this one, so its jobs should stop until the next tick.
    Covered,
}

/// The left and the right of the top line.
pub struct Heading {
    pub title: String,
    pub status: String,
}

impl Heading {
    pub fn new(title: impl Into<String>, status: impl Into<String>) -> Self {
        Self { title: title.into(), status: status.into() }
    }
}

/// What a screen takes at present.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Controls {
    /// Help, rules, back and quit are added to them.
    pub bindings: Vec<Binding>,
    /// The game whose rules page belongs to the screen.
    pub game: Option<GameKind>,
    /// An ending is in view. The key that brings one into view does nothing more, and a key that is
    /// held down does not leave it.
    pub shows_result: bool,
    /// Confirm risks money or points, so it stops acting when it is held down.
    pub has_stakes: bool,
    /// It has no layout for a narrow window. There it says so, and waits as it is.
    pub needs_width: bool,
    /// A prompt that stays open for as long as it is named here, and that the screen
    /// [places](super::widgets::prompt::draw_own). It has the keys that edit text, and Confirm answers it.
    pub prompt: Option<Prompt>,
    /// That prompt needs every letter, so the keys that work everywhere else do not.
    pub takes_words: bool,
    /// A digit does this, which opens a prompt, and is then typed there.
    pub on_digit: Option<Action>,
    /// It acts before the computers do, where any other key has them play first.
    pub interruption: Option<Action>,
}

impl Controls {
    pub fn new(bindings: impl Into<Vec<Binding>>) -> Self {
        Self { bindings: bindings.into(), ..Self::default() }
    }

    pub fn needing_width(self) -> Self {
        Self { needs_width: true, ..self }
    }

    /// Those of some bindings that work at present.
    pub fn where_they_work(bindings: impl IntoIterator<Item = (bool, Binding)>) -> Self {
        let working = bindings.into_iter().filter_map(|(works, binding)| works.then_some(binding));
        Self::new(working.collect::<Vec<_>>())
    }

    pub fn of_game(game: GameKind, bindings: impl Into<Vec<Binding>>) -> Self {
        Self { game: Some(game), ..Self::new(bindings) }
    }
}

/// One row of a screen's table of keys. Dispatch, the footer and the help page all read it.
#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub actions: &'static [Action],
    /// A word for the footer; empty to leave the binding to the help page.
    pub label: &'static str,
    pub help: &'static str,
    /// It helps the player to win, which at a hosted table the others must allow.
    pub needs_consent: bool,
}

impl Binding {
    pub const fn needing_consent(self, needs_consent: bool) -> Self {
        Self { needs_consent, ..self }
    }
}

pub const fn bind(actions: &'static [Action], label: &'static str, help: &'static str) -> Binding {
    Binding { actions, label, help, needs_consent: false }
}

pub const ARROWS: &[Action] = &[Action::Up, Action::Down, Action::Left, Action::Right];
pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub const JUMPS: &[Action] = &[Action::PageUp, Action::PageDown, Action::First, Action::Last];

/// What follows from a job's result.
pub type Continuation = Box<dyn FnOnce(&mut Host) -> Flow + Send>;

/// What happens after a screen has handled something.
#[must_use]
pub enum Flow {
    Stay,
    /// Opens one of the host's screens over this one.
    Open(Box<dyn Screen>),
    /// The same for a screen that anybody may have.
    Show(Box<dyn SharedScreen>),
    Rules(GameKind),
    /// Starts a game, asking first if that replaces an unfinished one.
    NewGame(NewGame),
    /// The same, for friends to join.
    Invite(NewGame),
    Continue(GameKind),
    /// Asks something of the hosted table.
    Request(Request),
    /// Shows a message until the next key.
    Notice(Message),
    Back,
    Quit,
    /// A yes comes back as [`Event::Agreed`]. The screen remembers what it has asked.
    Ask(String),
    /// The text comes back as [`Event::Typed`].
    Prompt(Prompt),
    /// Refuses that text, and asks again. Otherwise a correction would be taken for keys.
    Refuse(Message),
    /// Asks for a file's name, and writes the file.
    Export(Box<dyn Export>),
    /// Holds the host's keys back until a short job is done, such as reading a file.
    Wait(Job<Continuation>),
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn show(screen: impl SharedScreen + 'static) -> Self {
        Self::Show(Box::new(screen))
    }

    pub fn new_game(play: impl Game) -> Self {
        Self::NewGame(NewGame::new(play))
    }

    pub fn invite(play: impl Game) -> Self {
        Self::Invite(NewGame::new(play))
    }

    pub fn prompt(label: &str, offer: impl Into<String>) -> Self {
        Self::Prompt(Prompt::new(label, offer))
    }

    pub fn file_prompt(label: &str) -> Self {
        Self::Prompt(Prompt::new(label, "").for_a_file())
    }

    pub fn export(export: impl Export + 'static) -> Self {
        Self::Export(Box::new(export))
    }

    /// Does some work on another thread, and then goes on from its result.
    pub fn after<T: Send + 'static>(
        workers: &Workers,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut Host) -> Self + Send + 'static,
    ) -> Self {
        Self::Wait(workers.run(move |_| {
            let result = work();
            Ok(Box::new(move |host: &mut Host| then(result, host)) as Continuation)
        }))
    }

    /// Changes the config file. A new theme or dice file is read on another thread.
    pub fn change_settings(changes: Vec<Change>, host: &Host) -> Self {
        let (config, applied) = (host.config.clone(), changes.clone());
        let apply =
            move || applied.iter().try_fold(config, |config, change| config.changed(change));
        Self::after(&host.workers, apply, |changed, host| match changed {
            Ok(config) => {
                host.adopt_config(config, changes);
                Self::Stay
            }
            Err(error) => Self::Notice(Message::complaint(error)),
        })
    }

    pub fn host_only() -> Self {
        Self::Notice(Message::complaint(party::Refusal::HostOnly))
    }
}
