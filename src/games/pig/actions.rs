//! Pig's own actions, and their keys.

use crate::store::keys::{Action, DefaultKeys};

pub const RESIGN: Action = Action::Own("finish");
pub const UNDO: Action = Action::Own("undo");
pub const ROLL: Action = Action::Own("roll");
pub const HOLD: Action = Action::Own("hold");
pub const MAP: Action = Action::Own("map");
pub const REPORT: Action = Action::Own("report");
pub const TAKE_DIE: Action = Action::Own("take_die");
pub const NEXT_PAGE: Action = Action::Own("next_page");

pub const KEYS: &[DefaultKeys] = &[
    DefaultKeys::new(RESIGN, &["e"]).shareable(),
    DefaultKeys::new(UNDO, &["u"]).shareable(),
    DefaultKeys::new(ROLL, &["r"]),
    DefaultKeys::new(HOLD, &["b"]),
    DefaultKeys::new(MAP, &["m"]),
    DefaultKeys::new(REPORT, &["v"]).following("review"),
    DefaultKeys::new(TAKE_DIE, &["t"]),
    DefaultKeys::new(NEXT_PAGE, &["tab"]).shareable(),
];
