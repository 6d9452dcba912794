//! Opponents, solvers and betting strategies.

mod cancel;
pub(crate) mod craps;
pub mod othello;
pub mod pig;

pub use cancel::{Cancel, Cancelled};
