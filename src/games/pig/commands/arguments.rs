//! The `pig` command and its flags.

use clap::{Args, Subcommand, value_parser};

use crate::rules::pig::{Points, Target, Variant};

/// Play Pig, or ask its solution
#[derive(Args)]
pub struct Arguments {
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
        /// optimal, keep-pace, hold-at-N, roll-N-times, daredevil, hunch, or a rule of your own by
        /// its name or as "turn >= 15"
        a: String,
        /// Its opponent, from the same list
        b: String,
        #[command(flatten)]
        options: PigOptions,
    },
    /// Print the exact chance of each score in a player's first turn, and their mean
    Turn {
        /// A player, as for duel
        strategy: String,
        #[command(flatten)]
        options: PigOptions,
    },
    /// Play games between two players, who take turns to start
    Simulate {
        /// A player, as for duel
        a: String,
        /// Its opponent
        b: String,
        /// How many games to play
        #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=100_000_000))]
        games: u64,
        /// Print a header, and then a row for each game
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        options: PigOptions,
    },
    /// Print the exact table of who beats whom
    Table {
        /// Up to 30 players, as for duel
        #[arg(required = true, value_name = "STRATEGY")]
        strategies: Vec<String>,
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
