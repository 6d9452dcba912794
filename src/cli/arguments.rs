//! The commands that belong to no one game. Help, completions and the man page are generated from
//! these and the games' own.

use clap::{Args, Subcommand};
use itertools::join;

use crate::games::{ALL, Frontend, Globals};
use crate::session::GameKind;
use crate::store::listen::Listen;

const ABOUT: &str =
    "Othello, Pig and Craps in the terminal, with a strong opponent and a coach in each";
const FOR_SCREEN_READERS: &str = "With a screen reader, use arcade --plain.";

pub fn command() -> clap::Command {
    let games = clap::Command::new("arcade").subcommands(ALL.iter().map(Frontend::command));
    Globals::augment_args(Command::augment_subcommands(games))
        .about(ABOUT)
        .help_template(format!(
            "{{about}}\n{FOR_SCREEN_READERS}\n\n{{usage-heading}} {{usage}}\n\n{{all-args}}"
        ))
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
}

fn game_names() -> String {
    let mut names: Vec<GameKind> = ALL.iter().map(Frontend::kind).collect();
    let last = names.pop().map(|last| format!(" or {last}"));
    join(names, ", ") + &last.unwrap_or_default()
}

#[derive(Subcommand)]
pub enum Command {
    /// Invite friends to a game; they join with ssh, and need nothing else
    Host {
        #[arg(help = game_names(), value_parser = |typed: &str| ALL.named(typed))]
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
