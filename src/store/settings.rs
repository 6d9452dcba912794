//! The settings as types. `config.toml` holds their defaults and says what each one does.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::keys::Keymap;
use crate::ai::othello::{Level, Resources};
use crate::ai::pig::{ParseStrategyError, Strategy};
use crate::rules::craps::HouseRules;
use crate::rules::money::Money;
use crate::rules::pig::{self, Target};
use crate::text;
use crate::toml_text::{self, Bounded, by_name, named_choices};

#[derive(Debug, Clone, Deserialize)]
pub struct Settings {
    pub display: Display,
    pub players: Players,
    pub othello: Othello,
    pub pig: Pig,
    pub craps: Craps,
    pub keys: Keymap,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Display {
    pub theme: String,
    pub ascii: Ascii,
    pub animation: Animation,
    pub mouse: bool,
    pub dice_file: String,
}

named_choices! {
    pub enum Ascii { Auto = "auto", On = "true", Off = "false" }
}

named_choices! {
    pub enum Animation { None = "none", Fast = "fast", Normal = "normal", Slow = "slow" }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Players {
    pub names: Vec<Name>,
}

impl Players {
    /// The name of the first, second or a later person at the keyboard.
    pub fn name(&self, person: usize) -> Name {
        self.names.get(person).cloned().unwrap_or_else(|| Name(format!("Player {}", person + 1)))
    }
}

/// A player's name: one short line that is not empty and holds no control characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl<T: AsRef<str>> From<T> for Name {
    fn from(typed: T) -> Self {
        const LONGEST: usize = 100;
        let name: String = text::printable(typed.as_ref()).graphemes(true).take(LONGEST).collect();
        Self(if name.is_empty() { "Player".to_owned() } else { name })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

named_choices! {
    pub enum Seat { Human = "human", Computer = "computer" }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Othello {
    pub black: Seat,
    pub white: Seat,
    #[serde(deserialize_with = "by_name")]
    pub level: Level,
    pub legal_moves: bool,
    pub flip_preview: bool,
    pub coach: bool,
    table_megabytes: Bounded<1, { Resources::MOST_MEGABYTES as u16 }>,
    threads: Bounded<0, { Resources::MOST_THREADS as u16 }>,
}

impl Othello {
    pub fn resources(&self) -> Resources {
        let threads = NonZeroUsize::new(self.threads.get().into())
            .unwrap_or_else(|| Resources::default().threads);
        Resources { table_megabytes: self.table_megabytes.get().into(), threads }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Pig {
    #[serde(deserialize_with = "by_name")]
    pub target: Target,
    #[serde(deserialize_with = "pig_seats")]
    pub players: Vec<PigSeat>,
    pub coach: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PigSeat {
    Human,
    Computer(Strategy),
}

impl fmt::Display for PigSeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => Seat::Human.fmt(f),
            Self::Computer(strategy) => strategy.fmt(f),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}, or else human")]
pub struct NotAPigSeat(#[from] ParseStrategyError);

impl FromStr for PigSeat {
    type Err = NotAPigSeat;

    fn from_str(name: &str) -> Result<Self, NotAPigSeat> {
        Ok(if name.parse() == Ok(Seat::Human) {
            Self::Human
        } else {
            Self::Computer(name.parse()?)
        })
    }
}

fn pig_seats<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<PigSeat>, D::Error> {
    use serde::de::Error;
    let names = Vec::<String>::deserialize(deserializer)?;
    if !pig::Game::PLAYERS.contains(&names.len()) {
        return Err(Error::custom(pig::Refusal::PlayerCount));
    }
    names.iter().map(|name| name.parse().map_err(Error::custom)).collect()
}

named_choices! {
    pub enum CrapsGame { Classic = "classic", Casino = "casino" }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Craps {
    pub game: CrapsGame,
    #[serde(with = "toml_text::money")]
    pub bankroll: Money,
    #[serde(with = "super::house")]
    pub house: HouseRules,
}
