//! What a screen is in the line mode: sentences, numbered choices and the phrases that it takes.
//! A line comes to the same events as a key does, so a screen has one flow for both.

use super::context::Context;
use super::scene::Scene;
use super::screen::Flow;
use super::target::Target;
use super::widgets::message::Message;
use crate::session::GameEvent;
use crate::session::host::Host;
use crate::store::keys::Action;

pub trait Narrator<A = Host> {
    fn narrate(&self, scene: Scene<'_>) -> Narration;

    /// What has happened in the open game, once the screen has handled it.
    fn recount(&self, _event: &GameEvent, _scene: Scene<'_>) -> Option<String> {
        None
    }

    /// Takes a line that is none of its phrases or choices, such as a move. None if it means nothing.
    fn hear(&mut self, _line: &str, _cx: &mut Context<'_, A>) -> Option<Flow> {
        None
    }
}

/// How a screen stands. Only what has changed since the last time is said.
#[derive(Default)]
pub struct Narration {
    /// Said on arriving and on coming back. Without one, the heading is.
    pub opening: String,
    /// Each is said when it first appears.
    pub remarks: Vec<String>,
    /// The same, but not on arriving.
    pub changes: Vec<String>,
    /// A remark that is to be copied, and so is not reworded for speech.
    pub quotation: String,
    pub message: Message,
    pub choices: Vec<Choice>,
    /// What is wanted of the player. It comes last, and follows each event of the game.
    pub cue: String,
    pub phrases: Vec<Phrase>,
    /// More is about to be said, so the next line waits.
    pub is_busy: bool,
    /// It is only to be read, and then closes.
    pub is_page: bool,
}

impl Narration {
    /// Adds the words that turn a game's coach on and off, and says when they have.
    pub fn with_coach(mut self, is_on: bool, help: &'static str) -> Self {
        let words = if is_on { &["coach", "coach off"] } else { &["coach", "coach on"] };
        self.phrases.push(phrase(words, Action::Coach, help));
        self.changes.push(format!("The coach is {}.", if is_on { "on" } else { "off" }));
        self
    }

    pub fn busy() -> Self {
        Self { is_busy: true, ..Self::default() }
    }

    pub fn page(remarks: impl IntoIterator<Item = String>) -> Self {
        Self { remarks: remarks.into_iter().collect(), is_page: true, ..Self::default() }
    }

    pub fn menu(choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { choices: choices.into_iter().collect(), ..Self::default() }
    }
}

/// A row or a button. Choosing it does what a click does.
#[derive(Clone)]
pub struct Choice {
    pub label: String,
    /// Its value, or a note.
    pub detail: String,
    pub about: String,
    pub target: Target,
    /// What [`Action::Pick`] can set it to.
    pub values: Vec<String>,
}

impl Choice {
    pub fn new(label: impl Into<String>, target: Target) -> Self {
        let (detail, about) = Default::default();
        Self { label: label.into(), detail, about, target, values: Vec::new() }
    }

    pub fn among(self, values: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { values: values.into_iter().map(|value| value.to_string()).collect(), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Phrase {
    /// Help names the first.
    pub words: &'static [&'static str],
    pub help: &'static str,
    /// It can be said while the screen has this bound. Without one, the narrator hears it.
    pub action: Option<Action>,
    pub object: Object,
}

/// What may follow a phrase on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Object {
    Nothing,
    /// The one that the action is about.
    Choice,
    /// The answer to the prompt that the action opens.
    Text,
}

pub const fn phrase(words: &'static [&'static str], action: Action, help: &'static str) -> Phrase {
    Phrase { words, help, action: Some(action), object: Object::Nothing }
}

/// An entry of the help for something that the narrator hears.
pub const fn example(words: &'static [&'static str], help: &'static str) -> Phrase {
    Phrase { words, help, action: None, object: Object::Nothing }
}

impl Phrase {
    pub const fn taking(self, object: Object) -> Self {
        Self { object, ..self }
    }
}

/// The answer to a question, which changes nothing.
pub fn answer(text: impl Into<String>) -> Flow {
    Flow::Notice(Message::news(text))
}
