//! What a screen is, and how it asks for another.

use std::time::Instant;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::context::{Context, Scene};
use super::export::Export;
use super::target::Item;
use super::widgets::field::Field;
use super::widgets::message::Message;
use crate::app::route::Route;
use crate::session::games::{GameEvent, Games, NewGame, Request};
use crate::session::host::Host;
use crate::session::{GameKind, SeatId, party};
use crate::store::keys::Action;

/// One row of a screen's table of keys. Dispatch, the footer and the help page all read it.
#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub actions: &'static [Action],
    /// A word for the footer; empty to leave the binding to the help page.
    pub label: &'static str,
    pub help: &'static str,
}

pub const fn bind(actions: &'static [Action], label: &'static str, help: &'static str) -> Binding {
    Binding { actions, label, help }
}

pub const ARROWS: &[Action] = &[Action::Up, Action::Down, Action::Left, Action::Right];
pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub const JUMPS: &[Action] = &[Action::PageUp, Action::PageDown, Action::First, Action::Last];

/// Whether something has used up a key, or leaves it to whatever comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EventState {
    Consumed,
    NotConsumed,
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

/// A yes-or-no question that a screen can ask.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    EndEarly,
    Resign,
    CashOut,
    ResetResults,
    DeleteStudy,
    CutVariation,
    Remove(party::GuestId),
    Swap(party::GuestId, SeatId),
    FreeSeat(SeatId),
    GiveToComputer(SeatId),
}

/// What a screen can ask a line of text for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    /// A move, a game, a position or a file.
    Othello,
    /// Whose move it is, in a position that does not say.
    SideToMove,
    /// The name of the first, second or a later person in the settings.
    PersonName(usize),
    SeatName(SeatId),
    Bankroll,
    /// Words for the craps dealer, or an amount.
    Call,
    /// What to look for in a list, or to filter it by.
    Search,
}

/// What happens after a screen has handled something.
#[must_use]
pub enum Flow {
    Stay,
    /// Opens a screen over this one.
    Open(Route),
    /// Starts a game, asking first if that replaces an unfinished one.
    NewGame(Box<NewGame>),
    /// The same, for friends to join.
    Invite(Box<NewGame>),
    Continue(GameKind),
    /// Asks something of the hosted table.
    Request(Request),
    /// Shows a message until the next key.
    Notice(Message),
    Back,
    Quit,
    /// A yes comes back through `Screen::agree`.
    Ask(Question, String),
    /// The text comes back through `Screen::submit`.
    Prompt {
        prompt: Prompt,
        label: String,
        offer: String,
    },
    /// Asks for a file's name, and writes the file.
    Export(Box<Export>),
}

impl Flow {
    pub fn prompt(prompt: Prompt, label: &str, offer: impl Into<String>) -> Self {
        Self::Prompt { prompt, label: label.to_owned(), offer: offer.into() }
    }

    pub fn host_only() -> Self {
        Self::Notice(Message::complaint(party::Refusal::HostOnly))
    }
}

impl From<NewGame> for Flow {
    fn from(game: NewGame) -> Self {
        Self::NewGame(Box::new(game))
    }
}

impl From<Export> for Flow {
    fn from(export: Export) -> Self {
        Self::Export(Box::new(export))
    }
}

/// A screen is the host's alone unless it is implemented for every [`Access`](super::access::Access).
pub trait Screen<A = Host> {
    fn heading(&self, scene: Scene<'_>) -> Heading;

    /// The actions that work now. Help, rules, back and quit are added to them.
    fn bindings(&self, games: &Games) -> Vec<Binding>;

    /// Handles an action that `bindings` lists.
    fn act(&mut self, action: Action, cx: &mut Context<'_, A>) -> Flow;

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>);

    /// The game whose rules page belongs to this screen.
    fn game(&self) -> Option<GameKind> {
        None
    }

    /// Whether an action gives help, which at a hosted table the other players must allow.
    fn is_help(&self, _action: Action, _games: &Games) -> bool {
        false
    }

    /// Hears what happened in the open game, even from under another screen.
    fn observe(&mut self, _event: &GameEvent, _cx: &mut Context<'_, A>) {}

    /// Collects the results of jobs, starts new ones and moves on with time. Runs after every
    /// input, while the screen is on top.
    fn tick(&mut self, _cx: &mut Context<'_, A>) -> Flow {
        Flow::Stay
    }

    /// When `tick` is next needed; none while nothing moves.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Finishes every animation, as a key is about to act.
    fn skip_animations(&mut self, _cx: &mut Context<'_, A>) {}

    /// Whether an ending is in view. The key that brings one into view does nothing more, and a
    /// key that is held down does not leave it.
    fn shows_result(&self, _games: &Games) -> bool {
        false
    }

    /// Another screen has opened over this one: its own jobs should stop until the next `tick`.
    fn pause(&mut self) {}

    /// Moves the cursor to an item that `draw` made a target.
    fn point(&mut self, _item: Item) {}

    /// A line of text on the screen itself, which then takes the typed characters.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn agree(&mut self, _question: Question, _cx: &mut Context<'_, A>) -> Flow {
        Flow::Stay
    }

    fn submit(&mut self, _prompt: Prompt, _text: &str, _cx: &mut Context<'_, A>) -> Flow {
        Flow::Stay
    }

    /// The prompt that text pasted onto the screen answers.
    fn takes_paste(&self) -> Option<Prompt> {
        None
    }
}
