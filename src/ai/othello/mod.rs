//! The Othello engine and its ladder of opponents.
//!
//! ```
//! use arcade::ai::Cancel;
//! use arcade::ai::othello::{Engine, Limit, Resources};
//! use arcade::rules::othello::Position;
//!
//! let start = Position::default();
//! let mut engine = Engine::new(Resources::default());
//! let analysis = engine.search(&start, Limit::Depth(6), &Cancel::default())?;
//! assert!(analysis.best.is_some_and(|square| start.legal_moves().contains(square)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod book;
mod choosing;
pub(crate) mod continuation;
mod engine;
#[expect(clippy::inline_always, reason = "inlined code takes its caller's processor features")]
mod eval;
pub(crate) mod geometry;
mod glicko;
mod horizon;
#[expect(clippy::inline_always, reason = "inlined code takes its caller's processor features")]
mod human;
mod ladder;
mod level;
pub(crate) mod openings;
mod pages;
mod rating;
mod score;
#[expect(clippy::inline_always, reason = "inlined code takes its caller's processor features")]
mod search;
pub(crate) mod symmetry;
mod task;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(any(test, feature = "train"))]
#[doc(hidden)]
pub mod train;

pub(crate) use engine::Pass;
pub use engine::{Analysis, Engine, Limit, Resources};
pub use glicko::{Ending, Estimate, RatingHistory};
pub(crate) use horizon::Horizon;
pub use human::Prediction;
pub use ladder::{Opponent, UnknownOpponent};
pub use level::{InvalidLevel, Level};
pub use rating::{InvalidRating, Rating};
pub use score::Score;
pub(crate) use search::stable;
