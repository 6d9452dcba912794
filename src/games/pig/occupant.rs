//! For `#[serde(with)]`: who has a seat, with the whole of a player's own rule, so that a file
//! still opens once that rule has been changed or deleted.

use serde::Serializer;

use super::ai::Strategy;
use crate::session::Occupant;
pub use crate::support::toml_text::by_name as deserialize;

pub fn in_full(occupant: &Occupant<Strategy>) -> String {
    match occupant {
        Occupant::Computer(strategy) => strategy.in_full(),
        Occupant::Person => occupant.to_string(),
    }
}

pub fn serialize<S: Serializer>(
    occupant: &Occupant<Strategy>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&in_full(occupant))
}
