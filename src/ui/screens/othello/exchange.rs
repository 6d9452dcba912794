//! Games into and out of the Othello screens: typed, pasted, loaded, copied and saved.

use crate::ai::Cancel;
use crate::records::othello::{self, Format, MOST_BYTES, Record};
use crate::store::files;
use crate::store::keys::Action;
use crate::text;
use crate::ui::context::{Context, Effect};
use crate::ui::jobs::Job;
use crate::ui::route::GameList;
use crate::ui::screen::{Binding, bind};
use crate::ui::widgets::export;
use crate::ui::widgets::message::Message;

pub const COPY: Binding = bind(&[Action::Copy], "", "Copy the moves to the clipboard");
pub const SAVE: Binding =
    bind(&[Action::Save], "", "Save the game as .pgn, .sgf, .ggf, .obf or .txt");

/// At least one game, or why there is none.
pub type Loading = Job<Result<GameList, Message>>;

/// Reads the file that the text names, or else the text itself.
pub fn load(typed: &str, cx: &Context) -> Loading {
    let typed = typed.to_owned();
    cx.workers.run(move |_: &Cancel| Ok(read(&typed)))
}

fn read(typed: &str) -> Result<GameList, Message> {
    let literal = files::typed_path(typed);
    // A file dropped onto a terminal arrives with its spaces escaped.
    let path = [literal.clone(), files::typed_path(&typed.replace("\\ ", " "))]
        .into_iter()
        .find(|path| path.is_file());
    let is_path = !typed.trim().contains(char::is_whitespace)
        && literal.extension().is_some_and(|ending| {
            ending.to_string_lossy().chars().all(char::is_alphabetic) && !ending.is_empty()
        });
    let bytes = match path {
        Some(path) => files::read(&path, MOST_BYTES).map_err(|error| {
            Message::complaint(format_args!("Cannot read {}: {error}", files::shown(&path)))
        })?,
        None if is_path && !typed.contains(['[', ':']) => {
            return Err(Message::complaint(format_args!(
                "There is no file {}",
                files::shown(&literal)
            )));
        }
        None => typed.as_bytes().to_vec(),
    };
    let mut list = GameList::default();
    let sort = |game: Result<Record, othello::RecordError>| match game {
        Ok(record) => list.records.push(record),
        Err(error) => list.problems.push(text::sentence(error)),
    };
    if let Err(error) = othello::read_each(&bytes, othello::Expecting::Anything, sort) {
        list.problems.push(format!("Not loaded: {error}."));
    }
    match list.problems.first() {
        Some(problem) if list.records.is_empty() => Err(Message::complaint(problem)),
        _ => Ok(list),
    }
}

pub fn copy(record: &Record, cx: &mut Context) -> Message {
    // A game from a set position needs a format that can say so.
    match record.write(Format::Transcript).or_else(|_| {
        record.write(if record.game().moves().is_empty() { Format::Obf } else { Format::Ggf })
    }) {
        Ok(line) => {
            cx.emit(Effect::Copy(line.trim_end().to_owned()));
            Message::news(format!("Copied, if your terminal allows it:\n{}", line.trim_end()))
        }
        Err(error) => Message::complaint(error),
    }
}

pub fn save(record: &Record, typed: &str) -> Message {
    let path = files::typed_path(typed);
    let format =
        match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
            Some("txt") => Format::Transcript,
            Some("ggf") => Format::Ggf,
            Some("sgf") => Format::Sgf,
            Some("obf") => Format::Obf,
            _ => Format::Pgn,
        };
    record.write(format).map_or_else(Message::complaint, |content| export::write(&path, &content))
}
