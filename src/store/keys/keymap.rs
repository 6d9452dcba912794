use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Table, Value};

use super::{Action, COMMON_KEYS, DefaultKeys, Key};
use crate::support::toml_text::{self, NotAChoice, TomlError};

/// A key or a list of keys, as a config file gives them.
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

/// Every action: the common ones, and then those of each game.
pub struct Actions(Vec<&'static [DefaultKeys]>);

impl Actions {
    pub fn new(games: impl IntoIterator<Item = &'static [DefaultKeys]>) -> Self {
        Self(games.into_iter().collect())
    }

    /// An action that two games have comes once.
    pub fn all(&self) -> Vec<&'static DefaultKeys> {
        let mut all: Vec<&DefaultKeys> = Vec::new();
        for default in COMMON_KEYS.iter().chain(self.0.iter().copied().flatten()) {
            if all.iter().all(|known| known.action != default.action) {
                all.push(default);
            }
        }
        all
    }

    /// The `[keys]` section of the defaults.
    pub fn defaults(&self) -> Table {
        let line = |default: &DefaultKeys| (default.name.to_owned(), default.keys.to_vec().into());
        self.all().into_iter().map(line).collect()
    }

    /// Gives each action that follows another the player's keys for that one, unless it has its own.
    pub fn follow(&self, players_keys: &mut Table) {
        for default in self.all() {
            if let Some(keys) = default.follows.and_then(|name| players_keys.get(name)).cloned() {
                players_keys.entry(default.name).or_insert(keys);
            }
        }
    }

    /// Whether some game needs the two on different keys.
    fn clash(&self, one: Action, other: Action) -> bool {
        self.0.iter().any(|game| {
            let needs_own_key = |action| {
                COMMON_KEYS.iter().chain(*game).any(|each| each.action == action && !each.may_share)
            };
            needs_own_key(one) && needs_own_key(other)
        })
    }
}

#[derive(Debug, Clone, Copy)]
struct Binding {
    key: Key,
    action: Action,
    name: &'static str,
    /// The player chose it, and it is not just the default written out.
    is_own: bool,
}

/// The keys of every action. One key may have several, on different screens.
#[derive(Debug, Clone)]
pub struct Keymap(Vec<Binding>);

impl Keymap {
    pub fn new(config: &Table, actions: &Actions) -> Result<Self, TomlError> {
        let mut bound: BTreeMap<String, Keys> = toml_text::section(config, "keys")?;
        let mut bindings = Vec::new();
        for &DefaultKeys { action, name, keys: defaults, .. } in actions.all() {
            for key in bound.remove(name).into_iter().flat_map(|keys| keys.0) {
                let is_own = defaults.iter().all(|default| default.parse() != Ok(key));
                bindings.push(Binding { key, action, name, is_own });
            }
        }
        let keymap = Self(bindings);
        keymap.check_own_keys(actions)?;
        Ok(keymap)
    }

    fn check_own_keys(&self, actions: &Actions) -> Result<(), TomlError> {
        let own: Vec<&Binding> = self.0.iter().filter(|binding| binding.is_own).collect();
        for (index, &&Binding { key, action, name, .. }) in own.iter().enumerate() {
            let clashes = |other: &&&Binding| {
                other.key == key && other.action != action && actions.clash(action, other.action)
            };
            if let Some(other) = own[index..].iter().find(clashes) {
                let problem = format!(
                    "\"{key}\" is bound to both {name} and {}; give one of them another key",
                    other.name
                );
                return Err(TomlError::Value { key: "keys".to_owned(), problem });
            }
        }
        Ok(())
    }

    /// What each key does on a screen that has these actions. The player's own binding beats a
    /// default, and otherwise the action that the screen lists first wins.
    pub fn on_screen(&self, actions: &[Action]) -> ScreenKeys {
        let mut keys = ScreenKeys::default();
        let mut ranked = Vec::new();
        for &Binding { key, action, is_own, .. } in &self.0 {
            match actions.iter().position(|&listed| listed == action) {
                Some(place) => ranked.push((key, action, (!is_own, place))),
                None => keys.elsewhere.push((key, action)),
            }
        }
        for &(key, action, rank) in &ranked {
            if ranked.iter().all(|&(rival, _, rivals_rank)| rival != key || rank <= rivals_rank) {
                keys.live.push((key, action));
            }
        }
        keys
    }
}

/// The keys of one screen, each with one action.
#[derive(Debug, Clone, Default)]
pub struct ScreenKeys {
    live: Vec<(Key, Action)>,
    /// The keys of other screens, which a sentence may name although they do nothing here.
    elsewhere: Vec<(Key, Action)>,
}

impl ScreenKeys {
    /// A capital that has no action of its own acts as its letter, for Caps Lock.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound_to = |key: Key| self.live.iter().find(|(bound, _)| *bound == key);
        bound_to(key).or_else(|| bound_to(key.in_lower_case())).map(|&(_, action)| action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.live.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// The key that messages and the footer name.
    pub fn main_key(&self, action: Action) -> String {
        let bound = self.live.iter().chain(&self.elsewhere).find(|(_, bound)| *bound == action);
        bound.map_or_else(|| "(no key)".to_owned(), |(key, _)| key.to_string())
    }
}
