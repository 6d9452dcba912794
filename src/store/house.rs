//! House rules as the config file and saved games spell them.

use serde::{Deserialize, Serialize};

use crate::rules::craps::{Commission, HouseRules, OddsLimit};
use crate::rules::money::Money;
use crate::toml_text::{self, Bounded, NotAChoice, named_choices};

named_choices! {
    enum Moment { UpFront = "up-front", OnWin = "on-win" }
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
    #[serde(with = "toml_text::money")]
    minimum: Money,
    #[serde(with = "toml_text::money")]
    maximum: Money,
    come_out: ComeOut,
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

struct Odds(OddsLimit);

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

pub fn serialize<S: serde::Serializer>(
    rules: &HouseRules,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    Written {
        odds: Odds(rules.odds),
        lay_odds: Bounded::clamped(rules.lay_odds.into()),
        field_two: Bounded::clamped(rules.field_two.into()),
        field_twelve: Bounded::clamped(rules.field_twelve.into()),
        commission: if rules.commission == Commission::UpFront {
            Moment::UpFront
        } else {
            Moment::OnWin
        },
        commission_percent: Bounded::clamped(rules.commission_percent.into()),
        minimum: rules.minimum,
        maximum: rules.maximum,
        come_out: ComeOut {
            place: rules.place_works,
            buy: rules.buy_works,
            lay: rules.lay_works,
            hardways: rules.hardways_work,
            come_odds: rules.come_odds_work,
            dont_come_odds: rules.dont_come_odds_work,
        },
    }
    .serialize(serializer)
}

pub fn deserialize<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<HouseRules, D::Error> {
    let written = Written::deserialize(deserializer)?;
    let Written { minimum, maximum, come_out, .. } = written;
    if minimum > maximum {
        return Err(serde::de::Error::custom(format!(
            "the minimum of {minimum} is above the maximum of {maximum}"
        )));
    }
    Ok(HouseRules {
        odds: written.odds.0,
        lay_odds: written.lay_odds.get() as u8,
        field_two: written.field_two.get() as u8,
        field_twelve: written.field_twelve.get() as u8,
        commission: if written.commission == Moment::UpFront {
            Commission::UpFront
        } else {
            Commission::OnWin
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
    })
}
