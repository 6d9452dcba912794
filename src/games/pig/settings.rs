//! The `[pig]` section of the config file, and its rows on the Settings screen.

use std::num::NonZeroU16;

use serde::Deserialize;

use super::actions;
use super::ai::Strategy;
use super::play::{HOLD_AT_TWENTY, MOST_GAMES};
use crate::rules::pig::{Game, Refusal, Target, Variant};
use crate::session::Occupant;
use crate::store::keys::DefaultKeys;
use crate::store::setting::{Edit, Setting, SettingRow, SettingValue};
use crate::store::settings::{GameSettings, Settings};
use crate::support::name::Name;
use crate::support::toml_text::{Bounded, by_name};

#[derive(Debug, Clone, Deserialize)]
pub struct PigSettings {
    #[serde(deserialize_with = "by_name")]
    pub target: Target,
    #[serde(deserialize_with = "seats")]
    pub players: Vec<Occupant<Strategy>>,
    /// The people who play, if they are not the first of `players.names`.
    pub names: Vec<Name>,
    pub coach: bool,
    pub variant: Variant,
    games: Bounded<1, { MOST_GAMES as u16 }>,
}

impl PigSettings {
    pub fn of(settings: &Settings) -> &Self {
        settings.of()
    }

    pub const fn games(&self) -> u8 {
        self.games.get() as u8
    }
}

impl GameSettings for PigSettings {
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const KEYS: &'static [DefaultKeys] = actions::KEYS;
}

fn seats<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Occupant<Strategy>>, D::Error> {
    use serde::de::Error;
    let names = Vec::<String>::deserialize(deserializer)?;
    if !Game::PLAYERS.contains(&names.len()) {
        return Err(Error::custom(Refusal::PlayerCount));
    }
    names.iter().map(|name| name.parse().map_err(Error::custom)).collect()
}

impl SettingValue for Target {
    fn to_toml(&self) -> toml::Value {
        i64::from(self.points()).into()
    }
}

impl SettingValue for Variant {}

pub const TARGET: Setting<Target> = Setting::new("pig.target", |all| PigSettings::of(all).target);
pub const PLAYERS: Setting<Vec<Occupant<Strategy>>> =
    Setting::new("pig.players", |all| PigSettings::of(all).players.clone());
pub const NAMES: Setting<Vec<Name>> =
    Setting::new("pig.names", |all| PigSettings::of(all).names.clone());
pub const VARIANT: Setting<Variant> =
    Setting::new("pig.variant", |all| PigSettings::of(all).variant);
pub const GAMES: Setting<u8> = Setting::new("pig.games", |all| PigSettings::of(all).games());
const COACH: Setting<bool> = Setting::new("pig.coach", |all| PigSettings::of(all).coach);

pub fn rows(settings: &Settings) -> Vec<SettingRow> {
    let targets = [10, 25, 50, 75, 100, 150, 200, 300, 500];
    let targets: Vec<Target> = targets.into_iter().flat_map(Target::new).collect();
    let lengths = [1, 2, 3, 4, 5, 7, 9, MOST_GAMES];
    vec![
        opponent_row(&PigSettings::of(settings).players),
        TARGET.row(settings, "Pig: target", &targets, "The score that wins by default."),
        VARIANT.row(settings, "Pig: game", Variant::ALL, "Which game of the Pig family."),
        GAMES.row(settings, "Pig: match length", &lengths, "The games in a match."),
        COACH.switch(
            settings,
            "Pig: coach",
            "Starts each game with the chances of rolling and holding shown.",
        ),
    ]
}

/// It is about the last of the players.
fn opponent_row(players: &[Occupant<Strategy>]) -> SettingRow {
    const OPPONENTS: [Strategy; 6] = [
        Strategy::Hunch,
        Strategy::Daredevil,
        HOLD_AT_TWENTY,
        Strategy::HoldAt(NonZeroU16::MIN.saturating_add(24)),
        Strategy::KeepPace,
        Strategy::Optimal,
    ];
    let last = players.len() - 1;
    let choices = OPPONENTS.map(Occupant::Computer);
    SettingRow {
        key: PLAYERS.key,
        label: "Pig: opponent",
        about: "The computer player by default.",
        value: players[last].shown(),
        edit: Edit::among(&choices, &players[last], |opponent| PLAYERS.item_to(last, opponent)),
    }
}
