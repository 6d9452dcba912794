//! The games.

pub mod console;
pub mod craps;
pub mod othello;
pub mod pig;
pub mod spreadsheet;
