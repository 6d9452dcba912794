//! How much odds a rule takes or lays.

use std::fmt;
use std::str::FromStr;

use crate::rules::craps::Point;
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::text::keyword;
use crate::support::toml_text::NotAChoice;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Odds {
    /// A multiple of the flat bet.
    Times(u8),
    ThreeFourFive,
    /// Enough to win a multiple of the flat bet.
    ToWin(u8),
    Amount(Money),
}

impl Odds {
    /// More than any table allows, and so its limit.
    pub const MOST: Self = Self::Times(u8::MAX);

    /// The stake behind a flat bet on a point, before the table's limit.
    #[inline]
    pub fn behind(self, flat: Money, point: Point, is_laid: bool) -> Money {
        let ways = u32::from(point.ways());
        let sevens = u32::from(Roll::ways(7));
        match self {
            Self::Times(times) => flat.scaled(times.into(), 1),
            // Laid, that is the six times which win 3, 4 or 5 times.
            Self::ThreeFourFive if is_laid => flat.scaled(sevens, 1),
            Self::ThreeFourFive => flat.scaled(ways, 1),
            Self::Amount(amount) => amount,
            Self::ToWin(times) if is_laid => flat.scaled(u32::from(times) * sevens, ways),
            Self::ToWin(times) => flat.scaled(u32::from(times) * ways, sevens),
        }
    }
}

/// As in a sentence, after "with".
impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Times(times) => write!(f, "{times}x odds"),
            Self::ThreeFourFive => f.write_str("3-4-5x odds"),
            Self::ToWin(times) => write!(f, "odds to win {times}x its size"),
            Self::Amount(amount) => write!(f, "{amount} in odds"),
        }
    }
}

impl FromStr for Odds {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let multiple = |text: &str| text.strip_suffix('x').unwrap_or(text).parse().ok();
        let odds = match keyword(typed).as_str() {
            "max" | "full" => Some(Self::MOST),
            "3-4-5x" => Some(Self::ThreeFourFive),
            amount if amount.starts_with('$') => amount.parse().ok().map(Self::Amount),
            other => match other.strip_prefix("win-") {
                Some(times) => multiple(times).map(Self::ToWin),
                None => multiple(other).map(Self::Times),
            },
        };
        odds.ok_or_else(|| {
            NotAChoice::new(
                typed,
                "a whole number from 0 to 255, \"max\", \"3-4-5x\", \"win N\" or \"$N\"",
            )
        })
    }
}
