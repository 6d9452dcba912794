//! The defaults with the player's file over them.

mod edit;

pub use edit::{Change, write_change};

use std::io;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::dice_art::DiceArt;
use super::settings::Settings;
use super::theme::Theme;
use super::{files, keys};
use crate::support::toml_text::{self, TomlError};

pub const DEFAULTS: &str = include_str!("../../../config.toml");

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{}: {}", files::shown(.0), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}: {}", files::shown(.0), .1)]
    Invalid(PathBuf, TomlError),
}

#[derive(Debug, Clone)]
pub struct Config {
    path: PathBuf,
    table: Table,
    pub settings: Settings,
    pub keymap: keys::Keymap,
    pub theme: Theme,
    pub dice: DiceArt,
}

impl Config {
    /// Reads the file that the player named, which must exist.
    pub fn load_named(path: PathBuf) -> Result<Self, ConfigError> {
        match files::read_named(&path, files::MOST_SETTINGS_BYTES)
            .and_then(|bytes| files::text_of(&bytes))
        {
            Ok(source) => Self::parse(path, &source),
            Err(error) => Err(ConfigError::Unreadable(path, error)),
        }
    }

    /// Reads the file in its usual place, if there is one.
    pub fn load_usual(path: PathBuf) -> Result<Self, ConfigError> {
        match files::read_settings(&path) {
            Ok(source) => Self::parse(path, &source),
            Err(error) if files::is_absent(&error) => Self::parse(path, ""),
            Err(error) => Err(ConfigError::Unreadable(path, error)),
        }
    }

    pub fn parse(path: PathBuf, source: &str) -> Result<Self, ConfigError> {
        let invalid = |error| ConfigError::Invalid(path.clone(), error);
        let defaults = toml_text::table(DEFAULTS).map_err(invalid)?;
        let mut own = toml_text::table(source).map_err(invalid)?;
        keys::follow_former_names(&mut own);
        let table = toml_text::overlaid(defaults.clone(), own).map_err(invalid)?;
        let keymap = keys::Keymap::new(&table, &defaults).map_err(invalid)?;
        Self::new(path, table, keymap)
    }

    fn new(path: PathBuf, table: Table, keymap: keys::Keymap) -> Result<Self, ConfigError> {
        let invalid = |error| ConfigError::Invalid(path.clone(), error);
        let at =
            |key: &str, problem: String| invalid(TomlError::Value { key: key.to_owned(), problem });
        let settings: Settings = toml_text::typed(table.clone()).map_err(invalid)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let theme = Theme::load(&settings.display.theme, folder)
            .map_err(|error| at("display.theme", error.to_string()))?;
        let dice = DiceArt::load(&settings.display.dice_file, folder)
            .map_err(|error| at("display.dice_file", error.to_string()))?;
        Ok(Self { path, table, settings, keymap, theme, dice })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn theme_names(&self) -> Vec<String> {
        Theme::names(self.path.parent().unwrap_or(Path::new("")))
    }

    /// Every setting in force.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The value of a dotted key such as `display.theme`.
    pub fn get(&self, key: &str) -> Option<&Value> {
        value_at(&self.table, key)
    }

    /// The settings with other values at some dotted keys.
    pub fn settings_with<'a>(
        &self,
        values: impl Iterator<Item = (&'a str, &'a Value)>,
    ) -> Result<Settings, TomlError> {
        let mut table = self.table.clone();
        for (key, new) in values {
            if let Some(value) = value_at_mut(&mut table, key) {
                value.clone_from(new);
            }
        }
        toml_text::typed(table)
    }

    /// The configuration after a change, if the change is allowed.
    pub fn changed(&self, change: &Change) -> Result<Self, ConfigError> {
        let mut table = self.table.clone();
        if let Some(value) = value_at_mut(&mut table, change.place.key) {
            *value = change.applied_to(value);
        }
        Self::new(self.path.clone(), table, self.keymap.clone())
    }
}

fn value_at<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    let mut names = key.split('.');
    let section = table.get(names.next()?)?;
    names.try_fold(section, |value, name| value.get(name))
}

fn value_at_mut<'a>(table: &'a mut Table, key: &str) -> Option<&'a mut Value> {
    let mut names = key.split('.');
    let section = table.get_mut(names.next()?)?;
    names.try_fold(section, |value, name| value.get_mut(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::Resources;
    use crate::rules::craps::HouseRules;
    use crate::rules::pig::Target;

    #[test]
    fn the_defaults_match_the_library() {
        let settings = Config::parse(PathBuf::new(), "").unwrap().settings;
        assert_eq!(settings.craps.house, HouseRules::default());
        assert_eq!(settings.pig.target, Target::default());
        assert_eq!(settings.othello.resources(), Resources::default());
    }
}
