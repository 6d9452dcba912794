//! Games as files: Othello records in the forms that players have.

pub(crate) mod craps;
pub mod othello;
