//! What a screen is, and how it asks for another.

use std::time::Instant;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::context::Context;
use super::route::Route;
use crate::store::keys::Action;
use crate::store::saves::GameKind;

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

/// What happens after a screen has handled something.
#[must_use]
pub enum Flow {
    Stay,
    /// Opens a screen over this one.
    Open(Route),
    /// Makes this the game in play, over the menu, asking first if that replaces an unfinished one.
    NewGame(Route),
    /// Opens a screen over the menu, closing all others.
    Switch(Route),
    Back,
    Quit,
    /// Asks a yes-or-no question; a yes comes back through `Screen::agree`.
    Ask(String),
    /// Asks for a line of text, which comes back through `Screen::submit`.
    Prompt(Prompt),
}

pub struct Prompt {
    /// Tells a screen's prompts apart.
    pub purpose: Action,
    pub label: String,
    pub text: String,
}

impl Flow {
    pub fn prompt(purpose: Action, label: &str, text: impl Into<String>) -> Self {
        Self::Prompt(Prompt { purpose, label: label.to_owned(), text: text.into() })
    }
}

pub trait Screen {
    /// The left and the right of the top line.
    fn heading(&self) -> (String, String);

    /// The keys that work now. Help, rules, back and quit are added to them.
    fn bindings(&self) -> Vec<Binding>;

    /// Handles an action that `bindings` lists.
    fn act(&mut self, action: Action, cx: &mut Context) -> Flow;

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>);

    /// The game whose rules page belongs to this screen.
    fn game(&self) -> Option<GameKind> {
        None
    }

    /// Collects the results of jobs, starts new ones and moves on with time. Runs after every event.
    fn tick(&mut self, _cx: &mut Context) -> Flow {
        Flow::Stay
    }

    /// When `tick` is next needed; none while nothing moves.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Finishes every animation, as a key is about to act. So keys do the same however fast they
    /// come. Returns false if the key should be dropped, since it would hide an unseen result.
    fn skip(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// Another screen has opened over this one: jobs should stop until the next `tick`.
    fn pause(&mut self) {}

    /// Moves the cursor to an item that `draw` made a target.
    fn point(&mut self, _item: usize) {}

    /// A line of text on the screen itself, which then takes the typed characters.
    fn field(&mut self) -> Option<&mut super::widgets::field::Field> {
        None
    }

    fn agree(&mut self, _cx: &mut Context) -> Flow {
        Flow::Stay
    }

    /// Text from a prompt. What is pasted onto the screen comes as if for `Action::Type`.
    fn submit(&mut self, _purpose: Action, _text: &str, _cx: &mut Context) -> Flow {
        Flow::Stay
    }
}
