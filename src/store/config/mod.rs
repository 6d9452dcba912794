//! The defaults with the player's file over them.

mod edit;

use std::io;
use std::path::{Path, PathBuf};

pub use edit::{Change, write_change};
use toml::{Table, Value};

use super::dice_art::DiceArt;
use super::files;
use super::keys::{Actions, Keymap};
use super::settings::{Section, Settings};
use super::theme::Theme;
use crate::support::toml_text::{self, TomlError};

const COMMON_DEFAULTS: &str = include_str!("defaults.toml");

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
    games: Vec<Section>,
    table: Table,
    pub settings: Settings,
    pub keymap: Keymap,
    pub theme: Theme,
    pub dice: DiceArt,
}

impl Config {
    /// Reads the file that the player named, which must exist.
    pub fn load_named(path: PathBuf, games: &[Section]) -> Result<Self, ConfigError> {
        match files::read_named(&path, files::MOST_SETTINGS_BYTES)
            .and_then(|bytes| files::text_of(&bytes))
        {
            Ok(source) => Self::parse(path, &source, games),
            Err(error) => Err(ConfigError::Unreadable(path, error)),
        }
    }

    /// Reads the file in its usual place, if there is one.
    pub fn load_usual(path: PathBuf, games: &[Section]) -> Result<Self, ConfigError> {
        match files::read_settings(&path) {
            Ok(source) => Self::parse(path, &source, games),
            Err(error) if files::is_absent(&error) => Self::parse(path, "", games),
            Err(error) => Err(ConfigError::Unreadable(path, error)),
        }
    }

    pub fn parse(path: PathBuf, source: &str, games: &[Section]) -> Result<Self, ConfigError> {
        let invalid = |error| ConfigError::Invalid(path.clone(), error);
        let actions = Actions::new(games.iter().map(|game| game.keys));
        let mut own = toml_text::table(source).map_err(invalid)?;
        if let Some(Value::Table(keys)) = own.get_mut("keys") {
            actions.follow(keys);
        }
        let table =
            defaults(games, &actions).and_then(|defaults| toml_text::overlaid(defaults, own));
        let table = table.map_err(invalid)?;
        let keymap = Keymap::new(&table, &actions).map_err(invalid)?;
        Self::new(path, table, keymap, games)
    }

    /// The defaults of the same games, as a guest has them.
    pub fn defaults(&self) -> Result<Self, ConfigError> {
        Self::parse(PathBuf::new(), "", &self.games)
    }

    fn new(
        path: PathBuf,
        table: Table,
        keymap: Keymap,
        games: &[Section],
    ) -> Result<Self, ConfigError> {
        let invalid = |error| ConfigError::Invalid(path.clone(), error);
        let at =
            |key: &str, problem: String| invalid(TomlError::Value { key: key.to_owned(), problem });
        let settings = Settings::read(&table, games).map_err(invalid)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let theme = Theme::load(&settings.display.theme, folder)
            .map_err(|error| at("display.theme", error.to_string()))?;
        let dice = DiceArt::load(&settings.display.dice_file, folder)
            .map_err(|error| at("display.dice_file", error.to_string()))?;
        Ok(Self { path, games: games.to_vec(), table, settings, keymap, theme, dice })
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
        Settings::read(&table, &self.games)
    }

    /// The configuration after a change, if the change is allowed. It reads the theme and the dice again.
    pub fn changed(&self, change: &Change) -> Result<Self, ConfigError> {
        let mut table = self.table.clone();
        if let Some(value) = value_at_mut(&mut table, change.place.key) {
            *value = change.applied_to(value);
        }
        Self::new(self.path.clone(), table, self.keymap.clone(), &self.games)
    }
}

fn defaults(games: &[Section], actions: &Actions) -> Result<Table, TomlError> {
    let mut table = toml_text::table(COMMON_DEFAULTS)?;
    let hosting = table.remove_entry("hosting");
    for game in games {
        table.insert(game.name.to_owned(), toml_text::table(game.defaults)?.into());
    }
    table.extend(hosting);
    table.insert("keys".to_owned(), actions.defaults().into());
    Ok(table)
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
