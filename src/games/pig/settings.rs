//! The `[pig]` section of the config file, and its rows on the Settings screen.

use std::num::NonZeroU16;
use std::sync::Arc;

use serde::Deserialize;

use super::ai::{ParseStrategyError, Rule, RuleError, Strategy};
use super::play::{HOLD_AT_TWENTY, MOST_GAMES};
use super::{actions, occupant};
use crate::rules::pig::{Game, Points, Refusal, Target, Variant};
use crate::session::{Occupant, SeatId};
use crate::store::config::Change;
use crate::store::keys::DefaultKeys;
use crate::store::setting::{Edit, Setting, SettingRow, SettingValue};
use crate::store::settings::{GameSettings, Settings};
use crate::support::name::Name;
use crate::support::toml_text::{Bounded, by_name};

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Written")]
pub struct PigSettings {
    pub target: Target,
    pub players: Vec<Occupant<Strategy>>,
    /// The people who play, if they are not the first of `players.names`.
    pub names: Vec<Name>,
    pub coach: bool,
    /// None if the coach helps everybody.
    pub coach_seat: Option<SeatId>,
    pub variant: Variant,
    pub games: u8,
    /// By seat.
    pub head_start: Vec<Points>,
    pub real_dice: bool,
    pub rules: Vec<Arc<Rule>>,
}

/// The players may be named after the rules, so they are read last.
#[derive(Deserialize)]
struct Written {
    #[serde(deserialize_with = "by_name")]
    target: Target,
    players: WrittenPlayers,
    names: Vec<Name>,
    coach: bool,
    coach_seat: Bounded<0, 6>,
    variant: Variant,
    games: Bounded<1, { MOST_GAMES as u16 }>,
    head_start: Vec<Bounded<0, 499>>,
    real_dice: bool,
    rules: WrittenRules,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
struct WrittenPlayers(Vec<String>);

impl TryFrom<Vec<String>> for WrittenPlayers {
    type Error = Refusal;

    fn try_from(players: Vec<String>) -> Result<Self, Refusal> {
        if Game::PLAYERS.contains(&players.len()) {
            Ok(Self(players))
        } else {
            Err(Refusal::PlayerCount)
        }
    }
}

#[derive(Deserialize)]
struct WrittenRule(#[serde(deserialize_with = "by_name")] Rule);

#[derive(Deserialize)]
#[serde(try_from = "Vec<WrittenRule>")]
struct WrittenRules(Vec<Arc<Rule>>);

impl TryFrom<Vec<WrittenRule>> for WrittenRules {
    type Error = RuleError;

    fn try_from(written: Vec<WrittenRule>) -> Result<Self, RuleError> {
        let mut rules: Vec<Arc<Rule>> = Vec::new();
        for WrittenRule(rule) in written {
            if rules.iter().any(|other| other.is_named(rule.name())) {
                return Err(RuleError::NameTaken(rule.name().to_owned()));
            }
            rules.push(Arc::new(rule));
        }
        Ok(Self(rules))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("players: {0}, or else human")]
struct UnknownPlayer(#[from] ParseStrategyError);

impl TryFrom<Written> for PigSettings {
    type Error = UnknownPlayer;

    fn try_from(written: Written) -> Result<Self, UnknownPlayer> {
        let WrittenRules(rules) = written.rules;
        let player = |typed: &String| match typed.parse::<Occupant<Strategy>>() {
            Ok(Occupant::Person) => Ok(Occupant::Person),
            _ => Strategy::among(&rules, typed).map(Occupant::Computer),
        };
        Ok(Self {
            target: written.target,
            players: written.players.0.iter().map(player).collect::<Result<_, _>>()?,
            names: written.names,
            coach: written.coach,
            coach_seat: usize::from(written.coach_seat.get()).checked_sub(1).map(SeatId),
            variant: written.variant,
            games: written.games.get() as u8,
            head_start: written.head_start.into_iter().map(Bounded::get).collect(),
            real_dice: written.real_dice,
            rules,
        })
    }
}

impl PigSettings {
    pub fn of(settings: &Settings) -> &Self {
        settings.of()
    }
}

impl GameSettings for PigSettings {
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const KEYS: &'static [DefaultKeys] = actions::KEYS;
}

impl SettingValue for Target {
    fn to_toml(&self) -> toml::Value {
        i64::from(self.points()).into()
    }
}

impl SettingValue for Variant {}

pub const TARGET: Setting<Target> = Setting::new("pig.target", |all| PigSettings::of(all).target);
const PLAYERS: Setting<Vec<Occupant<Strategy>>> =
    Setting::new("pig.players", |all| PigSettings::of(all).players.clone());
pub const NAMES: Setting<Vec<Name>> =
    Setting::new("pig.names", |all| PigSettings::of(all).names.clone());
pub const VARIANT: Setting<Variant> =
    Setting::new("pig.variant", |all| PigSettings::of(all).variant);
pub const GAMES: Setting<u8> = Setting::new("pig.games", |all| PigSettings::of(all).games);
pub const COACH: Setting<bool> = Setting::new("pig.coach", |all| PigSettings::of(all).coach);
pub const HEAD_START: Setting<Vec<Points>> =
    Setting::new("pig.head_start", |all| PigSettings::of(all).head_start.clone());
pub const REAL_DICE: Setting<bool> =
    Setting::new("pig.real_dice", |all| PigSettings::of(all).real_dice);
pub const RULES: Setting<Vec<Arc<Rule>>> =
    Setting::new("pig.rules", |all| PigSettings::of(all).rules.clone());

impl SettingValue for Arc<Rule> {}

pub fn players_to(players: &[Occupant<Strategy>]) -> Change {
    Change::new(PLAYERS.key, None, players.iter().map(occupant::in_full).collect::<Vec<_>>().into())
}

pub fn coach_seat_to(seat: Option<SeatId>) -> Change {
    Change::new("pig.coach_seat", None, seat.map_or(0, |seat| seat.0 as i64 + 1).into())
}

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
        edit: Edit::among(&choices, |opponent| PLAYERS.item_to(last, opponent)),
    }
}
