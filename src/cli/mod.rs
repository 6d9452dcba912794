//! The command line, and the commands that need no terminal.

pub mod arguments;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Command, Globals};
use crate::app::Launch;
use crate::games::console as io;
use crate::games::console::{complain, print};
use crate::games::craps::commands as craps;
use crate::games::othello::commands as othello;
use crate::games::pig::commands as pig;
use crate::runtime::{self, Options};
use crate::session::GameKind;
use crate::session::stats::Stats;
use crate::store::config::Config;
use crate::store::data::{DataDir, Trouble};
use crate::store::files::shown;
use crate::store::folders;
use crate::store::results;
use crate::support::text::{self, joined};

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limit();
    let Arguments { globals, command } =
        Arguments::try_parse().unwrap_or_else(|error| made_printable(&error).exit());
    match run(command, &globals) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if io::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// With its signal caught, a write past the limit fails like one on a full disk, and is reported.
#[cfg(unix)]
fn survive_file_size_limit() {
    // This fails only for a signal that cannot be caught.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// clap quotes arguments as they are, so it is asked again about ones that are safe to show.
fn made_printable(error: &clap::Error) -> clap::Error {
    let printable = std::env::args_os()
        .map(|argument| argument.to_string_lossy().replace(text::is_control, "\u{fffd}"));
    Arguments::try_parse_from(printable).err().unwrap_or_else(|| {
        Arguments::command().error(error.kind(), "an argument is not printable UTF-8 text")
    })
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
        Some(Command::Config) => show_config(globals),
        Some(Command::Completions { shell }) => {
            // The generator panics if its output fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "arcade", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Some(Command::Man) => manual(),
    }
}

fn show_config(globals: &Globals) -> Result<()> {
    let config = globals.config()?;
    let file = match config.path() {
        path if path == Path::new(folders::NO_CONFIG_FILE) => {
            "none, as there is no home folder; set XDG_CONFIG_HOME or give --config".to_owned()
        }
        path if path.exists() => shown(path),
        path => format!("{} (not there yet)", shown(path)),
    };
    let data = globals.data().map_or_else(|why| format!("none, as {why}"), |data| shown(&data.0));
    print(format_args!("# File: {file}\n# Data: {data}\n\n{}", config.table()))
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
    pub fn config(&self) -> Result<Config> {
        if let Some(path) = &self.config {
            return Ok(Config::load_named(path.clone())?);
        }
        Ok(match folders::config() {
            Some(folder) => Config::load_usual(folder.join("config.toml"))?,
            None => Config::parse(folders::NO_CONFIG_FILE.into(), "")?,
        })
    }

    pub fn data(&self) -> Result<DataDir> {
        self.data_dir.clone().or_else(folders::data).map(DataDir).context(
            "there is no home folder to keep games in; set XDG_DATA_HOME or give --data-dir",
        )
    }

    pub fn seed(&self) -> u64 {
        // Spreadsheets and JavaScript keep 15 digits, and would read a longer seed as another.
        const SEEDS: u64 = 10_u64.pow(15);
        self.seed.unwrap_or_else(|| rand::random_range(0..SEEDS))
    }

    pub fn play(&self, launch: Launch) -> Result<()> {
        Ok(runtime::run(Options {
            config: self.config()?,
            data: self.data()?,
            seed: self.seed(),
            ascii: self.ascii,
            launch,
        })?)
    }

    pub fn open(&self, kind: GameKind, resume: bool) -> Result<()> {
        self.play(if resume { Launch::Continue(kind) } else { Launch::Setup(kind) })
    }
}
