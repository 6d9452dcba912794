//! The `othello` command and its flags.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum, value_parser};

use crate::ai::othello::{Level, Opponent, Rating};
use crate::games::othello::coaching::review::Scrutiny;
use crate::games::othello::database::Years;
use crate::games::othello::play::{Start, TimeControl};
use crate::games::othello::settings::{Who, opponent_named};
use crate::games::othello::side::Side;
use crate::games::{Environment, Threads};
use crate::records::othello::{Format, Given};

/// Play Othello, or work with its engine and records
#[derive(Args)]
pub struct Arguments {
    /// Who plays Black; starts the game at once
    #[arg(long, value_name = "human|computer")]
    pub black: Option<Who>,
    /// Who plays White; starts the game at once
    #[arg(long, value_name = "human|computer")]
    pub white: Option<Who>,
    /// Who the computer is, by name, or auto for an even game, or one of your engines; starts the game at once
    #[arg(long, value_name = "NAME", conflicts_with = "level")]
    pub opponent: Option<String>,
    /// The computer's strength, 1 to 10; starts the game at once
    #[arg(long, value_name = "N")]
    pub level: Option<Level>,
    /// Each side's minutes, and seconds gained with each move, such as 5+3; starts the game at once
    #[arg(long, value_name = "MINUTES[+SECONDS]")]
    pub clock: Option<TimeControl>,
    /// standard, balanced, or a side and its corners, such as black+2; starts the game at once
    #[arg(long, value_name = "START")]
    pub start: Option<Start>,
    /// Continue the unfinished game
    #[arg(long = "continue", conflicts_with_all = ["black", "white", "opponent", "level", "clock", "start"])]
    pub resume: bool,
    #[command(subcommand)]
    pub command: Option<OthelloCommand>,
}

#[derive(Subcommand)]
pub enum OthelloCommand {
    /// List the computer's opponents with their ratings, weakest first
    Opponents {
        /// Print a JSON object for each opponent
        #[arg(long)]
        json: bool,
    },
    /// Speak GTP 2 on standard input and output, for Othello GUIs and referees
    Gtp {
        #[command(flatten)]
        strength: Strength,
        #[command(flatten)]
        threads: Threads,
    },
    /// Speak the NBoard protocol, version 2, on standard input and output
    Nboard {
        #[command(flatten)]
        threads: Threads,
    },
    /// Add games to your database, for the opening explorer
    Import {
        /// Games in any format, a folder of such files, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        to_move: SideToMove,
    },
    /// Print how often each next move was played, and how it scored
    Explore(Explore),
    /// Print the games of your database, or some of them
    Export(Export),
    /// Solve positions exactly
    Solve {
        /// OBF positions, one a line, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        to_move: SideToMove,
        #[command(flatten)]
        threads: Threads,
        /// Print a JSON object for each position
        #[arg(long)]
        json: bool,
    },
    /// Open the lessons, your own mistakes and your progress
    Learn,
    /// Open a game on the analysis board, with what each move lost and why
    Review {
        /// Games in any format, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        to_move: SideToMove,
    },
    /// Print what each move of a game lost
    Analyze {
        /// Games in any format, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        to_move: SideToMove,
        /// Print a JSON object for each game
        #[arg(long)]
        json: bool,
        /// Print each game as a record with scores, reasons and the better lines
        #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "json")]
        to: Option<AnnotatedFormat>,
        /// Say how many players of this rating find a good move [default: a typical tournament player's]
        #[arg(long, value_name = "N", conflicts_with = "to", allow_negative_numbers = true)]
        rating: Option<Rating>,
        /// Look this many moves ahead
        #[arg(long, value_name = "N", default_value_t = Scrutiny::CLOSE.depth)]
        #[arg(value_parser = value_parser!(u8).range(1..=60))]
        depth: u8,
        /// Solve exactly from this many empty squares
        #[arg(long, value_name = "N", default_value_t = Scrutiny::CLOSE.exact_from)]
        #[arg(value_parser = value_parser!(u8).range(0..=60))]
        exact: u8,
    },
    /// Print how likely a person is to choose each move of a game
    Predict {
        /// Games in any format, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        to_move: SideToMove,
        /// The person's rating [default: a typical tournament player's]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        rating: Option<Rating>,
        /// Print a JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Draw a position, or a game with its moves numbered, as PNG or SVG
    Picture(Picture),
    /// Rewrite games in another format
    Convert {
        /// Games in any format, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        to_move: SideToMove,
        /// The format to print
        #[arg(long, value_name = "FORMAT", ignore_case = true)]
        to: FormatName,
    },
}

#[derive(Args)]
pub struct Picture {
    /// A game or a position in any format, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub to_move: SideToMove,
    /// The file to write, whose name ends in .png or .svg
    #[arg(long, value_name = "NAME")]
    pub out: PathBuf,
    /// Draw the position after so many moves; 0 is the start [default: all of them]
    #[arg(long = "move", value_name = "N")]
    pub moves: Option<usize>,
    /// Number the moves, each on a disc of the colour that played it
    #[arg(long)]
    pub numbers: bool,
    /// Which game to draw, where the file has several
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub game: Option<u32>,
    /// Replace the file if it exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Explore {
    /// The moves so far, such as f5d6c3, or a position or an opening's name [default: the start]
    #[arg(value_name = "MOVES")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub to_move: SideToMove,
    #[command(flatten)]
    pub games: Games,
    /// Count only the games in which the player had this side
    #[arg(long = "as", value_name = "SIDE", requires = "player", ignore_case = true)]
    pub side: Option<Side>,
    /// Use the built-in book, even if games have been imported
    #[arg(long, conflicts_with_all = ["player", "event", "year"])]
    pub book: bool,
    /// Print a JSON object for each move
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub games: Games,
    /// The format to print
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub to: FormatName,
}

#[derive(Args)]
pub struct Games {
    /// Only the imported games of this player
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Only the imported games of events with these words in their names
    #[arg(long, value_name = "NAME")]
    pub event: Option<String>,
    /// Only the imported games of a year or years, such as 2019 or 2010-2020
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true)]
    pub year: Option<Years>,
}

#[derive(Args, Clone, Copy)]
pub struct SideToMove {
    /// The side to move in each position that names none
    #[arg(long = "side", value_name = "black|white", ignore_case = true)]
    #[arg(hide_possible_values = true)]
    to_move: Option<Side>,
}

impl SideToMove {
    /// What the flags say of a command's records.
    pub fn given(self, environment: &Environment) -> Given {
        Given { side: self.to_move.map(Into::into), encoding: environment.flags.encoding }
    }
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Strength {
    /// Play as this opponent
    #[arg(long, value_name = "NAME", value_parser = |typed: &str| opponent_named(typed, ""))]
    pub opponent: Option<Opponent>,
    /// Play as this level, 1 to 10 [default: 10]
    #[arg(long, value_name = "N")]
    pub level: Option<Level>,
    /// Look this many moves ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=60))]
    pub depth: Option<u8>,
    /// Think for at most this many milliseconds a move
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    pub move_time: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatName {
    Transcript,
    Pgn,
    Ggf,
    Sgf,
    Obf,
}

/// The formats that can hold comments and variations.
#[derive(Clone, Copy, ValueEnum)]
pub enum AnnotatedFormat {
    Pgn,
    Sgf,
}

impl From<AnnotatedFormat> for Format {
    fn from(name: AnnotatedFormat) -> Self {
        match name {
            AnnotatedFormat::Pgn => Self::Pgn,
            AnnotatedFormat::Sgf => Self::Sgf,
        }
    }
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Transcript => Self::Transcript,
            FormatName::Pgn => Self::Pgn,
            FormatName::Ggf => Self::Ggf,
            FormatName::Sgf => Self::Sgf,
            FormatName::Obf => Self::Obf,
        }
    }
}
