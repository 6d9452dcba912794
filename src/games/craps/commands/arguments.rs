//! The `craps` command and its flags.

use std::path::PathBuf;

use clap::{Args, Subcommand, value_parser};

use crate::games::Threads;
use crate::games::craps::play::CrapsTable;
use crate::games::craps::settings::CrapsSettings;
use crate::rules::money::Money;

/// Play Craps, or study its bets
#[derive(Args)]
pub struct Arguments {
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
        /// The table for a script without house lines: house, five-dollar, ten-dollar,
        /// fifteen-dollar, twenty-five-dollar or crapless [default: house]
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
    /// house, five-dollar, ten-dollar, fifteen-dollar, twenty-five-dollar or crapless [default:
    /// from the settings, house]
    #[arg(long, value_name = "NAME")]
    table: Option<CrapsTable>,
}

impl TableChoice {
    pub fn or_usual(&self, settings: &CrapsSettings) -> CrapsTable {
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
