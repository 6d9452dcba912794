//! The screens that belong to no one game.

mod arrival;
mod friends;
mod menu;
mod results;
mod settings;

pub use arrival::Arrival;
pub use friends::Friends;
pub use menu::Menu;
