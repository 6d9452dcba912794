//! PGN as Othello programs write it: `[Name "value"]` tags, then numbered moves.

use super::record::TagNames;
use super::tokens::{Turn, Word, narrowed, read_word, words};
use super::{
    InputError, MOST_NESTING, Problem, Record, Sink, Tag, position_from_text, position_text,
};
use crate::rules::othello::{Position, Square};
use crate::text;

const TAGS: TagNames =
    [(Tag::Event, "Event"), (Tag::Date, "Date"), (Tag::Black, "Black"), (Tag::White, "White")];

/// The name and value of a tag at the start of the text, and the rest of its line.
fn tag_in(line: &str) -> Option<(&str, String, &str)> {
    let (name, quoted) = line.trim_start().strip_prefix('[')?.split_once(['"', '\u{201c}'])?;
    let name = name.trim();
    if name.is_empty()
        || !name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    {
        return None;
    }
    let mut value = String::new();
    let mut letters = quoted.chars();
    let closers: &[char] = if line.contains('"') { &['"'] } else { &['\u{201d}'] };
    while let Some(letter) = letters.next() {
        let rest = letters.as_str();
        if letter == '\\' && rest.starts_with(['\\', '"']) {
            value.extend(letters.next());
        } else if closers.contains(&letter)
            && let Some(after) = rest.trim_start().strip_prefix(']')
        {
            return Some((name, value, after));
        } else {
            value.push(letter);
        }
    }
    None
}

pub(super) fn start(text: &str) -> Option<usize> {
    let mut offset = 0;
    text.split_inclusive('\n').find_map(|line| {
        offset += line.len();
        tag_in(line).map(|_| offset - line.len())
    })
}

/// The game being read.
struct Draft {
    line: usize,
    record: Result<Record, Problem>,
    tags_seen: Vec<String>,
    has_moves: bool,
    is_comment: bool,
    variations: usize,
}

impl Draft {
    fn new(line: usize) -> Self {
        Self {
            line,
            record: Ok(Record::default()),
            tags_seen: Vec::new(),
            has_moves: false,
            is_comment: false,
            variations: 0,
        }
    }

    fn apply(&mut self, change: impl FnOnce(&mut Record) -> Result<(), Problem>) {
        if let Ok(record) = &mut self.record
            && let Err(problem) = change(record)
        {
            self.record = Err(problem);
        }
    }

    fn set_tag(&mut self, name: &str, value: &str) {
        let keyword = text::keyword(value);
        let is_standard =
            ["", "standard", "othello", "reversi", "8", "8x8"].contains(&keyword.as_str());
        self.apply(|record| match name.to_ascii_lowercase().as_str() {
            "fen" => record.start_from(position_from_text(&expand_fen(value))?),
            "variant" if !is_standard => {
                Err(Problem::Variant(format!("the variant \"{}\"", text::excerpt(value))))
            }
            "size" | "boardsize" if !is_standard => Err(Problem::board_size(value)),
            _ => {
                record.set_tag_named(&TAGS, name, if value == "?" { "" } else { value });
                Ok(())
            }
        });
    }

    fn read_moves(&mut self, line: &str) -> Result<(), InputError> {
        let mut main_line = String::new();
        for letter in narrowed(line).chars() {
            match letter {
                '}' if self.is_comment => self.is_comment = false,
                _ if self.is_comment => {}
                ';' => break,
                '{' => self.is_comment = true,
                '(' if self.variations == MOST_NESTING => return Err(InputError::TooDeep),
                '(' => self.variations += 1,
                ')' if self.variations > 0 => self.variations -= 1,
                _ if self.variations == 0 => {
                    main_line.push(letter);
                    continue;
                }
                _ => {}
            }
            main_line.push(' ');
        }
        self.has_moves |= !line.trim().is_empty();
        self.apply(|record| {
            words(&main_line).try_for_each(|word| {
                let mut turns = Vec::new();
                if matches!(read_word(word, &mut turns), Word::Prose | Word::NearMiss) {
                    turns.push(Turn::Malformed(word));
                }
                turns.into_iter().try_for_each(|turn| record.play(turn, None))
            })
        });
        Ok(())
    }

    fn finish(mut self, sink: &mut Sink<'_>) -> Result<(), InputError> {
        if self.is_comment || self.variations > 0 {
            let what = if self.is_comment { "a comment" } else { "a variation" };
            self.apply(|_| Err(Problem::Unfinished(what)));
        }
        sink.push(Some(self.line), self.record)
    }
}

/// Some programs write the start as chess does, with rows, counts of empty squares and `p`/`P`.
fn expand_fen(fen: &str) -> String {
    let mut fields = fen.split_whitespace();
    let (Some(rows), Some(turn), true) = (fields.next(), fields.next(), fen.contains('/')) else {
        return fen.to_owned();
    };
    let expand = |letter: char| match letter {
        '/' => String::new(),
        'p' => "X".to_owned(),
        'P' => "O".to_owned(),
        _ => letter
            .to_digit(10)
            .map_or_else(|| letter.to_string(), |empty| "-".repeat(empty as usize)),
    };
    rows.chars().take(200).map(expand).collect::<String>() + turn
}

pub(super) fn read(text: &str, sink: &mut Sink<'_>) -> Result<(), InputError> {
    const MOST_TAGS: usize = 100;
    let mut current: Option<Draft> = None;
    for (number, mut line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('%')) {
        while let Some((name, value, rest)) = tag_in(line) {
            let is_next_game = |draft: &mut Draft| {
                draft.has_moves || draft.tags_seen.iter().any(|seen| seen == name)
            };
            if let Some(finished) = current.take_if(is_next_game) {
                finished.finish(sink)?;
            }
            let draft = current.get_or_insert_with(|| Draft::new(number));
            draft.set_tag(name, &value);
            if draft.tags_seen.len() < MOST_TAGS {
                draft.tags_seen.push(name.to_owned());
            }
            line = rest;
        }
        if let Some(draft) = &mut current {
            draft.read_moves(line)?;
        }
    }
    current.map_or(Ok(()), |last| last.finish(sink))
}

pub(super) fn write(record: &Record) -> String {
    let game = record.game();
    let result = record.result().map_or_else(
        || "*".to_owned(),
        |margin| format!("{}-{}", 32 + margin / 2, 32 - margin / 2),
    );
    let start = (game.start() != Position::default()).then(|| position_text(&game.start()));
    let tags = record
        .tags_named(&TAGS)
        .chain([("Result", result.as_str())])
        .chain(start.as_deref().map(|start| ("FEN", start)));

    let mut pgn = String::new();
    for (name, value) in tags {
        // A lone question mark means "unknown", so one that is a name is told apart by a space.
        let value = if value == "?" {
            "? ".to_owned()
        } else {
            value.replace('\\', "\\\\").replace('"', "\\\"")
        };
        pgn.extend(["[", name, " \"", &value, "\"]\n"]);
    }
    let turns = game.turns();
    for (index, pair) in turns.chunks(2).enumerate() {
        pgn.extend([if index % 6 == 0 { "\n" } else { " " }, &(index + 1).to_string(), "."]);
        for (_, square) in pair {
            pgn.push(' ');
            pgn.extend(square.map_or(['-', '-'], Square::letters));
        }
    }
    pgn.extend([if turns.is_empty() { "\n" } else { " " }, &result, "\n\n"]);
    pgn
}
