//! The screens that belong to no one game.

mod arrival;
mod friends;
mod lobby;
mod menu;
mod preferences;
mod results;
mod settings;

pub use arrival::Arrival;
pub use friends::Friends;
pub use lobby::Lobby;
pub use menu::Menu;
