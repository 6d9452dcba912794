//! Games into and out of the Othello screens: typed, pasted, loaded and copied.

use std::path::Path;

use crate::games::othello::game_list::GameList;
use crate::records::othello::{Format, Given, Names, Record};
use crate::rules::othello::Color;
use crate::session::host::{Effect, Host};
use crate::store::files;
use crate::store::keys::Action;
use crate::support::jobs::{Job, Workers, finished};
use crate::support::text;
use crate::tui::screen::{Binding, Flow, bind};
use crate::tui::widgets::message::Message;

pub const COPY: Binding = bind(&[Action::Copy], "", "Copy the moves to the clipboard");
pub const SAVE: Binding =
    bind(&[Action::Save], "", "Save it as .pgn, .sgf, .ggf, .obf, .txt, .png or .svg");

/// What a screen that loads games has last prompted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    /// A move, a game, a position or a file.
    Text,
    SideToMove,
}

pub fn ask() -> Flow {
    Flow::file_prompt("Move, game, position or file")
}

/// Reads what was typed or pasted, and asks for the side to move if a position lacks it.
#[derive(Default)]
pub struct Loader {
    typed: String,
    question: Option<String>,
    job: Option<Job<Result<GameList, Message>>>,
}

pub enum Loaded {
    /// At least one game.
    Games(GameList),
    Refused(Message),
    /// Its answer goes to [`Loader::give_side`].
    Question(Flow),
}

impl Loader {
    /// Starts to read the file that the text names, or else the text itself.
    pub fn load(&mut self, text: &str, workers: &Workers) {
        *self = Self { typed: text.to_owned(), ..Self::default() };
        self.read(None, workers);
    }

    /// Reads the same text again, with the answer to its question.
    pub fn give_side(&mut self, answer: &str, workers: &Workers) -> Flow {
        let side = match text::keyword(answer).as_str() {
            "black" | "b" | "x" => Some(Color::Black),
            "white" | "w" | "o" => Some(Color::White),
            "skip" => None,
            _ => return Flow::prompt("Not a side. Whose move is it? Type black or white", ""),
        };
        self.read(side, workers);
        Flow::Stay
    }

    fn read(&mut self, side: Option<Color>, workers: &Workers) {
        let typed = self.typed.clone();
        self.job =
            Some(workers.run(move |_| Ok(games_for(&typed, Given { side, encoding: None }))));
    }

    pub const fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    pub fn tick(&mut self) -> Option<Loaded> {
        let list = match finished(&mut self.job)? {
            Ok(list) => list,
            Err(complaint) => return Some(Loaded::Refused(complaint)),
        };
        if self.question.is_none() && list.without_side() > 0 {
            self.question = Some(side_question(&list));
            return Some(Loaded::Question(self.ask_for_side()));
        }
        Some(match list.problems.first() {
            Some(problem) if list.records.is_empty() => {
                Loaded::Refused(Message::complaint(problem))
            }
            _ => Loaded::Games(list),
        })
    }

    fn ask_for_side(&self) -> Flow {
        Flow::prompt(self.question.as_deref().unwrap_or_default(), "")
    }
}

fn side_question(list: &GameList) -> String {
    let answers = if list.records.is_empty() { "black or white" } else { "black, white or skip" };
    match list.without_side() {
        1 if list.records.is_empty() => {
            format!("Whose move is it in this position? Type {answers}")
        }
        count => format!("No side to move in {}. Type {answers}", text::counted(count, "position")),
    }
}

fn games_for(typed: &str, given: Given) -> Result<GameList, Message> {
    let path = files::typed_path(typed);
    if path.is_file() {
        GameList::of_file(&path, given).map_err(|error| {
            Message::complaint(format_args!("Cannot read {}: {error}", files::shown(&path)))
        })
    } else if path.is_dir() {
        Err(Message::complaint(format_args!("{} is a folder, not a file", files::shown(&path))))
    } else if looks_like_a_file(typed.trim(), &path) {
        Err(Message::complaint(format_args!("There is no file {}", files::shown(&path))))
    } else {
        let given = Given { encoding: Some(encoding_rs::UTF_8), ..given };
        Ok(GameList::read_with(typed.as_bytes(), &Names::default(), given))
    }
}

fn looks_like_a_file(typed: &str, path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let is_one_word = !typed.contains(char::is_whitespace) && !typed.contains(['[', ':']);
    let is_dragged = (path.has_root() || typed.contains('\\')) && !typed.contains(['\n', '\r']);
    // A position may have dots for its empty squares.
    let is_position = typed.len() >= 64 && typed.chars().all(|c| ".XxOo*BbWw".contains(c));
    let is_ending =
        matches!(ending.len(), 1..=5) && ending.chars().all(|c| c.is_ascii_alphabetic());
    (is_one_word || is_dragged) && is_ending && !is_position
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

    fn read(typed: &str) -> Result<GameList, Message> {
        games_for(typed, Given::default())
    }

    #[test]
    fn a_pasted_record_reads_as_its_file_does() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/othello");
        let samples = ["files", "pastes"].map(|name| std::fs::read_dir(folder.join(name)).unwrap());
        for path in samples.into_iter().flatten().map(|entry| entry.unwrap().path()) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let encoding = match name {
                "shift-jis.txt" | "shift-jis-name.sgf" => encoding_rs::SHIFT_JIS,
                "windows-1251-name.pgn" => encoding_rs::WINDOWS_1251,
                _ => encoding_rs::UTF_8,
            };
            let given = Given { side: None, encoding: Some(encoding) };
            let from_file = games_for(path.to_str().unwrap(), given).ok().unwrap();
            let bytes = std::fs::read(&path).unwrap();
            // Terminals send a carriage return for each line break.
            let pasted = read(&text::decode_as(&bytes, encoding).unwrap().replace('\n', "\r"));
            let pasted = pasted.ok().unwrap();
            assert_eq!(pasted.records, from_file.records, "{name}");
            assert_eq!(
                itertools::join(pasted.problems, "|"),
                itertools::join(from_file.problems, "|")
            );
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
