//! The line mode: a conversation that only ever appends, for screen readers, scripts and bare
//! consoles. It knows no game.

pub mod choosing;
mod conversation;
pub mod phrases;
mod speech;
mod told;

pub use conversation::Conversation;
pub use told::{CHOOSE, Told, list};
