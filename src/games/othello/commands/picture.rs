//! `arcade othello picture`: a position, or a numbered game, as a PNG or SVG file.

use std::io::ErrorKind;

use anyhow::{Context, Result, bail, ensure};

use super::arguments::Picture;
use super::game_files::each_game;
use crate::games::othello::screens::board::{Diagram, PictureFormat};
use crate::records::othello::{Expecting, Given};
use crate::store::files;
use crate::store::theme::Theme;
use crate::support::text::counted;

pub fn write(arguments: &Picture, given: Given, theme: Theme) -> Result<()> {
    let out = files::shown(&arguments.out);
    let format = PictureFormat::of(&arguments.out)
        .with_context(|| format!("{out} ends in neither .png nor .svg"))?;
    let wanted = arguments.game.map_or(1, |game| game as usize);
    let (mut found, mut games) = (None, 0);
    let read = each_game(&arguments.file, given, Expecting::Anything, |number, record| {
        games = number;
        if number == wanted {
            found = Some(record);
        }
        Ok(())
    });
    // What is wrong with the other games does not matter to one that was asked for.
    if found.is_none() || arguments.game.is_none() {
        read?;
    }
    let record = found
        .with_context(|| format!("there is no game {wanted}, only {}", counted(games, "game")))?;
    ensure!(
        games == 1 || arguments.game.is_some(),
        "there are {games} games; choose one with --game"
    );
    let length = record.game().moves().len();
    let moves = arguments.moves.unwrap_or(length);
    ensure!(moves <= length, "there is no move {moves}; the game has {}", counted(length, "move"));
    let diagram =
        Diagram { game: record.game().truncated(moves), is_numbered: arguments.numbers, theme };
    let content = diagram.file(format)?;
    let written = if arguments.force {
        files::replace(&arguments.out, content)
    } else {
        files::create(&arguments.out, content)
    };
    match written {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{out} exists already; give --force to replace it")
        }
        written => written.with_context(|| format!("cannot write {out}")),
    }
}
