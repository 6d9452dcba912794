//! The settings as types. `config.toml` holds their defaults and says what each one does.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde::Deserialize;

use crate::ai::othello::{Level, Resources};
use crate::ai::pig::Strategy;
use crate::games::craps::play::{CrapsGame, CrapsTable, MOST_SEATS};
use crate::games::othello::play::{Start, Terms, TimeControl};
use crate::games::pig::play::MOST_GAMES;
use crate::rules::craps::HouseRules;
use crate::rules::money::Money;
use crate::rules::othello::{ByColor, Color};
use crate::rules::pig::{self, Target, Variant};
use crate::session::party::Listen;
use crate::session::{Name, Occupant, Seat};
use crate::support::toml_text::{self, Bounded, by_name, named_choices};

#[derive(Debug, Clone, Deserialize)]
pub struct Settings {
    pub display: Display,
    pub players: Players,
    pub othello: Othello,
    pub pig: Pig,
    pub craps: Craps,
    pub hosting: Hosting,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Hosting {
    #[serde(deserialize_with = "by_name")]
    pub listen: Listen,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Display {
    pub theme: String,
    pub ascii: Ascii,
    pub animation: Animation,
    pub mouse: bool,
    pub ascii_dice: bool,
    pub dice_file: String,
}

named_choices! {
    pub enum Ascii { Auto = "auto", On = "true", Off = "false" }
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
    // No table seats more, and comparing all of a long list would take a while.
    for seat in 1..names.len().min(MOST_SEATS) {
        names[seat] = names[seat].distinct_from(&names[..seat]);
    }
    Ok(names)
}

impl Players {
    /// The name of the first, second or a later person at the keyboard.
    pub fn name(&self, person: usize) -> Name {
        self.names.get(person).cloned().unwrap_or_else(|| {
            let mut unused = (self.names.len()..)
                .map(Self::stand_in)
                .filter(|name| !self.names.iter().any(|own| own.is_same_as(name)));
            unused.nth(person - self.names.len()).unwrap_or_default()
        })
    }

    /// What a person without a name is called, counting from 0.
    pub fn stand_in(person: usize) -> Name {
        format!("Player {}", person + 1).into()
    }

    pub fn is_stand_in(name: &Name) -> bool {
        name.as_str().strip_prefix("Player ").is_some_and(|number| number.parse::<u8>().is_ok())
    }

    /// The seats of an Othello game, with people in the order of their names.
    pub fn othello_seats(&self, sides: ByColor<Who>, level: Level) -> ByColor<Seat<Level>> {
        ByColor::from_fn(|color| match sides[color] {
            Who::Human => {
                let is_second = color == Color::White && sides.black == Who::Human;
                Seat::person(self.name(is_second.into()))
            }
            Who::Computer => Seat::computer(level.name().into(), level),
        })
    }
}

named_choices! {
    /// Who plays a side at Othello, where one level serves both.
    pub enum Who { Human = "human", Computer = "computer" }
}

impl Who {
    pub const fn of(seat: &Seat<Level>) -> Self {
        if seat.is_person() { Self::Human } else { Self::Computer }
    }

    pub const fn at(self, level: Level) -> Occupant<Level> {
        match self {
            Self::Human => Occupant::Person,
            Self::Computer => Occupant::Computer(level),
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Othello {
    pub black: Who,
    pub white: Who,
    #[serde(deserialize_with = "by_name")]
    pub level: Level,
    #[serde(deserialize_with = "by_name")]
    pub clock: TimeControl,
    #[serde(deserialize_with = "by_name")]
    pub start: Start,
    pub legal_moves: bool,
    pub flip_preview: bool,
    pub coach: bool,
    table_megabytes: Bounded<1, { Resources::MOST_MEGABYTES as u16 }>,
    threads: Bounded<0, { Resources::MOST_THREADS as u16 }>,
}

impl Othello {
    pub const fn sides(&self) -> ByColor<Who> {
        ByColor { black: self.black, white: self.white }
    }

    pub const fn terms(&self) -> Terms {
        Terms { start: self.start, clock: self.clock }
    }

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
    pub players: Vec<Occupant<Strategy>>,
    pub coach: bool,
    pub variant: Variant,
    games: Bounded<1, { MOST_GAMES as u16 }>,
}

impl Pig {
    pub const fn games(&self) -> u8 {
        self.games.get() as u8
    }
}

fn pig_seats<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Occupant<Strategy>>, D::Error> {
    use serde::de::Error;
    let names = Vec::<String>::deserialize(deserializer)?;
    if !pig::Game::PLAYERS.contains(&names.len()) {
        return Err(Error::custom(pig::Refusal::PlayerCount));
    }
    names.iter().map(|name| name.parse().map_err(Error::custom)).collect()
}

#[derive(Debug, Clone, Deserialize)]
pub struct Craps {
    pub game: CrapsGame,
    #[serde(with = "toml_text::money")]
    pub bankroll: Money,
    pub table: CrapsTable,
    #[serde(deserialize_with = "craps_players")]
    pub players: Vec<Occupant<StrategyName>>,
    pub coach: bool,
    #[serde(with = "crate::games::craps::script::house")]
    pub house: HouseRules,
}

impl Craps {
    /// The rules of the casino table that is chosen.
    pub fn rules(&self) -> HouseRules {
        self.table.rules(&self.house)
    }
}

/// A strategy that a setting names. Its file is looked for only when it takes a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StrategyName(pub String);

impl std::str::FromStr for StrategyName {
    type Err = std::convert::Infallible;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Ok(Self(crate::support::text::printable(typed)))
    }
}

impl std::fmt::Display for StrategyName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.0)
    }
}

fn craps_players<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Occupant<StrategyName>>, D::Error> {
    let names = Vec::<String>::deserialize(deserializer)?;
    if !(1..=MOST_SEATS).contains(&names.len()) {
        return Err(serde::de::Error::custom(format!(
            "a table has 1 to {MOST_SEATS} seats, not {}",
            names.len()
        )));
    }
    names.iter().map(|name| name.parse().map_err(serde::de::Error::custom)).collect()
}
