use super::{MOST_BYTES, MOST_ERRORS, MOST_NESTING};
use crate::rules::othello::{Color, IllegalMove};
use crate::support::text::Undecodable;

/// Why an input as a whole cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// It is over 256 MB.
    #[error("it is larger than the limit of {} MB", MOST_BYTES >> 20)]
    TooLarge,
    /// Its variations nest more than 1,000 deep.
    #[error("its variations nest deeper than the limit of {MOST_NESTING}")]
    TooDeep,
    /// One of its games has more than 100,000 properties.
    #[error("one of its games has more than the limit of 100,000 properties")]
    TooManyProperties,
    /// It has 1,000 bad games.
    #[error("reading stopped at the limit of {MOST_ERRORS} bad games")]
    TooManyErrors,
    /// It is binary, and no WTHOR file.
    #[error(
        "it is neither text nor a WTHOR file; unpack it if it is compressed, or else save it as UTF-8"
    )]
    NotText,
    /// It is not in UTF-8, in UTF-16 with a byte order mark, or in the encoding that it names.
    #[error(transparent)]
    Undecodable(#[from] Undecodable),
    /// It holds nothing that looks like a game.
    #[error("no Othello moves or position found")]
    NoGames,
    /// It is WTHOR.JOU, and holds no games.
    #[error("it is WTHOR's list of players' names; the games are in the .wtb files")]
    PlayerList,
    /// It is WTHOR.TRN, and holds no games.
    #[error("it is WTHOR's list of tournament names; the games are in the .wtb files")]
    TournamentList,
}

/// A game that cannot be read, and where it is.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("game {game}{}: {problem}", .line.map(|line| format!(" (line {line})")).unwrap_or_default())]
#[non_exhaustive]
pub struct RecordError {
    /// The game's place in the input, from 1.
    pub game: usize,
    /// The line on which it begins, from 1, if the input is text.
    pub line: Option<usize>,
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a game. Moves are numbered from 1, not counting passes.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The move with this number breaks the rules.
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, IllegalMove),
    /// This text stands where the move with this number should.
    #[error("move {0} is malformed: \"{1}\" is not a square from a1 to h8")]
    Malformed(usize, String),
    /// The move with this number is a pass by this side, which could play.
    #[error("move {0} is a pass, but {1} has a move")]
    NeedlessPass(usize, Color),
    /// The move with this number is given to this side out of turn.
    #[error("move {0} is given to {1}, whose turn it is not")]
    OutOfTurn(usize, Color),
    /// The game is on a board of this size.
    #[error("it is played on a {0} board; only 8x8 is supported")]
    BoardSize(String),
    /// The game is of this other kind.
    #[error("it is {0}; only standard Othello is supported")]
    Variant(String),
    /// The position is not 64 squares and a side to move.
    #[error("a position is 64 squares (X, O or -) and then the side to move (X or O), but {0}")]
    Position(String),
    /// The position names no side to move, and either side could be.
    #[error("the position does not say whose move it is")]
    NoSide,
    /// Discs are added or removed after the first move.
    #[error("the board is edited in the middle of the game")]
    EditedBoard,
    /// The input ends inside this.
    #[error("the input ends inside {0}")]
    Unfinished(&'static str),
    /// This is opened, and something else begins before it is closed.
    #[error("{0} is not closed")]
    Unclosed(&'static str),
    /// This text is inside a GGF or SGF game, but in none of its properties.
    #[error("a property is a name and a [value], but one begins \"{0}\"")]
    Unbracketed(String),
    /// This text looks like part of a game, but has no clear place in one.
    #[error("\"{0}\" looks like moves, but was not used; join it to the others, or remove it")]
    Unused(String),
    /// A board is drawn, but has this fault.
    #[error("a diagram is 8 rows of 8 squares, but {0}")]
    Diagram(String),
    /// A board of move numbers has later numbers, but not this one.
    #[error("no square of the board has the number {0}")]
    MissingNumber(usize),
    /// A board of move numbers has this one twice.
    #[error("two squares of the board have the number {0}")]
    RepeatedNumber(usize),
    /// The JSON has this fault.
    #[error("its JSON is not a game from Othello Quest or Egaroucid: {0}")]
    Json(String),
    /// The game has these two results.
    #[error("it has two results, \"{0}\" and \"{1}\"; remove the wrong one")]
    TwoResults(String, String),
    /// The position gives the move to one side, and the words after it to the other.
    #[error("the position gives the move to both Black and White; remove the wrong one")]
    TwoSides,
    /// The game was played out, and its stated result has another winner. The game is read.
    #[error("its result says \"{stated}\", but on its board {board}; the board's result is used")]
    OverruledResult {
        /// What the input says.
        stated: String,
        /// What the last position shows.
        board: String,
    },
    /// This text may be the game's result, but names no winner for certain. The game is read.
    #[error("\"{0}\" does not say clearly who won; write a line such as \"Winner: White\"")]
    UnclearResult(String),
    /// This comment has no game, or this label repeats another with a new value.
    #[error("\"{0}\" has no clear place in a game, and was not used")]
    UnusedNote(String),
    /// An SGF game is read in this encoding, which it names, but is valid UTF-8 too.
    #[error(
        "it is read as {0}, as its CA says, but may be UTF-8; if its text looks wrong, write CA[UTF-8]"
    )]
    TwoEncodings(&'static str),
}

/// Why a record cannot be written in a format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// A transcript cannot say where the game starts.
    #[error("a transcript cannot hold a game that starts from a set position; use pgn, ggf or sgf")]
    SetPosition,
    /// An empty transcript would not read back as a game.
    #[error("a transcript cannot hold a game without moves; use pgn, ggf or sgf")]
    NoMoves,
}

impl RecordError {
    /// Whether a game was left out, and not just warned about.
    pub(crate) const fn is_lost_game(&self) -> bool {
        !matches!(
            self.problem,
            Problem::Unused(_)
                | Problem::OverruledResult { .. }
                | Problem::UnclearResult(_)
                | Problem::UnusedNote(_)
                | Problem::TwoEncodings(_)
        )
    }
}

impl Problem {
    pub(super) fn unused(text: &str) -> Self {
        Self::Unused(crate::support::text::excerpt(text))
    }

    pub(super) fn komi() -> Self {
        Self::Variant("a komi game, in which one side is given extra discs".to_owned())
    }

    /// A komi changes who wins, unless it is zero.
    pub(super) fn check_komi(written: &str) -> Result<(), Self> {
        let is_zero = written.chars().all(|letter| "+-0., ?".contains(letter));
        if is_zero { Ok(()) } else { Err(Self::komi()) }
    }

    /// For a size written as `10`, `10x10` or `6:8`.
    pub(super) fn board_size(written: &str) -> Self {
        let size = crate::support::text::excerpt(written).replace(':', "x");
        Self::BoardSize(if size.contains('x') { size } else { format!("{size}x{size}") })
    }
}
