//! House rules as the config file, saved games and scripts spell them.

use itertools::join;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::games::craps::dollars;
use crate::rules::craps::{Commission, HouseRules, OddsLimit, Variant};
use crate::rules::money::Money;
use crate::support::text;
use crate::support::toml_text::{self, Bounded, NotAChoice, TomlError, named_choices};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum HouseError {
    #[error("\"{name}\" is not a house rule{hint}; the rules are {known}")]
    UnknownRule { name: String, hint: String, known: String },
    #[error(transparent)]
    Value(#[from] TomlError),
    #[error("the minimum of {minimum} is above the maximum of {maximum}")]
    CrossedLimits { minimum: Money, maximum: Money },
    #[error("with whole_dollars, the minimum cannot be {0}")]
    MinimumWithCents(Money),
}

named_choices! {
    pub enum Moment { UpFront = "up-front", OnWin = "on-win" }
}

impl From<Commission> for Moment {
    fn from(commission: Commission) -> Self {
        match commission {
            Commission::UpFront => Self::UpFront,
            Commission::OnWin => Self::OnWin,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(with = "toml_text::named")]
    odds: Odds,
    lay_odds: Bounded<0, 200>,
    field_two: Bounded<1, 5>,
    field_twelve: Bounded<1, 5>,
    commission: Moment,
    commission_percent: Bounded<0, 25>,
    #[serde(with = "dollars")]
    minimum: Money,
    #[serde(with = "dollars")]
    maximum: Money,
    // Saves of versions 1 and 2 have none of these four.
    #[serde(default)]
    variant: Variant,
    #[serde(default)]
    whole_dollars: bool,
    #[serde(default)]
    dollar_centre_bets: bool,
    #[serde(default)]
    winners_stay_up: bool,
    // Saves before version 6 have none of these three.
    #[serde(default = "usual_for_all")]
    all_pays: Prize,
    #[serde(default = "usual_for_tall_or_small")]
    tall_pays: Prize,
    #[serde(default = "usual_for_tall_or_small")]
    small_pays: Prize,
    come_out: ComeOut,
}

type Prize = Bounded<1, 1000>;

fn usual_for_all() -> Prize {
    Prize::clamped(HouseRules::default().all_pays)
}

fn usual_for_tall_or_small() -> Prize {
    Prize::clamped(HouseRules::default().tall_pays)
}

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate house rule")]
struct ComeOut {
    place: bool,
    buy: bool,
    lay: bool,
    hardways: bool,
    come_odds: bool,
    dont_come_odds: bool,
}

#[derive(PartialEq, Eq)]
pub struct Odds(pub OddsLimit);

impl std::fmt::Display for Odds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            OddsLimit::ThreeFourFive => f.write_str("3-4-5x"),
            OddsLimit::Times(times) => write!(f, "{times}x"),
        }
    }
}

impl std::str::FromStr for Odds {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let multiple = typed.trim().replace(['x', 'X'], "");
        let times = multiple.parse().ok().filter(|&times| times <= 100).map(OddsLimit::Times);
        let limit = if multiple == "3-4-5" { Some(OddsLimit::ThreeFourFive) } else { times };
        limit.map(Self).ok_or_else(|| {
            NotAChoice::new(typed, "\"3-4-5x\", or one multiple from \"0x\" to \"100x\"")
        })
    }
}

impl From<&HouseRules> for Written {
    fn from(rules: &HouseRules) -> Self {
        Self {
            odds: Odds(rules.odds),
            lay_odds: Bounded::clamped(rules.lay_odds.into()),
            field_two: Bounded::clamped(rules.field_two.into()),
            field_twelve: Bounded::clamped(rules.field_twelve.into()),
            commission: rules.commission.into(),
            commission_percent: Bounded::clamped(rules.commission_percent.into()),
            minimum: rules.minimum,
            maximum: rules.maximum,
            variant: rules.variant,
            whole_dollars: rules.whole_dollars,
            dollar_centre_bets: rules.dollar_centre_bets,
            winners_stay_up: rules.winners_stay_up,
            all_pays: Prize::clamped(rules.all_pays),
            tall_pays: Prize::clamped(rules.tall_pays),
            small_pays: Prize::clamped(rules.small_pays),
            come_out: ComeOut {
                place: rules.place_works,
                buy: rules.buy_works,
                lay: rules.lay_works,
                hardways: rules.hardways_work,
                come_odds: rules.come_odds_work,
                dont_come_odds: rules.dont_come_odds_work,
            },
        }
    }
}

impl TryFrom<Written> for HouseRules {
    type Error = HouseError;

    fn try_from(written: Written) -> Result<Self, HouseError> {
        let Written { minimum, maximum, come_out, .. } = written;
        if minimum > maximum {
            return Err(HouseError::CrossedLimits { minimum, maximum });
        }
        if written.whole_dollars && minimum.rounded_down_to(Money::DOLLAR) != minimum {
            return Err(HouseError::MinimumWithCents(minimum));
        }
        Ok(Self {
            odds: written.odds.0,
            lay_odds: written.lay_odds.get() as u8,
            field_two: written.field_two.get() as u8,
            field_twelve: written.field_twelve.get() as u8,
            commission: match written.commission {
                Moment::UpFront => Commission::UpFront,
                Moment::OnWin => Commission::OnWin,
            },
            commission_percent: written.commission_percent.get() as u8,
            minimum,
            maximum,
            place_works: come_out.place,
            buy_works: come_out.buy,
            lay_works: come_out.lay,
            hardways_work: come_out.hardways,
            come_odds_work: come_out.come_odds,
            dont_come_odds_work: come_out.dont_come_odds,
            variant: written.variant,
            whole_dollars: written.whole_dollars,
            dollar_centre_bets: written.dollar_centre_bets,
            winners_stay_up: written.winners_stay_up,
            all_pays: written.all_pays.get(),
            tall_pays: written.tall_pays.get(),
            small_pays: written.small_pays.get(),
        })
    }
}

pub fn serialize<S: serde::Serializer>(
    rules: &HouseRules,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    Written::from(rules).serialize(serializer)
}

pub fn deserialize<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<HouseRules, D::Error> {
    Written::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
}

/// House rules one by one, each under its dotted key, such as `come_out.place`.
pub(super) struct RuleSheet(Table);

impl RuleSheet {
    pub fn of(rules: &HouseRules) -> Self {
        Self(Table::try_from(Written::from(rules)).unwrap_or_default())
    }

    /// Each rule's key and value.
    pub fn entries(&self) -> Vec<(String, String)> {
        entries_under("", &self.0)
    }

    /// Changes one rule. Whether the rules agree with each other is left to [`Self::rules`].
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), HouseError> {
        let key = name.to_lowercase().replace('-', "_");
        let slot = match key.split_once('.') {
            Some((section, key)) => self.0.get_mut(section).and_then(|inner| inner.get_mut(key)),
            None => self.0.get_mut(&key),
        };
        let Some(slot) = slot.filter(|slot| !slot.is_table()) else {
            return Err(self.unknown(name));
        };
        *slot = value.to_lowercase().parse().map_or_else(|_| value.into(), Value::Boolean);
        self.written().map(drop)
    }

    pub fn rules(&self) -> Result<HouseRules, HouseError> {
        self.written()?.try_into()
    }

    fn written(&self) -> Result<Written, HouseError> {
        Ok(toml_text::typed(self.0.clone())?)
    }

    fn unknown(&self, name: &str) -> HouseError {
        let keys: Vec<String> = self.entries().into_iter().map(|(key, _)| key).collect();
        HouseError::UnknownRule {
            name: text::excerpt(name),
            hint: text::suggestion(name, &keys),
            known: join(&keys, ", "),
        }
    }
}

fn entries_under(prefix: &str, table: &Table) -> Vec<(String, String)> {
    let entries = |(key, value): (&String, &Value)| match value {
        Value::Table(section) => entries_under(&format!("{prefix}{key}."), section),
        Value::String(word) => vec![(format!("{prefix}{key}"), word.clone())],
        _ => vec![(format!("{prefix}{key}"), value.to_string())],
    };
    table.iter().flat_map(entries).collect()
}
