//! The games. Each has a folder with all that is its own, and a place in [`ALL`].

pub mod console;
pub mod craps;
mod environment;
mod frontend;
pub mod othello;
pub mod pig;
pub mod spreadsheet;

pub use environment::{Environment, Globals, Threads};
pub use frontend::{Catalog, Frontend, Launch, MenuEntry, MenuLink, Review, Shortcut};

/// In the order of the menu.
pub const ALL: Catalog = Catalog(&[&othello::Othello, &pig::Pig, &craps::Craps]);
