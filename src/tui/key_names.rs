//! How a sentence tells the player to do something: by its key, or in the line mode by its word.

use crate::store::keys::{Action, ScreenKeys};

#[derive(Clone, Copy)]
pub enum KeyNames<'a> {
    Keys(&'a ScreenKeys),
    Words,
}

fn word_for(action: Action) -> String {
    match action {
        Action::Own(name) => name.replace('_', " "),
        Action::Friends => "friends".to_owned(),
        Action::Rename => "name and the seat".to_owned(),
        Action::TakeOver => "seat".to_owned(),
        _ => "next".to_owned(),
    }
}

impl KeyNames<'_> {
    /// As the subject of a sentence: `r`, or `typing roll`.
    pub fn name(self, action: Action) -> String {
        match self {
            Self::Keys(keys) => keys.main_key(action),
            Self::Words => format!("typing {}", word_for(action)),
        }
    }

    /// `Press r`, or `Type roll`.
    pub fn press(self, action: Action) -> String {
        match self {
            Self::Keys(keys) => format!("Press {}", keys.main_key(action)),
            Self::Words => format!("Type {}", word_for(action)),
        }
    }

    /// The same with its purpose, unless the word says that already.
    pub fn press_to(self, action: Action, purpose: &str) -> String {
        match self {
            Self::Words if purpose.starts_with(&word_for(action)) => self.press(action),
            _ => format!("{} to {purpose}", self.press(action)),
        }
    }
}
