mod character;
mod coach;
mod felt;
mod game;
mod head_start;
mod hog_map;
mod lab;
mod map;
mod own_rules;
mod panels;
mod players;
pub mod poster;
mod race;
mod report;
mod seen;
mod setup;
mod tray;
mod turn;
mod typed_dice;
mod view;

pub use game::PigScreen;
pub use setup::Setup;

/// A chance as `46.2%`.
fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}
