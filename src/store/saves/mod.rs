//! Games in progress. A save holds what was done, not what came of it, so loading one plays it
//! through the rules again and cannot yield a state that they forbid.

mod craps;
mod othello;
mod pig;

pub use craps::CrapsPlay;
pub use othello::OthelloPlay;
pub use pig::{PigPlay, PigPlayer};

use serde::{Deserialize, Serialize};

use crate::toml_text::named_choices;

named_choices! {
    pub enum GameKind { Othello = "othello", Pig = "pig", Craps = "craps" }
}

impl GameKind {
    pub fn title(self) -> String {
        crate::text::capitalised(&self.to_string())
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Save {
    Othello(OthelloPlay),
    Pig(PigPlay),
    Craps(CrapsPlay),
}

impl Save {
    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Othello(_) => GameKind::Othello,
            Self::Pig(_) => GameKind::Pig,
            Self::Craps(_) => GameKind::Craps,
        }
    }
}

/// What in a file the rules do not allow.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Broken(String);

impl Broken {
    fn by(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}
