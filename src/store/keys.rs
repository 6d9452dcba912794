//! What the keys mean. A key has one meaning on every screen.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde::Deserialize;
use toml::Value;

use crate::text;
use crate::toml_text::{NotAChoice, named_choices};

named_choices! {
    pub enum Action {
        Up = "up", Down = "down", Left = "left", Right = "right",
        First = "first", Last = "last", PageUp = "page_up", PageDown = "page_down",
        Confirm = "confirm", Back = "back", Help = "help", Rules = "rules", Quit = "quit",
        More = "more", Less = "less", Coach = "coach", Review = "review", Save = "save",
        Finish = "finish", Clear = "clear",
        Undo = "undo", Redo = "redo", Hint = "hint", Type = "type", Copy = "copy",
        NextMistake = "next_mistake", TakeOver = "take_over",
        Roll = "roll", Hold = "hold", Map = "map",
        Chip = "chip", Odds = "odds", Again = "again", Working = "working",
    }
}

const NAMED_KEYS: [(&str, KeyCode); 14] = [
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("enter", KeyCode::Enter),
    ("space", KeyCode::Char(' ')),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

/// A key without Shift, which terminals report unevenly and the character already shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub control: bool,
}

impl Key {
    pub const QUIT: Self = Self::with_control('c');
    pub const SUSPEND: Self = Self::with_control('z');

    pub const fn plain(code: KeyCode) -> Self {
        Self { code, control: false }
    }

    pub const fn with_control(letter: char) -> Self {
        Self { code: KeyCode::Char(letter), control: true }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Windows reports AltGr as Control and Alt together.
        let control = event.modifiers.contains(KeyModifiers::CONTROL)
            && !event.modifiers.contains(KeyModifiers::ALT);
        match event.code {
            // A line feed, which some terminals send for Enter.
            KeyCode::Char('j') if control => Self::plain(KeyCode::Enter),
            KeyCode::Char('h') if control => Self::plain(KeyCode::Backspace),
            code => Self { code, control: control && matches!(code, KeyCode::Char(_)) },
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.control { "ctrl-" } else { "" };
        match (NAMED_KEYS.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => write!(f, "{prefix}{name}"),
            (_, KeyCode::F(number)) => write!(f, "f{number}"),
            (_, code) => write!(f, "{prefix}{code}"),
        }
    }
}

impl FromStr for Key {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let lone =
            |text: &str| text.parse::<char>().ok().filter(|&letter| !text::is_control(letter));
        let name = text::keyword(typed).replace("escape", "esc").replace("page-", "page");
        let named = NAMED_KEYS.iter().find(|(known, _)| *known == name).map(|&(_, code)| code);
        let function = name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=12).contains(number));
        let plain =
            lone(typed).map(KeyCode::Char).or(named).or(function.map(KeyCode::F)).map(Self::plain);
        // Terminals send Ctrl-H, I, J and M as Backspace, Tab and Enter.
        let letter = name.strip_prefix("ctrl-").or(name.strip_prefix("ctrl+")).and_then(lone);
        let control = letter
            .filter(|letter| letter.is_ascii_lowercase() && !"chijmz".contains(*letter))
            .map(Self::with_control);
        plain.or(control).ok_or_else(|| {
            let names = text::joined(NAMED_KEYS.map(|(name, _)| name), ", ");
            NotAChoice::new(typed, format_args!("one character, ctrl- and a letter other than c, h, i, j, m or z, f1 to f12, or one of {names}"))
        })
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Value")]
struct Keys(Vec<Key>);

impl TryFrom<Value> for Keys {
    type Error = NotAChoice;

    fn try_from(value: Value) -> Result<Self, NotAChoice> {
        let names = match value {
            Value::Array(names) if names.is_empty() => {
                return Err(NotAChoice::new("[]", "at least one key"));
            }
            Value::Array(names) => names,
            name => vec![name],
        };
        let key = |name: Value| name.as_str().map_or_else(|| name.to_string().parse(), str::parse);
        names.into_iter().map(key).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "BTreeMap<String, Keys>")]
pub struct Keymap(Vec<(Key, Action)>);

#[derive(Debug, thiserror::Error)]
pub enum KeymapError {
    #[error("\"{0}\" is bound to both {1} and {2}; give one of them another key")]
    Clash(Key, Action, Action),
    #[error(transparent)]
    Action(#[from] NotAChoice),
}

impl TryFrom<BTreeMap<String, Keys>> for Keymap {
    type Error = KeymapError;

    fn try_from(table: BTreeMap<String, Keys>) -> Result<Self, KeymapError> {
        let mut keymap = Self(Vec::new());
        for (name, Keys(keys)) in table {
            let action = name.parse()?;
            for key in keys {
                match keymap.action(key) {
                    Some(other) if other != action => {
                        return Err(KeymapError::Clash(key, other, action));
                    }
                    Some(_) => {}
                    None => keymap.0.push((key, action)),
                }
            }
        }
        Ok(keymap)
    }
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// The key that messages and the footer name.
    pub fn main_key(&self, action: Action) -> String {
        text::joined(self.keys(action).take(1), "")
    }
}
