//! What each game was last set up with, for the menu to start it again. It is kept apart from the
//! config file, which only the Settings screen writes, and a setting changed since then wins.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::Value;

use super::config::{Change, Config};
use super::data::{Broken, DataDir, Trouble};
use super::files::{self, WriteFailure};
use super::setting::KNOWN_NAMES;
use super::settings::Settings;
use super::shared_file::{self, Content};
use crate::support::toml_text::TomlError;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Choice {
    chosen: Value,
    /// The setting that it was chosen over.
    over: Value,
}

#[derive(Debug, Clone, Default)]
pub struct Recent {
    /// By the dotted key of the setting.
    choices: BTreeMap<String, Choice>,
    /// The file is of version 1, whose choices were made over that release's defaults.
    has_former_defaults: bool,
}

/// A choice that is new.
pub struct Update {
    key: &'static str,
    choice: Choice,
    /// What was in force in this arcade until then.
    before: Value,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    version: i64,
    choices: BTreeMap<String, Choice>,
}

impl Content for Recent {
    const VERSION: i64 = 3;

    type Shape = Shape;

    fn from_shape(shape: Shape) -> Result<Self, Broken> {
        Ok(Self { choices: shape.choices, has_former_defaults: shape.version == 1 })
    }

    fn into_shape(self) -> io::Result<Option<Shape>> {
        Ok(Some(Shape { version: Self::VERSION, choices: self.choices }))
    }
}

fn path(data: &DataDir) -> PathBuf {
    data.0.join("last-setup.toml")
}

impl Recent {
    pub fn load(data: &DataDir, config: &Config) -> Result<Self, Trouble> {
        let recent: Self = shared_file::load(&path(data))?;
        recent.applied_to(config).map_err(|error| Trouble::set_aside(&path(data), error))?;
        Ok(recent)
    }

    /// Notes a set-up, and gives what is new in it.
    pub fn note(
        &mut self,
        setup: impl IntoIterator<Item = Change>,
        config: &Config,
    ) -> Vec<Update> {
        let mut updates = Vec::new();
        for Change { place, value } in setup {
            let Some(over) = config.get(place.key) else { continue };
            let before = self.chosen(place.key, over).unwrap_or(over).clone();
            if value != before {
                let choice = Choice { chosen: value, over: over.clone() };
                self.choices.insert(place.key.to_owned(), choice.clone());
                updates.push(Update { key: place.key, choice, before });
            }
        }
        updates
    }

    /// Keeps a choice in force that was made over a default which has since changed.
    pub fn carry_over(
        &mut self,
        former: &Change,
        default: &Change,
        data: &DataDir,
        config: &Config,
    ) -> Result<Vec<Update>, Trouble> {
        let key = former.place.key;
        let is_default = config.get(key) == Some(&default.value);
        match self.chosen(key, &former.value).cloned() {
            Some(chosen) if self.has_former_defaults && is_default => {
                let checked = config.settings_with([(key, &chosen)].into_iter());
                checked.map_err(|error| Trouble::set_aside(&path(data), error))?;
                Ok(self.note([Change::new(key, None, chosen)], config))
            }
            _ => Ok(Vec::new()),
        }
    }

    /// None unless the choice was made over the setting as it is now.
    fn chosen(&self, key: &str, setting: &Value) -> Option<&Value> {
        let choice = self.choices.get(key).filter(|choice| choice.over == *setting)?;
        Some(&choice.chosen)
    }

    fn apply(&mut self, Update { key, choice, before }: &Update) {
        let mut choice = choice.clone();
        // Every arcade adds to this one list. Any other choice replaces the last.
        if *key == KNOWN_NAMES.key
            && let (Some(Value::Array(kept)), Value::Array(before), Value::Array(ours)) =
                (self.chosen(key, &choice.over), before, &mut choice.chosen)
        {
            let is_forgotten = |name: &Value| before.contains(name) && !ours.contains(name);
            let added = ours.iter().filter(|name| !before.contains(name) && !kept.contains(name));
            *ours = kept.iter().filter(|name| !is_forgotten(name)).chain(added).cloned().collect();
        }
        self.choices.insert((*key).to_owned(), choice);
    }

    fn applied_to(&self, config: &Config) -> Result<Settings, TomlError> {
        let in_force = self
            .choices
            .keys()
            .filter_map(|key| Some((key.as_str(), self.chosen(key, config.get(key)?)?)));
        config.settings_with(in_force)
    }

    /// The settings with the last choices over them.
    pub fn over(&self, config: &Config) -> Settings {
        self.applied_to(config).unwrap_or_else(|_| config.settings.clone())
    }
}

pub fn write(data: &DataDir, updates: &[Update]) -> Result<(), WriteFailure> {
    let path = path(data);
    let apply = |kept: &mut Recent| updates.iter().for_each(|update| kept.apply(update));
    files::lock(&path)
        .and_then(|_lock| shared_file::update(&path, apply))
        .map_err(|error| WriteFailure::new("Set-up", &path, &error))
}
