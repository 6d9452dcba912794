//! What the keys mean. Each screen has its own set of actions, and a key is looked up among those.

mod action;
mod key;
mod keymap;

pub use action::{Action, COMMON_KEYS, DefaultKeys};
pub use key::Key;
pub use keymap::{Actions, Keymap, ScreenKeys};
