//! The settings under `[craps]`, and their rows on the Settings screen.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use toml::Value;

use super::actions;
use super::play::{CrapsGame, CrapsTable, MOST_SEATS};
use super::script::house::{Moment, Odds};
use crate::rules::craps::{HouseRules, OddsLimit, Variant};
use crate::rules::money::Money;
use crate::session::Occupant;
use crate::store::keys::DefaultKeys;
use crate::store::setting::{Setting, SettingRow, SettingValue};
use crate::store::settings::{GameSettings, Settings};
use crate::support::name::Name;
use crate::support::text;

#[derive(Debug, Clone, Deserialize)]
pub struct CrapsSettings {
    pub game: CrapsGame,
    #[serde(with = "super::dollars")]
    pub bankroll: Money,
    pub table: CrapsTable,
    #[serde(deserialize_with = "seats")]
    pub players: Vec<Occupant<StrategyName>>,
    /// The people at the casino table, if they are not the first of `players.names`.
    pub names: Vec<Name>,
    pub coach: bool,
    pub real_dice: bool,
    #[serde(with = "super::script::house")]
    pub house: HouseRules,
}

impl GameSettings for CrapsSettings {
    const DEFAULTS: &'static str = include_str!("defaults.toml");

    const KEYS: &'static [DefaultKeys] = actions::KEYS;
}

impl CrapsSettings {
    /// The rules of the casino table that is chosen.
    pub fn rules(&self) -> HouseRules {
        self.table.rules(&self.house)
    }
}

/// A strategy that a setting names. Its file is looked for only when it takes a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StrategyName(pub String);

impl FromStr for StrategyName {
    type Err = std::convert::Infallible;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        Ok(Self(text::printable(typed)))
    }
}

impl fmt::Display for StrategyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

fn seats<'de, D: serde::Deserializer<'de>>(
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

impl SettingValue for CrapsGame {}
impl SettingValue for CrapsTable {}
impl SettingValue for Variant {}
impl SettingValue for Odds {}
impl SettingValue for Moment {}

impl SettingValue for Money {
    fn to_toml(&self) -> Value {
        if self.cents() % 100 == 0 { (self.cents() / 100).into() } else { self.plain().into() }
    }

    fn shown(&self) -> String {
        self.plain()
    }
}

fn craps(all: &Settings) -> &CrapsSettings {
    all.of()
}

pub const GAME: Setting<CrapsGame> = Setting::new("craps.game", |all| craps(all).game);
pub const BANKROLL: Setting<Money> = Setting::new("craps.bankroll", |all| craps(all).bankroll);
pub const TABLE: Setting<CrapsTable> = Setting::new("craps.table", |all| craps(all).table);
pub const PLAYERS: Setting<Vec<Occupant<StrategyName>>> =
    Setting::new("craps.players", |all| craps(all).players.clone());
pub const NAMES: Setting<Vec<Name>> = Setting::new("craps.names", |all| craps(all).names.clone());
pub const COACH: Setting<bool> = Setting::new("craps.coach", |all| craps(all).coach);
pub const REAL_DICE: Setting<bool> = Setting::new("craps.real_dice", |all| craps(all).real_dice);

const VARIANT: Setting<Variant> =
    Setting::new("craps.house.variant", |all| craps(all).house.variant);
const ODDS: Setting<Odds> = Setting::new("craps.house.odds", |all| Odds(craps(all).house.odds));
const LAY_ODDS: Setting<u8> = Setting::new("craps.house.lay_odds", |all| craps(all).house.lay_odds);
const FIELD_TWO: Setting<u8> =
    Setting::new("craps.house.field_two", |all| craps(all).house.field_two);
const FIELD_TWELVE: Setting<u8> =
    Setting::new("craps.house.field_twelve", |all| craps(all).house.field_twelve);
const COMMISSION: Setting<Moment> =
    Setting::new("craps.house.commission", |all| craps(all).house.commission.into());
const COMMISSION_PERCENT: Setting<u8> =
    Setting::new("craps.house.commission_percent", |all| craps(all).house.commission_percent);
const MINIMUM: Setting<Money> = Setting::new("craps.house.minimum", |all| craps(all).house.minimum);
const MAXIMUM: Setting<Money> = Setting::new("craps.house.maximum", |all| craps(all).house.maximum);
const WHOLE_DOLLARS: Setting<bool> =
    Setting::new("craps.house.whole_dollars", |all| craps(all).house.whole_dollars);
const DOLLAR_CENTRE_BETS: Setting<bool> =
    Setting::new("craps.house.dollar_centre_bets", |all| craps(all).house.dollar_centre_bets);
const WINNERS_STAY_UP: Setting<bool> =
    Setting::new("craps.house.winners_stay_up", |all| craps(all).house.winners_stay_up);
const ALL_PAYS: Setting<u16> =
    Setting::new("craps.house.all_pays", |all| craps(all).house.all_pays);
const TALL_PAYS: Setting<u16> =
    Setting::new("craps.house.tall_pays", |all| craps(all).house.tall_pays);
const SMALL_PAYS: Setting<u16> =
    Setting::new("craps.house.small_pays", |all| craps(all).house.small_pays);
const PLACE_WORKS: Setting<bool> =
    Setting::new("craps.house.come_out.place", |all| craps(all).house.place_works);
const BUY_WORKS: Setting<bool> =
    Setting::new("craps.house.come_out.buy", |all| craps(all).house.buy_works);
const LAY_WORKS: Setting<bool> =
    Setting::new("craps.house.come_out.lay", |all| craps(all).house.lay_works);
const HARDWAYS_WORK: Setting<bool> =
    Setting::new("craps.house.come_out.hardways", |all| craps(all).house.hardways_work);
const COME_ODDS_WORK: Setting<bool> =
    Setting::new("craps.house.come_out.come_odds", |all| craps(all).house.come_odds_work);
const DONT_COME_ODDS_WORK: Setting<bool> =
    Setting::new("craps.house.come_out.dont_come_odds", |all| craps(all).house.dont_come_odds_work);

pub fn rows(settings: &Settings) -> Vec<SettingRow> {
    let mut rows = vec![
        GAME.row(
            settings,
            "Craps: game",
            CrapsGame::ALL,
            "The game that \"arcade craps\" opens. The menu has a row for each.",
        ),
        BANKROLL.row(
            settings,
            "Bankroll ($)",
            &[100, 200, 500, 1000, 5000, 10_000].map(Money::from_dollars),
            "The play money that you are offered.",
        ),
        TABLE.row(
            settings,
            "Craps: table",
            CrapsTable::ALL,
            "The house table follows the rules below; the others have a casino's.",
        ),
        COACH.switch(
            settings,
            "Craps: coach",
            "Start with what your bets cost, and what each total would pay, in view.",
        ),
    ];
    rows.extend(house_rows(settings));
    rows.extend(side_bet_rows(settings));
    rows.extend(come_out_rows(settings));
    rows
}

fn house_rows(settings: &Settings) -> Vec<SettingRow> {
    use OddsLimit::{ThreeFourFive, Times};
    let odds =
        [Times(0), Times(1), Times(2), ThreeFourFive, Times(5), Times(10), Times(20), Times(100)];
    vec![
        VARIANT.row(
            settings,
            "Variant",
            Variant::ALL,
            "In crapless craps 2, 3, 11 and 12 are points too, and there is no don't side.",
        ),
        ODDS.row(
            settings,
            "Odds limit",
            &odds.map(Odds),
            "House rules apply to new games; a game in progress keeps its own.",
        ),
        LAY_ODDS.row(
            settings,
            "Lay odds limit (x)",
            &[0, 2, 4, 6, 10, 20, 40, 200],
            "The most odds behind a don't bet, as a multiple of it.",
        ),
        FIELD_TWO.row(
            settings,
            "Field pays on 2",
            &[1, 2, 3],
            "To 1. Double on 2 and triple on 12 gives an edge of 2.78%.",
        ),
        FIELD_TWELVE.row(
            settings,
            "Field pays on 12",
            &[1, 2, 3],
            "To 1. Double on both 2 and 12 gives an edge of 5.56%.",
        ),
        COMMISSION.row(
            settings,
            "Commission",
            Moment::ALL,
            "When buy and lay bets pay it. On a win only is the better deal.",
        ),
        COMMISSION_PERCENT.row(
            settings,
            "Commission (%)",
            &[0, 1, 2, 3, 4, 5],
            "Of a buy's stake or a lay's win.",
        ),
        MINIMUM.row(
            settings,
            "Table minimum ($)",
            &[1, 5, 10, 15, 25, 100].map(Money::from_dollars),
            "The smallest bet, odds apart.",
        ),
        MAXIMUM.row(
            settings,
            "Table maximum ($)",
            &[500, 1000, 5000, 10_000, 100_000].map(Money::from_dollars),
            "The largest bet, odds apart.",
        ),
        WHOLE_DOLLARS.switch(
            settings,
            "Whole dollars",
            "Take only whole dollars, and round payouts down to the dollar.",
        ),
        DOLLAR_CENTRE_BETS.switch(
            settings,
            "$1 centre bets",
            "Take centre bets from $1, whatever the minimum.",
        ),
        WINNERS_STAY_UP.switch(
            settings,
            "Winners stay up",
            "Leave buy bets and one-roll centre bets up after a win.",
        ),
    ]
}

fn side_bet_rows(settings: &Settings) -> [SettingRow; 3] {
    const ABOUT: &str = "To 1. Most casinos pay 150 and 30, and some still pay 175 and 34.";
    [
        ALL_PAYS.row(settings, "All pays", &[150, 155, 174, 175], ABOUT),
        TALL_PAYS.row(settings, "Tall pays", &[30, 34, 35], ABOUT),
        SMALL_PAYS.row(settings, "Small pays", &[30, 34, 35], ABOUT),
    ]
}

fn come_out_rows(settings: &Settings) -> Vec<SettingRow> {
    const ABOUT: &str =
        "Whether these bets work on the come-out roll, unless you call them on or off.";
    vec![
        PLACE_WORKS.switch(settings, "Come-out: place", ABOUT),
        BUY_WORKS.switch(settings, "Come-out: buy", ABOUT),
        LAY_WORKS.switch(settings, "Come-out: lay", ABOUT),
        HARDWAYS_WORK.switch(settings, "Come-out: hardways", ABOUT),
        COME_ODDS_WORK.switch(settings, "Come-out: come odds", ABOUT),
        DONT_COME_ODDS_WORK.switch(settings, "Come-out: don't odds", ABOUT),
    ]
}
