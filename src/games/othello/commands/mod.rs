//! The `othello` command.

mod analyze;
mod arguments;
mod database;
mod game_files;
mod gtp;
mod nboard;
mod opponents;
mod picture;
mod predict;
mod record_output;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
pub use arguments::Arguments;
use itertools::join;
use serde_json::json;

use self::analyze::{analyze, annotate};
use self::arguments::OthelloCommand;
use self::game_files::{GameFile, advice, each_game, input_advice};
use self::record_output::RecordOutput;
use super::coaching::reasons::turn_names;
use super::coaching::review::Scrutiny;
use super::game_list::{GameList, ListProblem, ListedFile};
use super::play::{KIND, Terms};
use super::screens::{self, ProgressPage};
use super::settings::{BotChoice, OpponentChoice, OthelloSettings};
use crate::ai::Cancel;
use crate::ai::othello::{Engine, Limit, Rating, Resources};
use crate::games::console::{self as io, print};
use crate::games::{Environment, Launch, Threads};
use crate::records::othello::{Expecting, Format, Given};
use crate::rules::othello::{ByColor, Game};
use crate::support::text::grouped;
use crate::tui::screen::Flow;

pub fn run(arguments: Arguments, environment: &Environment) -> Result<Option<Launch>> {
    let Arguments { black, white, opponent, level, clock, start, resume, command } = arguments;
    let starts_at_once = black.is_some()
        || white.is_some()
        || opponent.is_some()
        || level.is_some()
        || clock.is_some()
        || start.is_some();
    ensure!(
        command.is_none() || !(starts_at_once || resume),
        "--black, --white, --opponent, --level, --clock, --start and --continue are for playing; a command's own flags go after it"
    );
    let config = environment.config()?;
    let settings = OthelloSettings::of(&config.settings);
    let engine = |threads: Option<&Threads>| {
        let resources = settings.resources();
        Engine::new(Resources {
            threads: threads.and_then(Threads::count).unwrap_or(resources.threads),
            ..resources
        })
    };
    match command {
        None if starts_at_once => {
            let sides = ByColor {
                black: black.unwrap_or(settings.black),
                white: white.unwrap_or(settings.white),
            };
            let terms = Terms {
                start: start.unwrap_or(settings.start),
                clock: clock.unwrap_or(settings.clock),
            };
            let opponent = match (opponent, level) {
                (Some(typed), _) => BotChoice::named(&typed, &settings.engines)
                    .map_err(|error| io::usage_error("--opponent", error))?,
                (None, Some(level)) => BotChoice::Ladder(OpponentChoice::Fixed(level.into())),
                (None, None) => settings.bot(),
            };
            return Ok(Some(Launch::own(move |host| {
                screens::start_game(sides, opponent, terms, host)
            })));
        }
        None => return Ok(Some(Launch::game(KIND, resume))),
        Some(OthelloCommand::Opponents { json }) => opponents::list(json),
        Some(OthelloCommand::Gtp { strength, threads }) => {
            gtp::serve(engine(Some(&threads)), &strength, environment.seed())
        }
        Some(OthelloCommand::Nboard { threads }) => {
            nboard::serve(engine(Some(&threads)), environment.seed())
        }
        Some(OthelloCommand::Import { files, to_move }) => {
            database::import(&files, to_move.given(environment), &environment.data()?)
        }
        Some(OthelloCommand::Explore(explore)) => database::explore(&explore, environment),
        Some(OthelloCommand::Export(export)) => database::export(&export, environment),
        Some(OthelloCommand::Solve { file, to_move, threads, json }) => {
            solve(&file, to_move.given(environment), &mut engine(Some(&threads)), json)
        }
        Some(OthelloCommand::Learn) => {
            return Ok(Some(Launch::own(|host| Flow::open(ProgressPage::new(host)))));
        }
        Some(OthelloCommand::Review { file, to_move }) => {
            return open_review(&file, to_move.given(environment)).map(Some);
        }
        Some(OthelloCommand::Analyze { file, to_move, json, to, rating, depth, exact }) => {
            let scrutiny = Scrutiny { depth, exact_from: exact };
            let rating = rating.unwrap_or(Rating::TYPICAL);
            let mut engine = engine(None);
            let mut output = to.map(|format| RecordOutput::new(format.into()));
            let mut file = GameFile::read(&file, to_move.given(environment))?;
            let analyzed =
                file.each_game(
                    Expecting::Anything,
                    io::complain,
                    |number, record| match &mut output {
                        Some(output) => annotate(number, record, scrutiny, &mut engine, output),
                        None => analyze(number, &record, scrutiny, rating, &mut engine, json),
                    },
                );
            output.map_or(Ok(()), |output| output.finish(Some(&file)))?;
            analyzed
        }
        Some(OthelloCommand::Predict { file, to_move, rating, json }) => {
            let (rating, threads) =
                (rating.unwrap_or(Rating::TYPICAL), settings.resources().threads);
            predict::predict(&file, to_move.given(environment), rating, json, threads)
        }
        Some(OthelloCommand::Picture(arguments)) => {
            picture::write(&arguments, arguments.to_move.given(environment), config.theme)
        }
        Some(OthelloCommand::Convert { file, to_move, to }) => {
            convert(&file, to_move.given(environment), to.into())
        }
    }?;
    Ok(None)
}

fn convert(path: &Path, given: Given, format: Format) -> Result<()> {
    let mut output = RecordOutput::new(format);
    let mut file = GameFile::read(path, given)?;
    let print = |number, record| output.print(number, &record);
    let converted = file.each_game(Expecting::Anything, io::complain, print);
    output.finish(Some(&file))?;
    converted
}

fn open_review(path: &Path, given: Given) -> Result<Launch> {
    let GameFile { name, input, names, .. } = GameFile::read(path, given)?;
    let file = (path != Path::new("-")).then(|| ListedFile::at(path, given)).flatten();
    let list = GameList { file, ..GameList::read_with(&input, &names, given) };
    drop(input);
    let told = |problem: &ListProblem| match problem {
        ListProblem::Game(error) => format!("{name}: {error}{}", advice(&error.problem)),
        ListProblem::Input(error) => format!("{name}: {error}{}", input_advice(error)),
    };
    let problems = join(list.problems.iter().map(told), "\n");
    ensure!(!list.records.is_empty(), problems);
    Ok(Launch::Own {
        open: Box::new(|host| screens::review(list, host)),
        may_use_stdin: true,
        left_out: (!problems.is_empty()).then_some(problems),
    })
}

fn solve(path: &Path, given: Given, engine: &mut Engine, json: bool) -> Result<()> {
    // Bad lines are named at once, and not after an hour of solving the good ones.
    let mut positions = Vec::new();
    let read = each_game(path, given, Expecting::Positions, |number, record| {
        positions.push((number, record.last_position()));
        Ok(())
    });
    let bar = io::progress_bar(positions.len() as u64);
    bar.enable_steady_tick(Duration::from_millis(250));
    for (number, position) in positions {
        bar.set_message(format!("position {number}, {} empty", position.empties()));
        engine.reset();
        let started = Instant::now();
        let solved = engine.search(&position, Limit::Exact, &Cancel::default())?;
        let seconds = started.elapsed().as_secs_f64();
        let best = solved.best.map_or_else(|| "pass".to_owned(), |square| square.to_string());
        let start = Game::from_position(position).followed_by(solved.best);
        let line = turn_names(&engine.continued(start, position.empties(), &Cancel::default())?);
        let report = if json {
            json!({ "position": number, "move": best, "score": solved.score.rounded(), "nodes": solved.nodes, "seconds": seconds, "line": line }).to_string()
        } else {
            let row = format!(
                "{number:>3}. {} plays {best:<4} {:>3} {:>15} nodes {seconds:>8.2} s  {}",
                position.turn(),
                solved.score,
                grouped(solved.nodes),
                line.join(" ")
            );
            row.trim_end().to_owned()
        };
        bar.suspend(|| print(report))?;
        bar.inc(1);
    }
    read
}
