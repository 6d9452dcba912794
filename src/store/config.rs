//! The defaults with the player's file over them, and changes to that file.

use std::io;
use std::path::{Path, PathBuf};

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use super::dice_art::DiceArt;
use super::files;
use super::settings::Settings;
use super::theme::Theme;
use crate::toml_text::{self, TomlError};

pub const DEFAULTS: &str = include_str!("../../config.toml");

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("{}: {}", files::shown(.0), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}: {}", files::shown(.0), .1)]
    Invalid(PathBuf, TomlError),
}

/// A new value for a dotted key such as `display.theme`.
#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub key: &'static str,
    pub value: Value,
}

#[derive(Debug, Clone)]
pub struct Config {
    path: PathBuf,
    table: Table,
    pub settings: Settings,
    pub theme: Theme,
    pub dice: DiceArt,
}

impl Config {
    /// Reads the player's file, which need not exist unless the player named it.
    pub fn load(path: PathBuf, must_exist: bool) -> Result<Self, ConfigError> {
        match files::read_settings(&path) {
            Ok(source) => Self::parse(path, &source),
            Err(error)
                if !must_exist
                    && matches!(
                        error.kind(),
                        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                    ) =>
            {
                Self::parse(path, "")
            }
            Err(error) => Err(ConfigError::Unreadable(path, error)),
        }
    }

    pub fn parse(path: PathBuf, source: &str) -> Result<Self, ConfigError> {
        match toml_text::over_defaults(DEFAULTS, source) {
            Ok(table) => Self::from_table(path, table),
            Err(error) => Err(ConfigError::Invalid(path, error)),
        }
    }

    fn from_table(path: PathBuf, table: Table) -> Result<Self, ConfigError> {
        let invalid = |error| ConfigError::Invalid(path.clone(), error);
        let at =
            |key: &str, problem: String| invalid(TomlError::Value { key: key.to_owned(), problem });
        let settings: Settings = toml_text::typed(table.clone()).map_err(invalid)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let theme = Theme::load(&settings.display.theme, folder)
            .map_err(|error| at("display.theme", error.to_string()))?;
        let dice = DiceArt::load(&settings.display.dice_file, folder)
            .map_err(|error| at("display.dice_file", error.to_string()))?;
        Ok(Self { path, table, settings, theme, dice })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn theme_names(&self) -> Vec<String> {
        Theme::names(self.path.parent().unwrap_or(Path::new("")))
    }

    /// Every setting in force.
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        let mut names = key.split('.');
        let section = self.table.get(names.next()?)?;
        names.try_fold(section, |value, name| value.get(name))
    }

    /// The configuration after a change, if the change is allowed.
    pub fn changed(&self, change: &Change) -> Result<Self, ConfigError> {
        let mut table = self.table.clone();
        let mut names = change.key.split('.');
        let section = names.next().and_then(|name| table.get_mut(name));
        if let Some(value) =
            section.and_then(|section| names.try_fold(section, |value, name| value.get_mut(name)))
        {
            *value = change.value.clone();
        }
        Self::from_table(self.path.clone(), table)
    }
}

/// Writes one change into the player's file as it is now, keeping everything else in it.
pub fn write_change(path: &Path, change: &Change) -> io::Result<()> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        other => other?,
    };
    let edited = edit(&crate::text::decode(&bytes), change)
        .ok_or_else(|| io::Error::other("it is no longer a valid config file"))?;
    files::replace(
        path,
        &if bytes.contains(&b'\r') { edited.replace('\n', "\r\n") } else { edited },
    )
}

fn edit(source: &str, change: &Change) -> Option<String> {
    let mut document: DocumentMut = source.parse().ok()?;
    // Comments in a file without keys would otherwise end up below the first section.
    let heading =
        if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    let (sections, name) = change.key.rsplit_once('.')?;
    let mut item = document.as_item_mut();
    for section in sections.split('.') {
        let mut new = toml_edit::Table::new();
        new.set_implicit(true);
        let new = if item.is_inline_table() {
            toml_edit::value(new.into_inline_table())
        } else {
            Item::Table(new)
        };
        item = item.as_table_like_mut()?.entry(section).or_insert(new);
    }
    let mut value: toml_edit::Value = change.value.to_string().parse().ok()?;
    let slot = item.as_table_like_mut()?.entry(name).or_insert(toml_edit::value(false));
    *value.decor_mut() = slot.as_value()?.decor().clone();
    *slot = Item::Value(value);
    let gap = if heading.is_empty() || heading.ends_with('\n') { "" } else { "\n" };
    Some(format!("{heading}{gap}{document}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::Resources;
    use crate::rules::craps::HouseRules;
    use crate::rules::pig::Target;
    use crate::store::keys::Action;

    #[test]
    fn the_defaults_bind_every_action_and_match_the_library() {
        let settings = Config::parse(PathBuf::new(), "").unwrap().settings;
        assert!(Action::ALL.iter().all(|&action| settings.keys.keys(action).next().is_some()));
        assert_eq!(settings.craps.house, HouseRules::default());
        assert_eq!(settings.pig.target, Target::default());
        assert_eq!(settings.othello.resources(), Resources::default());
    }

    #[test]
    fn an_edit_keeps_comments_and_layout() {
        let level = Change { key: "othello.level", value: 7.into() };
        let source = "# mine\n[othello]\n# why\nlevel = 2 # gentle\n";
        assert_eq!(edit(source, &level).unwrap(), source.replace('2', "7"));
        assert_eq!(edit("# mine", &level).unwrap(), "# mine\n[othello]\nlevel = 7\n");
        assert_eq!(edit("othello.level = 2\n", &level).unwrap(), "othello.level = 7\n");

        let place = Change { key: "craps.house.come_out.place", value: true.into() };
        for source in ["", "craps = { bankroll = 5 }", "[craps]\nhouse.minimum = 5"] {
            let config = Config::parse(PathBuf::new(), &edit(source, &place).unwrap()).unwrap();
            assert!(config.settings.craps.house.place_works, "{source}");
        }
    }
}
