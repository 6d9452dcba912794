//! Why a move is good or bad, as facts about the position and the play that follows.

use super::topic::Topic;
use crate::rules::othello::{Game, Squares};
use crate::text::joined;
use crate::toml_text::named_choices;

named_choices! {
    /// The names are those of `analyze --json`.
    pub enum Kind {
        Tactics = "tactics",
    }
}

impl Kind {
    /// The lesson that teaches it.
    pub const fn topic(self) -> Option<Topic> {
        match self {
            Self::Tactics => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reason {
    pub kind: Kind,
    /// One sentence.
    pub text: String,
    /// The squares that it speaks of.
    pub squares: Squares,
}

fn line_itself(line: &Game) -> Vec<Reason> {
    let squares = || line.moves().iter().take(6).map(|played| played.square);
    let text = format!("Best play goes {}.", joined(squares(), " "));
    vec![Reason { kind: Kind::Tactics, text, squares: squares().collect() }]
}

/// One or two reasons why a move is worse than the best, the weightier first. Both lines start in
/// the same position, each with its move, and go on with best play.
pub fn against(played: &Game, _best: &Game) -> Vec<Reason> {
    line_itself(played)
}

/// One or two reasons for the best move. The rivals are the lines of the moves that fall short of
/// it, best first; there may be none.
pub fn in_favour(best: &Game, _rivals: &[Game]) -> Vec<Reason> {
    line_itself(best)
}
