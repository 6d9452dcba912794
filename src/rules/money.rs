//! Amounts of play money, in whole cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

/// An amount in whole cents; negative for a loss. Arithmetic saturates instead of overflowing.
///
/// It parses as people type it: `25`, `$25`, `12.50` or `1,000`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Money(i64);

impl Money {
    /// No money.
    pub const ZERO: Self = Self(0);
    /// The most that may be typed, brought to a table or staked on one bet: $10,000,000.
    pub const LIMIT: Self = Self::from_dollars(10_000_000);
    pub(crate) const DOLLAR: Self = Self::from_dollars(1);

    /// So many cents.
    pub const fn from_cents(cents: i64) -> Self {
        Self(cents)
    }

    /// So many whole dollars.
    pub const fn from_dollars(dollars: i64) -> Self {
        Self(dollars.saturating_mul(100))
    }

    /// The amount in cents.
    pub const fn cents(self) -> i64 {
        self.0
    }

    /// The amount times a fraction, rounded down to the cent.
    pub(crate) const fn scaled(self, numerator: u32, denominator: u32) -> Self {
        Self(self.0.saturating_mul(numerator as i64) / denominator as i64)
    }

    /// With a sign even when it is a gain: `+$5`, `-$2.50`, `$0`.
    pub(crate) fn signed(self) -> String {
        format!("{}{self}", if self.0 > 0 { "+" } else { "" })
    }

    /// Digits alone, as files have it: `1000`, `12.50`.
    pub(crate) fn plain(self) -> String {
        self.to_string().replace(['$', ','], "")
    }

    /// For an amount that is not negative, and a step that is more than zero.
    pub(crate) const fn rounded_down_to(self, step: Self) -> Self {
        Self(self.0 - self.0 % step.0)
    }

    pub(crate) fn rounded_up_to(self, step: Self) -> Self {
        (self + step - Self(1)).rounded_down_to(step)
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Money {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// `$1,000`, `$12.50`, `-$5`.
impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dollars = self.0.unsigned_abs() / 100;
        let cents = self.0.unsigned_abs() % 100;
        let sign = if self.0 < 0 { "-" } else { "" };
        let cents = if cents == 0 { String::new() } else { format!(".{cents:02}") };
        f.pad(&format!("{sign}${}{cents}", crate::support::text::grouped(dollars)))
    }
}

/// Why text is not an amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoneyError {
    /// It is not a number.
    #[error("that is not a number; write an amount like 25, $25, 12.50 or 1,000")]
    NotANumber,
    /// It has a minus sign.
    #[error("an amount cannot be negative")]
    Negative,
    /// A comma does not stand between thousands, so it may be meant as a decimal point.
    #[error("a comma separates thousands, as in 1,000; write cents with a point, as in 12.50")]
    MisplacedComma,
    /// It has more than two decimals.
    #[error("an amount is whole cents, with at most two decimals")]
    FractionOfACent,
    /// It is above [`Money::LIMIT`].
    #[error("an amount can be at most {}", Money::LIMIT)]
    TooLarge,
}

fn commas_mark_thousands(whole: &str) -> bool {
    let Some((first, rest)) = whole.split_once(',') else { return true };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3)
}

impl FromStr for Money {
    type Err = ParseMoneyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let unsigned = text.trim_start_matches(['$', '+', '-', '\u{2212}', ' ']);
        let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = whole.replace(',', "");
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if !is_digits(&digits) || !is_digits(decimals) || digits.len() + decimals.len() == 0 {
            return Err(ParseMoneyError::NotANumber);
        }
        if text.contains(['-', '\u{2212}']) {
            return Err(ParseMoneyError::Negative);
        }
        if !commas_mark_thousands(whole) {
            return Err(ParseMoneyError::MisplacedComma);
        }
        if decimals.len() > 2 {
            return Err(ParseMoneyError::FractionOfACent);
        }
        let cents = format!("{digits}{decimals:0<2}").parse().map(Self);
        cents.ok().filter(|&amount| amount <= Self::LIMIT).ok_or(ParseMoneyError::TooLarge)
    }
}
