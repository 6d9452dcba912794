//! The command line: it hands a game's command to that game, and runs the others.

mod arguments;
mod manual;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::{ArgMatches, FromArgMatches};
use itertools::join;

use self::arguments::Command;
use crate::games::console::{self, complain, print};
use crate::games::{ALL, Environment, Globals, Launch};
use crate::runtime::{self, Options};
use crate::session::results::Results;
use crate::session::stats::{Page, Stats};
use crate::store::data::Trouble;
use crate::store::files::shown;
use crate::store::folders;
use crate::support::text::{self};

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limit();
    // Windows leaves it to the program to expand `*.wtb`.
    let arguments = arguments::command()
        .try_get_matches_from(wild::args_os())
        .unwrap_or_else(|error| made_printable(&error).exit());
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if console::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(usage) = error.downcast_ref::<clap::Error>() {
                usage.exit();
            }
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
    let printable = wild::args_os()
        .map(|argument| argument.to_string_lossy().replace(text::is_control, "\u{fffd}"));
    arguments::command().try_get_matches_from(printable).err().unwrap_or_else(|| {
        arguments::command().error(error.kind(), "an argument is not printable UTF-8 text")
    })
}

fn run(arguments: &ArgMatches) -> Result<()> {
    let environment =
        &Environment { flags: Globals::from_arg_matches(arguments)?, sections: ALL.sections() };
    let Some((name, own)) = arguments.subcommand() else { return play(Launch::Menu, environment) };
    if let Some(game) = ALL.iter().find(|game| game.kind().0 == name) {
        return game.run(own, environment)?.map_or(Ok(()), |launch| play(launch, environment));
    }
    match Command::from_arg_matches(arguments)? {
        Command::Host { game, listen, resume } => {
            // Before any unfinished game is replaced.
            runtime::check_hosting(listen)?;
            play(Launch::Host { kind: game, listen, resume }, environment)
        }
        Command::Stats { json } => stats(json, environment),
        Command::Config => show_config(environment),
        Command::Completions { shell } => {
            // The generator panics if its output fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut arguments::command(), "arcade", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Man => manual::print_page(),
    }
}

fn play(launch: Launch, environment: &Environment) -> Result<()> {
    let left_out = if let Launch::Own { left_out, .. } = &launch { left_out.clone() } else { None };
    runtime::run(Options {
        config: environment.config()?,
        data: environment.data()?,
        seed: environment.seed(),
        ascii: environment.flags.ascii,
        plain: environment.flags.plain,
        launch,
    })?;
    left_out.map_or(Ok(()), |problems| Err(anyhow!(problems)))
}

fn show_config(environment: &Environment) -> Result<()> {
    let config = environment.config()?;
    let file = match config.path() {
        path if path == Path::new(folders::NO_CONFIG_FILE) => {
            "none, as there is no home folder; set XDG_CONFIG_HOME or give --config".to_owned()
        }
        path if path.exists() => shown(path),
        path => format!("{} (not there yet)", shown(path)),
    };
    let data =
        environment.data().map_or_else(|why| format!("none, as {why}"), |data| shown(&data.0));
    print(format_args!("# File: {file}\n# Data: {data}\n\n{}", config.table()))
}

fn stats(json: bool, environment: &Environment) -> Result<()> {
    let kinds = ALL.result_kinds();
    let results = Results::load(&environment.data()?, &kinds);
    results.troubles.iter().for_each(complain);
    let stats = Stats::new(&results, &kinds);
    let indented = |line: &String| format!("  {line}").trim_end().to_owned();
    let page =
        |page: Page| format!("{}\n{}", page.title(), join(page.lines.iter().map(indented), "\n"));
    if json {
        print(stats.json()?)?;
    } else {
        print(join(stats.pages().into_iter().map(page), "\n\n"))?;
    }
    let is_unread = |trouble: &Trouble| matches!(trouble, Trouble::Unreadable(..));
    ensure!(
        !results.troubles.iter().any(is_unread),
        "these figures leave out what could not be read"
    );
    Ok(())
}
