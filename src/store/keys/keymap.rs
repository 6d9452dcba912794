use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Table, Value};

use super::{Action, Key};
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

fn bindings_in(config: &Table) -> Result<Vec<(Key, Action)>, TomlError> {
    #[derive(Deserialize)]
    struct Section {
        keys: BTreeMap<Action, Keys>,
    }
    let Section { keys } = toml_text::typed(config.clone())?;
    let pairs = |(action, Keys(keys))| keys.into_iter().map(move |key| (key, action));
    Ok(keys.into_iter().flat_map(pairs).collect())
}

#[derive(Debug, Clone, Copy)]
struct Binding {
    key: Key,
    action: Action,
    /// The player chose it, and it is not just the default written out.
    is_own: bool,
}

/// The keys of every action. One key may have several, on different screens.
#[derive(Debug, Clone)]
pub struct Keymap(Vec<Binding>);

impl Keymap {
    pub fn new(config: &Table, defaults: &Table) -> Result<Self, TomlError> {
        let defaults = bindings_in(defaults)?;
        let binding =
            |(key, action)| Binding { key, action, is_own: !defaults.contains(&(key, action)) };
        let keymap = Self(bindings_in(config)?.into_iter().map(binding).collect());
        keymap.check_own_keys()?;
        Ok(keymap)
    }

    fn check_own_keys(&self) -> Result<(), TomlError> {
        let own = || self.0.iter().filter(|binding| binding.is_own);
        for &Binding { key, action, .. } in own() {
            let clashes = |other: &&Binding| {
                other.key == key && other.action > action && other.action.always_meets(action)
            };
            if let Some(other) = own().find(clashes) {
                let problem = format!(
                    "\"{key}\" is bound to both {action} and {}; give one of them another key",
                    other.action
                );
                return Err(TomlError::Value { key: "keys".to_owned(), problem });
            }
        }
        Ok(())
    }

    /// What each key does on a screen that has these actions. The player's own binding beats a
    /// default, and otherwise the action that the screen lists first wins.
    pub fn on_screen(&self, actions: &[Action]) -> ScreenKeys {
        let rank = |binding: &Binding| {
            let place = actions.iter().position(|&action| action == binding.action)?;
            Some((!binding.is_own, place))
        };
        let wins = |binding: &&Binding| {
            let rivals = self.0.iter().filter(|rival| rival.key == binding.key);
            rank(binding).is_some_and(|own| rivals.filter_map(rank).all(|rival| own <= rival))
        };
        let pair = |binding: &Binding| (binding.key, binding.action);
        let is_elsewhere = |binding: &&Binding| !actions.contains(&binding.action);
        ScreenKeys {
            live: self.0.iter().filter(wins).map(pair).collect(),
            elsewhere: self.0.iter().filter(is_elsewhere).map(pair).collect(),
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::config::Config;

    fn action_of(config: &str, key: &str, screen: &[Action]) -> Option<Action> {
        let keymap = Config::parse("".into(), config).unwrap().keymap;
        keymap.on_screen(screen).action(key.parse().unwrap())
    }

    #[test]
    fn every_action_has_a_default_key() {
        let keymap = Config::parse("".into(), "").unwrap().keymap;
        for &action in Action::ALL {
            assert!(keymap.on_screen(&[action]).keys(action).next().is_some(), "{action}");
        }
    }

    #[test]
    fn an_own_key_beats_a_default_only_on_screens_that_have_its_action() {
        let board = [Action::Left, Action::Hint];
        // The second is the whole default file with one line changed.
        for config in ["keys.hint = 'h'", "keys = { hint = 'h', left = ['left', 'h'] }"] {
            assert_eq!(action_of(config, "h", &board), Some(Action::Hint));
            assert_eq!(action_of(config, "left", &board), Some(Action::Left));
            assert_eq!(action_of(config, "h", &[Action::Left]), Some(Action::Left));
        }
    }

    #[test]
    fn one_key_may_serve_two_games() {
        let config = "keys = { hold = 'z', undo = 'z' }";
        assert_eq!(action_of(config, "z", &[Action::Hold]), Some(Action::Hold));
        assert_eq!(action_of(config, "z", &[Action::Undo]), Some(Action::Undo));
    }

    #[test]
    fn a_former_name_still_binds_what_it_did() {
        let table = [Action::CashOut];
        assert_eq!(action_of("keys.finish = 'z'", "z", &table), Some(Action::CashOut));
        assert_eq!(action_of("keys.finish = 'z'", "e", &table), None);
        assert_eq!(action_of("keys = { finish = 'z', cash_out = 'e' }", "z", &table), None);
    }
}
