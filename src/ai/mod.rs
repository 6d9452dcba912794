//! Opponents, solvers and betting strategies.

pub mod othello;
pub mod pig;

pub use crate::support::cancel::{Cancel, Cancelled};
