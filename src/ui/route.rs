//! The states of the app: every screen that can be opened, with what it needs.

use crate::ai::othello::puzzle::Difficulty;
use crate::records::othello::Record;
use crate::rules::craps::session::Session;
use crate::rules::pig::{Situation, Target};
use crate::store::saves::{GameKind, PigPlay, Save};

pub enum Route {
    Setup(GameKind),
    Play(Save),
    Rules(GameKind),
    /// A title and text, in which `# ` starts a heading.
    Page(String, String),
    Results,
    Settings,
    Review(Record),
    Games(GameList),
    Puzzles,
    /// A puzzle of some difficulty, or else the puzzle of the day.
    Puzzle(Option<Difficulty>),
    PigReport(PigPlay),
    PigMap(Target, Situation),
    /// The question of how much money to bring to the classic game.
    ClassicCraps,
    CrapsSession {
        session: Session,
        rematch: Option<Box<Route>>,
    },
    Strategies,
}

/// Othello games to pick from.
#[derive(Default)]
pub struct GameList {
    pub records: Vec<Record>,
    /// What was wrong with the games that did not load.
    pub problems: Vec<String>,
}

impl Route {
    /// The game that this starts, in place of any unfinished one.
    pub const fn starts(&self) -> Option<GameKind> {
        match self {
            Self::Play(save) => Some(save.kind()),
            Self::ClassicCraps => Some(GameKind::Craps),
            _ => None,
        }
    }
}

impl From<GameList> for Route {
    fn from(mut list: GameList) -> Self {
        let is_single = list.records.len() == 1 && list.problems.is_empty();
        match list.records.pop_if(|_| is_single) {
            Some(only) => Self::Review(only),
            None => Self::Games(list),
        }
    }
}
