//! Every command and flag. Help, completions and the man page are generated from these.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use encoding_rs::Encoding;

use crate::ai::othello::{Level, Resources};
use crate::ai::pig::Strategy;
use crate::play::GameKind;
use crate::play::craps::CrapsTable;
use crate::play::othello::{Start, TimeControl};
use crate::play::party::Listen;
use crate::records::othello::{Format, Given};
use crate::rules::money::Money;
use crate::rules::othello::Color;
use crate::rules::pig::{Points, Target, Variant};
use crate::store::database::Years;
use crate::store::settings::{self, Who};

/// Othello, Pig and Craps in the terminal, with a strong opponent and a coach in each
#[derive(Parser)]
#[command(name = "arcade", version, max_term_width = 100)]
pub struct Arguments {
    #[command(flatten)]
    pub globals: Globals,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Seed the dice and the computer's choices, so that the same keys give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Read settings from this file instead of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Keep unfinished games and results in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Read the records, scripts, rolls and strategies that a command names in this encoding, such
    /// as windows-1252 or shift-jis [default: UTF-8]
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding_labelled)]
    pub encoding: Option<&'static Encoding>,
    /// Draw with ASCII characters alone
    #[arg(long, global = true)]
    pub ascii: bool,
}

fn encoding_labelled(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "name one such as latin1, windows-1252, windows-1251, iso-8859-2, shift_jis, gbk, euc-kr or utf-16le",
    )
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Othello, or work with its engine and records
    Othello(Othello),
    /// Play Pig, or ask its solution
    Pig(Pig),
    /// Play Craps, or study its bets
    Craps(Craps),
    /// Invite friends to a game; they join with ssh, and need nothing else
    Host {
        /// othello, pig or craps
        game: GameKind,
        /// Where to wait for them; port 0 picks a free one [default: 0.0.0.0:2222]
        #[arg(long, value_name = "ADDRESS:PORT")]
        listen: Option<Listen>,
        /// Invite them back to the unfinished game
        #[arg(long = "continue")]
        resume: bool,
    },
    /// Print the results of finished games
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the config file's path and the settings in force
    Config,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct Othello {
    /// Who plays Black; starts the game at once
    #[arg(long, value_name = "human|computer")]
    pub black: Option<Who>,
    /// Who plays White; starts the game at once
    #[arg(long, value_name = "human|computer")]
    pub white: Option<Who>,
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
    #[arg(long = "continue", conflicts_with_all = ["black", "white", "level", "clock", "start"])]
    pub resume: bool,
    #[command(subcommand)]
    pub command: Option<OthelloCommand>,
}

#[derive(Subcommand)]
pub enum OthelloCommand {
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
        /// Games in any format, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        to_move: SideToMove,
    },
    /// Print how often each next move was played, and how it scored
    Explore(Explore),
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
    },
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
pub struct Explore {
    /// The moves so far, such as f5d6c3, or a position or an opening's name [default: the start]
    #[arg(value_name = "MOVES")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub to_move: SideToMove,
    /// Count only the imported games of this player
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Count only the games in which the player had this side
    #[arg(long = "as", value_name = "SIDE", requires = "player", ignore_case = true)]
    pub side: Option<Side>,
    /// Count only the imported games of events with these words in their names
    #[arg(long, value_name = "NAME")]
    pub event: Option<String>,
    /// Count only the imported games of a year or years, such as 2019 or 2010-2020
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true)]
    pub year: Option<Years>,
    /// Use the built-in book, even if games have been imported
    #[arg(long, conflicts_with_all = ["player", "event", "year"])]
    pub book: bool,
    /// Print a JSON object for each move
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Copy)]
pub struct SideToMove {
    /// The side to move in each position that names none
    #[arg(long = "side", value_name = "black|white", ignore_case = true)]
    #[arg(hide_possible_values = true)]
    to_move: Option<Side>,
}

impl Globals {
    /// What the flags say of a command's Othello records.
    pub fn given(&self, side: SideToMove) -> Given {
        Given { side: side.to_move.map(Into::into), encoding: self.encoding }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Side {
    Black,
    White,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => Self::Black,
            Side::White => Self::White,
        }
    }
}

#[derive(Args)]
#[group(multiple = false)]
pub struct Strength {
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

#[derive(Args)]
pub struct Threads {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=Resources::MOST_THREADS as i64))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }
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

#[derive(Args)]
pub struct Pig {
    /// Continue the unfinished game
    #[arg(long = "continue")]
    pub resume: bool,
    /// classic, two-dice, big-pig or hog [default: classic]
    #[arg(long, global = true, value_name = "NAME")]
    pub variant: Option<Variant>,
    #[command(subcommand)]
    pub command: Option<PigCommand>,
}

#[derive(Subcommand)]
pub enum PigCommand {
    /// Print the best action and the chance to win with it
    #[command(allow_negative_numbers = true)]
    Advise {
        /// Your banked points
        score: Points,
        /// Your opponent's banked points
        opponent: Points,
        /// Your points in this turn
        turn: Points,
        #[command(flatten)]
        options: PigOptions,
    },
    /// Print one computer player's exact chance to beat another
    Duel {
        /// optimal, keep-pace, hold-at-N, roll-N-times, daredevil or hunch
        a: Strategy,
        /// Its opponent, from the same list
        b: Strategy,
        #[command(flatten)]
        options: PigOptions,
    },
    /// Print the exact table of who beats whom
    Table {
        /// Up to 30 of optimal, keep-pace, hold-at-N, roll-N-times, daredevil and hunch
        #[arg(required = true, value_name = "STRATEGY")]
        strategies: Vec<Strategy>,
        /// Print the chances from 0 to 1, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        options: PigOptions,
    },
}

#[derive(Args)]
pub struct PigOptions {
    /// The score that wins, 10 to 500 [default: from the settings, 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub target: Option<Target>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Craps {
    /// Continue the unfinished game
    #[arg(long = "continue")]
    pub resume: bool,
    #[command(subcommand)]
    pub command: Option<CrapsCommand>,
}

#[derive(Subcommand)]
pub enum CrapsCommand {
    /// Print each bet's payout and exact house edge
    Odds {
        #[command(flatten)]
        table: TableChoice,
        /// Print a JSON object for each bet
        #[arg(long)]
        json: bool,
    },
    /// Run a script of bets and rolls, and explain each roll
    Replay {
        /// The script, or - for standard input
        file: PathBuf,
        /// The table for a script without house lines: house, five-dollar, fifteen-dollar or
        /// crapless [default: house]
        #[arg(long, value_name = "NAME")]
        table: Option<CrapsTable>,
        /// Print a JSON object for each roll, and one for the end
        #[arg(long)]
        json: bool,
    },
    /// Play betting strategies over many sessions, all on the same dice
    Simulate(Simulate),
}

#[derive(Args)]
pub struct TableChoice {
    /// house, five-dollar, fifteen-dollar or crapless [default: from the settings, house]
    #[arg(long, value_name = "NAME")]
    table: Option<CrapsTable>,
}

impl TableChoice {
    pub fn or_usual(&self, settings: &settings::Craps) -> CrapsTable {
        self.table.unwrap_or(settings.table)
    }
}

#[derive(Args)]
pub struct Simulate {
    /// A TOML file, one of your own in strategies/ beside the config file, or a built-in one such
    /// as pass-line, three-point-molly, hammer-lock or fibonacci; repeat the flag to compare
    #[arg(long, value_name = "NAME|FILE", required = true)]
    pub strategy: Vec<String>,
    /// How many sessions to play [default: 10000, or 1 with --trace]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Self::MOST))]
    pub sessions: Option<u64>,
    /// The most rolls to bet on in a session; bets under way are then played out [default: 200,
    /// or no limit with --shooters or --dice]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Self::MOST))]
    pub rolls: Option<u64>,
    /// End each session when this many shooters have sevened out
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Self::MOST))]
    pub shooters: Option<u64>,
    /// Play one session on recorded rolls, a pair of dice to a line; - is standard input
    #[arg(long, value_name = "FILE")]
    pub dice: Option<PathBuf>,
    /// Dollars at the start of each session [default: from the settings, 500]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub bankroll: Option<Money>,
    #[command(flatten)]
    pub table: TableChoice,
    #[command(flatten)]
    pub threads: Threads,
    /// Print a JSON object for each strategy
    #[arg(long)]
    pub json: bool,
    /// Print a header, and then a row for each session
    #[arg(long, conflicts_with_all = ["json", "trace"])]
    pub csv: bool,
    /// Print every bet with its reason, and every roll
    #[arg(long)]
    pub trace: bool,
}

impl Simulate {
    /// The most sessions, and the most rolls or shooters in each.
    pub const MOST: u64 = 1_000_000_000;
}
