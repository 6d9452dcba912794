//! Computer players for Pig, among them the perfect one.
//!
//! ```
//! use arcade::ai::Cancel;
//! use arcade::ai::pig::Solution;
//! use arcade::rules::pig::{Action, Situation, Target};
//!
//! let solution = Solution::new(Target::default(), &Cancel::default())?;
//! let advice = solution.advise(Situation { score: 0, opponent: 0, turn_total: 0 });
//! assert_eq!(advice.action(), Action::Roll);
//! assert!((advice.win_probability() - 0.530_592_725).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod coach;
mod duel;
mod endings;
pub(crate) mod lab;
mod odds;
pub(crate) mod outlook;
mod race;
pub(crate) mod reason;
mod solution;
mod strategy;
#[cfg(test)]
mod tests;
mod variants;

pub use duel::Duel;
pub(crate) use duel::table as duels;
pub use solution::{Advice, Solution};
pub(crate) use strategy::dice_for;
pub use strategy::{ParseStrategyError, Strategy};
