//! Games into and out of the Othello screens: typed, pasted, loaded and copied.

use std::path::Path;

use crate::records::othello::{Format, GameList, MOST_BYTES, Record};
use crate::store::keys::Action;
use crate::store::{files, wthor};
use crate::ui::host::{Effect, Host};
use crate::ui::jobs::{Job, Workers};
use crate::ui::screen::{Binding, Flow, Prompt, bind};
use crate::ui::widgets::message::Message;

pub const COPY: Binding = bind(&[Action::Copy], "", "Copy the moves to the clipboard");
pub const SAVE: Binding =
    bind(&[Action::Save], "", "Save the game as .pgn, .sgf, .ggf, .obf or .txt");

pub fn ask() -> Flow {
    Flow::prompt(Prompt::Othello, "Move, game, position or file", "")
}

/// At least one game, or why there is none.
pub type Loading = Job<Result<GameList, Message>>;

/// Reads the file that the text names, or else the text itself.
pub fn load(typed: &str, workers: &Workers) -> Loading {
    let typed = typed.to_owned();
    workers.run(move |_| Ok(read(&typed)))
}

fn read(typed: &str) -> Result<GameList, Message> {
    let list = games_for(typed)?;
    match list.problems.first() {
        Some(problem) if list.records.is_empty() => Err(Message::complaint(problem)),
        _ => Ok(list),
    }
}

fn games_for(typed: &str) -> Result<GameList, Message> {
    let literal = files::typed_path(typed);
    // A file dropped onto a terminal arrives with its spaces escaped.
    let dropped = files::typed_path(&typed.replace("\\ ", " "));
    match [&literal, &dropped].into_iter().find(|path| path.is_file()) {
        Some(path) => {
            let input = files::read_named(path, MOST_BYTES).map_err(|error| {
                Message::complaint(format_args!("Cannot read {}: {error}", files::shown(path)))
            })?;
            Ok(GameList::read_with(&input, &wthor::names_for(path, &input)))
        }
        None if looks_like_a_file(typed, &literal) => {
            Err(Message::complaint(format_args!("There is no file {}", files::shown(&literal))))
        }
        None => Ok(GameList::read(typed.as_bytes())),
    }
}

fn looks_like_a_file(typed: &str, path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let is_one_word = !typed.trim().contains(char::is_whitespace) && !typed.contains(['[', ':']);
    // A position may have dots for its empty squares.
    let is_position =
        typed.trim().len() >= 64 && typed.trim().chars().all(|c| ".XxOo*".contains(c));
    let is_ending =
        matches!(ending.len(), 1..=5) && ending.chars().all(|c| c.is_ascii_alphabetic());
    is_one_word && is_ending && !is_position
}

pub fn copy(record: &Record, host: &mut Host) -> Message {
    // A game from a set position needs a format that can say so.
    let fallback = if record.game().moves().is_empty() { Format::Obf } else { Format::Ggf };
    match record.write(Format::Transcript).or_else(|_| record.write(fallback)) {
        Ok(line) => {
            host.emit(Effect::Copy(line.trim_end().to_owned()));
            Message::news(format!("Copied, if your terminal allows it:\n{}", line.trim_end()))
        }
        Err(error) => Message::complaint(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    #[test]
    fn a_pasted_record_reads_as_its_file_does() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/othello/files");
        let expectations = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
        for name in expectations.lines().skip(1).filter_map(|row| row.split('\t').next()) {
            let path = folder.join(name);
            let from_file = read(path.to_str().unwrap()).ok().unwrap();
            let bytes = std::fs::read(path).unwrap();
            let shift_jis = name.starts_with("shift-jis").then_some(encoding_rs::SHIFT_JIS);
            // Terminals send a carriage return for each line break.
            let pasted = read(&text::decode_declared(&bytes, shift_jis).replace('\n', "\r"));
            let pasted = pasted.ok().unwrap();
            assert_eq!(pasted.records, from_file.records, "{name}");
            assert!(pasted.problems.is_empty(), "{name}");
        }
    }

    #[test]
    fn a_position_with_dots_is_not_taken_for_a_file() {
        let dots = ".".repeat(27);
        assert_eq!(
            read(&format!("{dots}OX......XO{dots}X")).ok().unwrap().records,
            [Record::default()]
        );
        assert!(read("f5d6.txt").is_err());
    }
}
