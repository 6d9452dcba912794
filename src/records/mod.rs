//! Games as files: Othello records in the forms that players have.

pub mod othello;
