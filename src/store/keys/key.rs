use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use itertools::join;

use crate::support::text;
use crate::support::toml_text::NotAChoice;

const NAMED_KEYS: [(&str, KeyCode); 15] = [
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("enter", KeyCode::Enter),
    ("space", KeyCode::Char(' ')),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("shift-tab", KeyCode::BackTab),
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

    /// The key of an event, if it is a character or Backspace and Alt was held. No action has those.
    pub fn with_alt(event: KeyEvent) -> Option<Self> {
        let has_alt = event.modifiers.contains(KeyModifiers::ALT)
            && !event.modifiers.contains(KeyModifiers::CONTROL);
        let is_text = matches!(event.code, KeyCode::Char(_) | KeyCode::Backspace);
        (has_alt && is_text).then(|| event.into())
    }

    pub fn in_lower_case(self) -> Self {
        let KeyCode::Char(letter) = self.code else { return self };
        Self { code: KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)), ..self }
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
            // Windows reports Ctrl-C as a capital under Caps Lock.
            KeyCode::Char(letter) if control => Self::with_control(letter.to_ascii_lowercase()),
            code => Self::plain(code),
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
            let names = join(NAMED_KEYS.map(|(name, _)| name), ", ");
            let allowed = format!(
                "one character, ctrl- and a letter other than c, h, i, j, m or z, f1 to f12, \
                 or one of {names}"
            );
            NotAChoice::new(typed, allowed)
        })
    }
}
