//! What a key can do, and the keys that each action has until the player changes them.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    First,
    Last,
    PageUp,
    PageDown,
    Confirm,
    Back,
    Help,
    Rules,
    Quit,
    More,
    Less,
    Coach,
    Type,
    Save,
    Chat,
    Friends,
    Name,
    Copy,
    TakeOver,
    Settings,
    Reset,
    Rename,
    NextUp,
    Shortcuts,
    /// Sets a row to one of its values, counted from 0. It has no key, and comes from the line mode.
    Pick(usize),
    /// One of a game's own, by its name in the config file.
    Own(&'static str),
}

/// An action's line under `[keys]` in the config file.
#[derive(Debug, Clone, Copy)]
pub struct DefaultKeys {
    pub action: Action,
    pub name: &'static str,
    pub keys: &'static [&'static str],
    /// The action whose keys it takes, if the player changes those and not its own.
    pub follows: Option<&'static str>,
    /// Whether the player may give its key to another action of the game too. Once true it must
    /// stay so, or config files that were accepted would break.
    pub may_share: bool,
}

impl DefaultKeys {
    /// For one of a game's [own](Action::Own) actions.
    pub const fn new(action: Action, keys: &'static [&'static str]) -> Self {
        let name = if let Action::Own(name) = action { name } else { "" };
        common(action, name, keys)
    }

    pub const fn following(self, name: &'static str) -> Self {
        Self { follows: Some(name), ..self.shareable() }
    }

    pub const fn shareable(self) -> Self {
        Self { may_share: true, ..self }
    }
}

const fn common(action: Action, name: &'static str, keys: &'static [&'static str]) -> DefaultKeys {
    DefaultKeys { action, name, keys, follows: None, may_share: false }
}

/// The actions that belong to no one game.
pub const COMMON_KEYS: &[DefaultKeys] = &[
    common(Action::Up, "up", &["up", "k"]),
    common(Action::Down, "down", &["down", "j"]),
    common(Action::Left, "left", &["left", "h"]),
    common(Action::Right, "right", &["right", "l"]),
    common(Action::First, "first", &["home"]),
    common(Action::Last, "last", &["end"]),
    common(Action::PageUp, "page_up", &["pageup"]),
    common(Action::PageDown, "page_down", &["pagedown"]),
    common(Action::Confirm, "confirm", &["enter", "space"]),
    common(Action::Back, "back", &["esc"]),
    common(Action::Help, "help", &["?", "f1"]),
    common(Action::Rules, "rules", &["g"]),
    common(Action::Quit, "quit", &["q"]),
    common(Action::More, "more", &["+", "="]),
    common(Action::Less, "less", &["-", "backspace", "delete"]),
    common(Action::Coach, "coach", &["c"]),
    common(Action::Type, "type", &["/"]),
    common(Action::Save, "save", &["s"]),
    common(Action::Chat, "chat", &["T"]),
    common(Action::Friends, "friends", &["F"]),
    common(Action::Name, "name", &["N"]),
    common(Action::Copy, "copy", &["y"]).shareable(),
    common(Action::TakeOver, "take_over", &["t"]).shareable(),
    common(Action::Settings, "settings", &["s"]).shareable(),
    common(Action::Reset, "reset", &["x"]).following("clear"),
    common(Action::Rename, "rename", &["/"]).following("type"),
    common(Action::NextUp, "next_up", &["n"]).shareable(),
    common(Action::Shortcuts, "shortcuts", &["tab"]).shareable(),
];
