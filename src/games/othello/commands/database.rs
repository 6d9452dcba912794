//! `arcade othello import`, `explore` and `export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use itertools::join;
use serde_json::json;

use super::arguments::{Explore, Export, Games};
use super::game_files::{GameFile, advice};
use super::record_output::RecordOutput;
use crate::ai::Cancel;
use crate::ai::othello::book;
use crate::ai::othello::continuation::{self, Continuation};
use crate::ai::othello::openings::{self, Opening};
use crate::games::Environment;
use crate::games::console::{self as io, complain, print};
use crate::games::othello::database::{
    Collection, Database, Filter, Import, ImportError, Player, Source, Survey, game_files,
};
use crate::games::othello::wthor_names::NO_NAMES;
use crate::records::othello::{self, Expecting, Given, InputError};
use crate::rules::othello::Position;
use crate::store::data::DataDir;
use crate::support::text::{Closeness, Query, counted, grouped};

pub fn import(paths: &[PathBuf], given: Given, data: &DataDir) -> Result<()> {
    let mut import = Import::begin(Database::of(data), complain)?;
    let bar = io::counter();
    let mut failed = 0;
    let listed = |path: &PathBuf| {
        game_files(path).unwrap_or_else(|error| {
            complain(format_args!("{}: {error}", io::name_of(path)));
            failed += 1;
            Vec::new()
        })
    };
    let paths: Vec<PathBuf> = paths.iter().flat_map(listed).collect();
    for (number, path) in (1..).zip(&paths) {
        bar.set_message(format!("file {number} of {}, {}", paths.len(), io::name_of(path)));
        match import_file(path, given, &mut import, &bar) {
            Ok(()) => {}
            Err(error) if error.is::<ImportError>() => return Err(error),
            // They come with a folder's games, and are read for those.
            Err(error) if paths.len() > 1 && is_list_of_names(&error) => {}
            Err(error) => {
                bar.suspend(|| complain(format_args!("{error:#}")));
                failed += 1;
            }
        }
        import.end_file();
    }
    let counts = import.finish()?;
    drop(bar);
    print(counts)?;
    ensure!(failed == 0, "there were problems with {}", counted(failed, "file"));
    Ok(())
}

fn is_list_of_names(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(InputError::PlayerList | InputError::TournamentList))
}

fn import_file(path: &Path, given: Given, import: &mut Import, bar: &ProgressBar) -> Result<()> {
    let mut file = GameFile::read(path, given)?;
    let tell = |news: String| bar.suspend(|| complain(news));
    file.each_game(Expecting::Anything, tell, |_, record| {
        bar.inc(1);
        Ok(import.add(&record)?)
    })?;
    if othello::is_wthor(&file.input) && !file.names.has_players() {
        tell(format!("{}: {NO_NAMES}", file.name));
    }
    Ok(())
}

fn position_after(moves: &[String], given: Given) -> Result<Position> {
    let moves = moves.join(" ");
    if moves.trim().is_empty() {
        return Ok(Position::default());
    }
    let is_named =
        |opening: &&Opening| Query::new(&moves).closeness(opening.name) == Some(Closeness::Whole);
    if let Some(opening) = openings::all().iter().find(is_named) {
        return Ok(opening.line.position());
    }
    match &othello::read_with(moves.as_bytes(), Given { encoding: None, ..given })
        .context("MOVES")?[..]
    {
        [Ok(record)] => Ok(record.game().position()),
        records => match records.iter().find_map(|record| record.as_ref().err()) {
            Some(error) => bail!("MOVES: {}{}", error.problem, advice(&error.problem)),
            None => bail!("MOVES holds several games; give the moves of one"),
        },
    }
}

fn imported(environment: &Environment) -> Result<Collection> {
    Ok(Collection::Imported(Database::of(&environment.data()?)))
}

/// Fails for a name that fits several players.
fn filter_of(games: &Games, environment: &Environment) -> Result<Filter> {
    const MOST_LISTED: usize = 30;
    let query = |typed: &Option<String>| Query::new(typed.as_deref().unwrap_or_default());
    let player = query(&games.player);
    if !player.is_empty() {
        let players = imported(environment)?.players(&player, &Cancel::default())?;
        let row = |Player { name, games }: &Player| format!("{name} ({})", counted(*games, "game"));
        let more = (players.len() > MOST_LISTED)
            .then(|| format!("and {} more", players.len() - MOST_LISTED));
        ensure!(
            players.len() < 2,
            "\"{player}\" fits {} players; give --player one of their names in full:\n{}",
            players.len(),
            join(players.iter().take(MOST_LISTED).map(row).chain(more), "\n")
        );
    }
    Ok(Filter { player, color: None, event: query(&games.event), years: games.year })
}

pub fn export(arguments: &Export, environment: &Environment) -> Result<()> {
    let filter = filter_of(&arguments.games, environment)?;
    let selection = imported(environment)?.select(None, &filter, &Cancel::default())?;
    selection.faults.iter().for_each(complain);
    let mut output = RecordOutput::new(arguments.to.into());
    let mut left_out = 0;
    for (number, record) in (1..).zip(selection.as_imported(0..selection.len())) {
        match output.print(number, &record) {
            Err(error) if !error.is::<std::io::Error>() => {
                complain(format_args!("{error:#}"));
                left_out += 1;
            }
            printed => printed?,
        }
    }
    output.finish(None)?;
    ensure!(selection.faults.is_empty(), "this leaves out what could not be read");
    ensure!(left_out == 0, "{} left out", counted(left_out, "game"));
    match selection.len() {
        0 if filter.is_empty() => {
            bail!("your database is empty; add games with `arcade othello import`")
        }
        0 => bail!("no imported game fits \"{filter}\""),
        _ => Ok(()),
    }
}

pub fn explore(arguments: &Explore, environment: &Environment) -> Result<()> {
    let position = position_after(&arguments.moves, arguments.to_move.given(environment))?;
    let filter = Filter {
        color: arguments.side.map(Into::into),
        ..filter_of(&arguments.games, environment)?
    };
    let mut survey = None;
    if !arguments.book {
        survey = Some(imported(environment)?.survey(&position, &filter, &Cancel::default())?);
    }
    let survey =
        survey.filter(|survey| !survey.is_empty).unwrap_or_else(|| Survey::of_book(&position));
    survey.faults.iter().for_each(complain);
    ensure!(
        survey.source == Source::Imported || filter.is_empty(),
        "the book has no players, events or years; add games with `arcade othello import` first"
    );
    let entry = book::entry(&position);
    if !arguments.json && !survey.moves.is_empty() {
        print(heading(&position, &survey, &filter))?;
    }
    for &Continuation { square, tally } in &survey.moves {
        let value = entry.as_ref().and_then(|entry| entry.value_of(square));
        let opening = position.play(square).ok().and_then(|next| openings::name_of(&next));
        if arguments.json {
            print(json!({
                "move": square.to_string(),
                "games": tally.games,
                "wins": tally.wins,
                "draws": tally.draws,
                "losses": tally.losses,
                "value": value.map(|value| (value.discs() * 10.0).round() / 10.0),
                "opening": opening,
            }))?;
        } else {
            let [games, wins, draws] =
                [tally.games, tally.wins, tally.draws].map(|count| grouped(count.into()));
            let score = tally.percent();
            let value = value.map(book::written).unwrap_or_default();
            let row = format!(
                "{square:<4} {games:>9} {wins:>9} {draws:>7} {score:>6} {value:>6}  {}",
                opening.unwrap_or_default()
            );
            print(row.trim_end())?;
        }
    }
    if survey.moves.is_empty() && survey.faults.is_empty() {
        complain(survey.why_empty(&filter));
    }
    ensure!(survey.faults.is_empty(), "these figures leave out what could not be read");
    Ok(())
}

fn heading(position: &Position, survey: &Survey, filter: &Filter) -> String {
    let games = counted(continuation::total(&survey.moves) as usize, "game");
    let source = match survey.source {
        Source::Book => "in the book, from WTHOR".to_owned(),
        _ if filter.is_empty() => "in your database".to_owned(),
        _ => format!("in your database ({filter})"),
    };
    format!(
        "{} to move; {games} {source}\nMove     Games      Wins   Draws  Score  Value  Opening",
        position.turn()
    )
}
