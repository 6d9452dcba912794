//! The states of the app: every screen that can be opened, with what it needs.

use crate::ai::othello::openings::Opening;
use crate::ai::othello::puzzle::Difficulty;
use crate::ai::othello::review::Critique;
use crate::ai::othello::topic::Topic;
use crate::games::craps::play::CrapsPlay;
use crate::games::othello::learning::course::Lesson;
use crate::records::othello::{GameList, Record};
use crate::rules::othello::{Color, Game, Position};
use crate::rules::pig::{Rules, Situation};
use crate::session::{GameKind, SeatId};

pub enum Route {
    Setup(GameKind),
    Rules(GameKind),
    /// In the text, `# ` starts a heading.
    Page {
        title: String,
        text: String,
    },
    /// The invitation, the seats and the chat of a hosted table.
    Friends,
    Results,
    Settings,
    /// The analysis board at the start of a game.
    Review(Record),
    /// The analysis board where a game stops.
    Analysis(Record),
    KeptStudies,
    Editor(Position),
    /// A game, the critique of each move, and the side to advise.
    Summary(Game, Vec<Critique>, Color),
    Learn,
    Lesson(&'static Lesson),
    Practice(Practice),
    Games(GameList),
    /// The analysis board after so many moves of a game.
    ReviewAt(Record, usize),
    /// The imported games that reached a position.
    GamesAt(Position),
    ExplorerFilter,
    Openings,
    Opening(&'static Opening, Color),
    Puzzles,
    Puzzle(PuzzleKind),
    PigReport,
    PigMap(Rules, Situation),
    PigLab(Rules),
    CrapsSession(Box<CrapsPlay>, SeatId),
    CrapsTutor,
    PayoutDrill,
    /// A table of strategies alone.
    Watch(Box<CrapsPlay>),
    Strategies,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleKind {
    OfTheDay,
    Random(Difficulty),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Practice {
    Mistakes,
    /// Of one theme, or of any.
    Puzzles(Option<Topic>),
}

impl Route {
    pub fn page(title: &str, text: String) -> Self {
        Self::Page { title: title.to_owned(), text }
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
