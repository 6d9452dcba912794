//! Perfect play at Pig.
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

mod chances;
mod odds;
mod solution;
mod variants;

pub use chances::Advice;
pub(crate) use chances::PRECISION;
pub(crate) use odds::Odds;
pub use solution::Solution;
