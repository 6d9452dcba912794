//! Othello's own actions, and their keys.

use crate::store::keys::{Action, DefaultKeys};

pub const NEXT_MOVE: Action = Action::Own("next_move");
pub const PREVIOUS_MOVE: Action = Action::Own("previous_move");
pub const UNDO: Action = Action::Own("undo");
pub const REDO: Action = Action::Own("redo");
pub const HINT: Action = Action::Own("hint");
pub const WATCH: Action = Action::Own("watch");
pub const FINISH: Action = Action::Own("finish");
pub const REVIEW: Action = Action::Own("review");
pub const NEXT_MISTAKE: Action = Action::Own("next_mistake");
pub const PROBLEMS: Action = Action::Own("problems");
pub const MAIN_LINE: Action = Action::Own("main_line");
pub const ROTATE: Action = Action::Own("rotate");
pub const EDIT: Action = Action::Own("edit");
pub const SIDE: Action = Action::Own("side");
pub const COMMENTS: Action = Action::Own("comments");
pub const ENGINE: Action = Action::Own("engine");
pub const EXPLORER: Action = Action::Own("explorer");
pub const FILTER: Action = Action::Own("filter");
pub const GAMES: Action = Action::Own("games");
pub const SOURCE: Action = Action::Own("source");
pub const ANNOTATE: Action = Action::Own("annotate");
pub const MARK: Action = Action::Own("mark");
pub const PROMOTE: Action = Action::Own("promote");
pub const DETAILS: Action = Action::Own("details");
pub const SOLVE: Action = Action::Own("solve");
pub const PROVE: Action = Action::Own("prove");
pub const OPINION: Action = Action::Own("opinion");

pub const KEYS: &[DefaultKeys] = &[
    DefaultKeys::new(UNDO, &["u"]),
    DefaultKeys::new(REDO, &["U", "ctrl-r"]),
    DefaultKeys::new(NEXT_MOVE, &["tab"]),
    DefaultKeys::new(PREVIOUS_MOVE, &["shift-tab"]),
    DefaultKeys::new(HINT, &["i"]),
    DefaultKeys::new(WATCH, &["w"]),
    DefaultKeys::new(FINISH, &["e"]),
    DefaultKeys::new(REVIEW, &["v"]),
    DefaultKeys::new(NEXT_MISTAKE, &["n"]),
    DefaultKeys::new(PROBLEMS, &["n"]).following("next_mistake"),
    DefaultKeys::new(MAIN_LINE, &["m"]),
    DefaultKeys::new(ROTATE, &["r"]),
    DefaultKeys::new(EDIT, &["e"]),
    DefaultKeys::new(SIDE, &["tab"]),
    DefaultKeys::new(COMMENTS, &["c"]),
    DefaultKeys::new(ENGINE, &["a"]).shareable(),
    DefaultKeys::new(EXPLORER, &["tab"]),
    DefaultKeys::new(FILTER, &["f"]),
    DefaultKeys::new(GAMES, &["o"]),
    DefaultKeys::new(SOURCE, &["b"]).shareable(),
    DefaultKeys::new(ANNOTATE, &[";"]).shareable(),
    DefaultKeys::new(MARK, &["!"]).shareable(),
    DefaultKeys::new(PROMOTE, &["p"]).shareable(),
    DefaultKeys::new(DETAILS, &["d"]).shareable(),
    DefaultKeys::new(SOLVE, &["x"]).shareable(),
    DefaultKeys::new(PROVE, &["v"]).shareable(),
    DefaultKeys::new(OPINION, &["2"]).shareable(),
    // These have their keys with the common actions. Here no other action may share them.
    DefaultKeys::new(Action::Copy, &[]),
    DefaultKeys::new(Action::TakeOver, &[]),
];
