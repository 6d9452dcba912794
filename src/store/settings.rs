//! The settings as types. `config.toml` shows their defaults and says what each one does.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Table;

use super::keys::DefaultKeys;
use super::listen::Listen;
use crate::support::name::{Name, StandIn};
use crate::support::toml_text::{self, TomlError, by_name, named_choices};

/// The most people that sit at one keyboard.
const MOST_PEOPLE: usize = 6;

/// A game's section of the config file.
pub trait GameSettings: DeserializeOwned + Send + Sync + 'static {
    /// What stands under the game's name, as TOML.
    const DEFAULTS: &'static str;

    const KEYS: &'static [DefaultKeys];
}

type AnySettings = Arc<dyn Any + Send + Sync>;

/// A game's [`GameSettings`], whatever their type.
#[derive(Debug, Clone, Copy)]
pub struct Section {
    pub name: &'static str,
    pub defaults: &'static str,
    pub keys: &'static [DefaultKeys],
    read: fn(&Table, &str) -> Result<AnySettings, TomlError>,
}

impl Section {
    pub const fn of<S: GameSettings>(name: &'static str) -> Self {
        let read = |table: &Table, name: &str| {
            Ok(Arc::new(toml_text::section::<S>(table, name)?) as AnySettings)
        };
        Self { name, defaults: S::DEFAULTS, keys: S::KEYS, read }
    }
}

#[derive(Debug, Clone)]
pub struct Settings {
    pub display: Display,
    pub players: Players,
    pub hosting: Hosting,
    games: Vec<AnySettings>,
}

impl Settings {
    pub(super) fn read(table: &Table, games: &[Section]) -> Result<Self, TomlError> {
        Ok(Self {
            display: toml_text::section(table, "display")?,
            players: toml_text::section(table, "players")?,
            hosting: toml_text::section(table, "hosting")?,
            games: games
                .iter()
                .map(|game| (game.read)(table, game.name))
                .collect::<Result<_, _>>()?,
        })
    }

    /// # Panics
    /// For a game that is not in the list of games.
    #[expect(clippy::expect_used, reason = "no input decides which games there are")]
    pub fn of<S: GameSettings>(&self) -> &S {
        self.games.iter().find_map(|game| game.downcast_ref()).expect("the game is not listed")
    }

    pub fn replace<S: GameSettings>(&mut self, section: S) {
        if let Some(game) = self.games.iter_mut().find(|game| game.is::<S>()) {
            *game = Arc::new(section);
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Hosting {
    #[serde(deserialize_with = "by_name")]
    pub listen: Listen,
    pub bell: bool,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Display {
    pub plain: bool,
    pub theme: String,
    pub ascii: Ascii,
    pub graphics: GraphicsChoice,
    pub animation: Animation,
    pub mouse: bool,
    pub ascii_dice: bool,
    pub dice_file: String,
}

named_choices! {
    pub enum Ascii { Auto = "auto", On = "true", Off = "false" }
}

named_choices! {
    pub enum GraphicsChoice { Auto = "auto", Off = "off", Kitty = "kitty", Iterm2 = "iterm2", Sixel = "sixel" }
}

named_choices! {
    pub enum Animation { None = "none", Fast = "fast", Normal = "normal", Slow = "slow" }
}

impl Animation {
    /// How long something lasts that takes `length` at normal speed.
    pub fn scale(self, length: Duration) -> Duration {
        match self {
            Self::None => Duration::ZERO,
            Self::Fast => length / 2,
            Self::Normal => length,
            Self::Slow => length * 2,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Players {
    /// A second person of one name has a number.
    #[serde(deserialize_with = "distinct_names")]
    pub names: Vec<Name>,
    /// More people to pick from.
    pub known: Vec<Name>,
}

fn distinct_names<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Name>, D::Error> {
    let mut names = Vec::<Name>::deserialize(deserializer)?;
    // Comparing all of a long list would take a while.
    for seat in 1..names.len().min(MOST_PEOPLE) {
        names[seat] = names[seat].distinct_from(&names[..seat]);
    }
    Ok(names)
}

impl Players {
    /// The name of the first, second or a later person at the keyboard.
    pub fn name(&self, person: usize) -> Name {
        self.names.get(person).cloned().unwrap_or_else(|| {
            let stand_ins = (self.names.len() + 1..).map(StandIn::Player).map(Name::unnamed);
            let mut unused =
                stand_ins.filter(|name| !self.names.iter().any(|own| own.is_same_as(name)));
            unused.nth(person - self.names.len()).unwrap_or_default()
        })
    }

    /// The people at the keyboard, with those who were chosen for one game first.
    pub fn chosen_first(&self, chosen: &[Name]) -> Self {
        // Somebody who was chosen without a name may have been given one since.
        let is_current = |name: &&Name| {
            name.is_given() || (0..MOST_PEOPLE).any(|person| self.name(person) == **name)
        };
        let mut names: Vec<Name> = Vec::new();
        for name in chosen.iter().filter(is_current).take(MOST_PEOPLE) {
            names.push(name.distinct_from(&names));
        }
        let is_other = |name: &&Name| !names.iter().any(|first| first.is_same_as(name));
        let others: Vec<Name> = self.names.iter().filter(is_other).cloned().collect();
        Self { names: [names, others].concat(), known: self.known.clone() }
    }

    /// What the first person is called at a hosted table, where "You" would mislead the others.
    pub fn host_name(&self) -> Name {
        let own = self.name(0);
        if own.is_given() { own } else { Name::unnamed(StandIn::Host) }
    }
}
