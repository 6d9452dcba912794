//! For `#[serde(with)]`: a positive amount of dollars, as a number or a string.

use std::borrow::Borrow;

use serde::de::Error;
use serde::{Deserializer, Serializer};

use crate::rules::money::Money;
use crate::support::toml_text::by_name;

pub fn serialize<S: Serializer>(
    amount: impl Borrow<Money>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&amount.borrow().plain())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Money, D::Error> {
    let amount: Money = by_name(deserializer)?;
    if amount > Money::ZERO {
        Ok(amount)
    } else {
        Err(D::Error::custom("an amount must be more than zero"))
    }
}
