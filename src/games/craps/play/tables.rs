//! The casino tables to choose from.

use crate::rules::craps::{HouseRules, Variant};
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

named_choices! {
    pub enum CrapsTable {
        House = "house",
        FiveDollar = "five-dollar",
        TenDollar = "ten-dollar",
        FifteenDollar = "fifteen-dollar",
        TwentyFiveDollar = "twenty-five-dollar",
        Crapless = "crapless",
    }
}

impl CrapsTable {
    /// `house` holds the player's own rules, which only the house table follows.
    pub fn rules(self, house: &HouseRules) -> HouseRules {
        let casino = |minimum, variant| HouseRules::casino(Money::from_dollars(minimum), variant);
        match self {
            Self::House => *house,
            Self::FiveDollar => casino(5, Variant::Standard),
            Self::TenDollar => casino(10, Variant::Standard),
            Self::FifteenDollar => casino(15, Variant::Standard),
            Self::TwentyFiveDollar => casino(25, Variant::Standard),
            Self::Crapless => casino(5, Variant::Crapless),
        }
    }
}
