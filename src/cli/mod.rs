//! The command line, and the commands that need no terminal.

mod analyze;
mod arguments;
mod craps;
mod database;
mod game_files;
mod gtp;
mod io;
mod nboard;
mod othello;
mod pig;
mod record_output;
mod spreadsheet;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};
use etcetera::BaseStrategy;

use self::arguments::{Arguments, Command, Globals};
use self::io::{complain, print};
use crate::play::GameKind;
use crate::runtime::{self, Options};
use crate::store::config::Config;
use crate::store::data::{DataDir, Trouble};
use crate::store::files::shown;
use crate::store::results;
use crate::store::stats::Stats;
use crate::text::joined;
use crate::ui::Launch;

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    let Arguments { globals, command } = Arguments::parse();
    match run(command, &globals) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if io::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>, globals: &Globals) -> Result<()> {
    match command {
        None => globals.play(Launch::Menu),
        Some(Command::Othello(arguments)) => othello::run(arguments, globals),
        Some(Command::Pig(arguments)) => pig::run(&arguments, globals),
        Some(Command::Craps(arguments)) => craps::run(arguments, globals),
        Some(Command::Host { game, listen, resume }) => {
            // Before any unfinished game is replaced.
            runtime::check_hosting(listen)?;
            globals.play(Launch::Host { kind: game, listen, resume })
        }
        Some(Command::Stats { json }) => stats(json, globals),
        Some(Command::Config) => {
            let config = globals.config()?;
            let state = if config.path().exists() { "" } else { " (not there yet)" };
            print(format_args!(
                "# File: {}{state}\n# Data: {}\n\n{}",
                shown(config.path()),
                shown(&globals.data()?.0),
                config.table()
            ))
        }
        Some(Command::Completions { shell }) => {
            // The generator panics if its output fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "arcade", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Some(Command::Man) => manual(),
    }
}

fn stats(json: bool, globals: &Globals) -> Result<()> {
    let (entries, troubles) = results::load(&globals.data()?);
    troubles.iter().for_each(complain);
    let stats = Stats::new(&entries);
    let page = |(title, lines): (String, Vec<String>)| {
        format!(
            "{title}\n{}",
            joined(lines.iter().map(|line| format!("  {line}").trim_end().to_owned()), "\n")
        )
    };
    let games = GameKind::ALL.iter().map(|&kind| (kind.title(), stats.lines(kind)));
    if json {
        print(serde_json::to_string(&stats)?)?;
    } else {
        print(joined(
            games.chain([("People".to_owned(), stats.people_lines())]).map(page),
            "\n\n",
        ))?;
    }
    let is_unread = |trouble: &Trouble| matches!(trouble, Trouble::Unreadable(..));
    ensure!(!troubles.iter().any(is_unread), "these figures leave out what could not be read");
    Ok(())
}

/// One page, with a section for each command.
fn manual() -> Result<()> {
    fn sections(parent: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
        for command in parent.get_subcommands() {
            let name = command.get_bin_name().unwrap_or_default().to_uppercase();
            let own = command.clone().mut_args(|argument| {
                if argument.is_global_set() || argument.get_id() == "help" {
                    argument.hide(true)
                } else {
                    argument
                }
            });
            let man = clap_mangen::Man::new(own);
            let mut section = Vec::new();
            man.render_synopsis_section(&mut section)?;
            man.render_description_section(&mut section)?;
            man.render_options_section(&mut section)?;
            let body = String::from_utf8_lossy(&section);
            writeln!(
                page,
                ".SH \"{name}\"\n{}",
                joined(
                    body.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line }),
                    "\n"
                )
            )?;
            sections(command, page)?;
        }
        Ok(())
    }
    let mut command = Arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    command.build();
    let man = clap_mangen::Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    sections(&command, &mut page)?;
    Ok(std::io::stdout().write_all(&page)?)
}

impl Globals {
    fn config(&self) -> Result<Config> {
        if let Some(path) = &self.config {
            return Ok(Config::load_named(path.clone())?);
        }
        // Without a home folder there is no file to find, and the defaults serve.
        let folder = platform().map(|folders| folders.config_dir()).unwrap_or_default();
        Ok(Config::load_usual(folder.join("arcade").join("config.toml"))?)
    }

    fn data(&self) -> Result<DataDir> {
        let default = || {
            platform()
                .map(|folders| folders.data_dir().join("arcade"))
                .context("there is no home folder to keep games in; give --data-dir")
        };
        self.data_dir.clone().map_or_else(default, Ok).map(DataDir)
    }

    fn seed(&self) -> u64 {
        // Spreadsheets and JavaScript keep 15 digits, and would read a longer seed as another.
        const SEEDS: u64 = 10_u64.pow(15);
        self.seed.unwrap_or_else(|| rand::random_range(0..SEEDS))
    }

    fn play(&self, launch: Launch) -> Result<()> {
        Ok(runtime::run(Options {
            config: self.config()?,
            data: self.data()?,
            seed: self.seed(),
            ascii: self.ascii,
            launch,
        })?)
    }

    fn open(&self, kind: GameKind, resume: bool) -> Result<()> {
        self.play(if resume { Launch::Continue(kind) } else { Launch::Setup(kind) })
    }
}

fn platform() -> Option<impl BaseStrategy> {
    etcetera::choose_base_strategy().ok()
}
