//! The `pig` command and its flags.

use clap::{Args, Subcommand};

use crate::games::pig::ai::Strategy;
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
