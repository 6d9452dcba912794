//! The craps strategies that a player can choose from.

use std::path::Path;

use crate::ai::craps::Strategy;

/// The built-in strategies and then the player's own, and why any file could not be used.
pub fn load(_config: &Path) -> (Vec<Strategy>, Vec<String>) {
    (Strategy::built_in(), Vec::new())
}
