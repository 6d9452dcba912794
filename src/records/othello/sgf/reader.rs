//! Reads the games of an SGF tree, each from its main line.

use super::{
    DATE_LABEL, DEALT, TAGS, annotations, branches, edited, is_extra, is_markup, is_set_up,
    read_result, side_in, turn_in,
};
use crate::records::othello::board_text::SetUp;
use crate::records::othello::decision::Decision;
use crate::records::othello::properties::{self, MainLine, Property};
use crate::records::othello::replay::Replay;
use crate::records::othello::{Format, InputError, Problem, Record, Sink, Tag};
use crate::rules::othello::{Color, Position};
use crate::support::text;

/// A longer name stays with the first game, so that many problems cannot multiply it.
const LONGEST_SHARED_TAG: usize = 256;

pub(in crate::records::othello) fn read(
    tree: &MainLine<'_>,
    text: &str,
    line: usize,
    sink: &mut Sink<'_>,
) -> Result<(), InputError> {
    let is_othello = tree.properties.iter().all(|property| check_kind(property).is_ok());
    if !(tree.has_variations && is_othello) {
        sink.push(Some(line), read_annotated(tree, text, Record::default(), sink.side));
        return Ok(());
    }
    let shared = shared_tags(text);
    for text in branches::split(text) {
        let (game, _) = properties::read(&text)?;
        sink.push(
            Some(line),
            game.and_then(|game| read_annotated(&game, &text, shared.clone(), sink.side)),
        );
    }
    Ok(())
}

/// The names, event and date that come before any branch.
fn shared_tags(text: &str) -> Record {
    let mut shared = Record::default();
    for (name, value) in properties::before_branches(text) {
        if value.len() <= LONGEST_SHARED_TAG {
            shared.set_tag_named(&TAGS, &name, &value);
        }
    }
    shared
}

fn read_annotated(
    game: &MainLine<'_>,
    text: &str,
    shared: Record,
    side: Option<Color>,
) -> Result<Record, Problem> {
    let mut draft = Draft { side, ..Draft::default() };
    draft.replay.record = shared;
    for property in &game.properties {
        check_kind(property)?;
        draft.read(&property.name, property.value.trim())?;
    }
    let is_annotated = game.has_variations || draft.has_notes;
    let record = draft.finish()?;
    Ok(if is_annotated { annotations::read(record, text) } else { record })
}

fn check_kind(Property { name, value }: &Property<'_>) -> Result<(), Problem> {
    match (name.as_str(), value.trim()) {
        ("GM", "1") => Err(Problem::Variant("a game of Go".to_owned())),
        ("GM", game) if game != "2" => {
            Err(Problem::Variant(format!("SGF game type {}", text::excerpt(game))))
        }
        ("SZ", size) if size != "8" && size != "8:8" => Err(Problem::board_size(size)),
        ("KM", komi) => Problem::check_komi(komi),
        _ => Ok(()),
    }
}

#[derive(Default)]
struct Draft<'a> {
    replay: Replay,
    /// The side that the user has given.
    side: Option<Color>,
    is_side_stated: bool,
    has_turns: bool,
    has_notes: bool,
    result: &'a str,
}

impl<'a> Draft<'a> {
    fn read(&mut self, name: &str, value: &'a str) -> Result<(), Problem> {
        match name {
            "B" | "BLACK" => self.play(value, Color::Black),
            "W" | "WHITE" => self.play(value, Color::White),
            "PL" if self.replay.game().moves().is_empty() => self.state_side(side_in(value)),
            "RE" => {
                self.replay.decide(read_result(value));
                self.result = value;
            }
            DEALT => self.replay.record.set_dealt(value.parse().unwrap_or(0)),
            "GC" if value.starts_with(DATE_LABEL) => {
                self.replay.record.set_tag(Tag::Date, &value[DATE_LABEL.len()..]);
            }
            _ if is_set_up(name) => {
                let position = edited(&self.start(), name, value)?;
                self.replay
                    .set_up(SetUp { position, is_side_stated: self.is_side_stated }, self.side);
            }
            _ if annotations::is_note(name) || is_markup(name) => self.has_notes = true,
            _ if !is_extra(name, value) => self.replay.record.set_tag_named(&TAGS, name, value),
            _ if self.has_turns => self.has_notes = true,
            _ => self.replay.record.extras.add(Format::Sgf, name, value),
        }
        Ok(())
    }

    fn start(&self) -> Position {
        self.replay.game().start()
    }

    fn state_side(&mut self, side: Color) {
        self.replay.start_from(self.start().with_turn(side));
        self.is_side_stated = true;
    }

    fn play(&mut self, value: &str, color: Color) {
        self.has_turns = true;
        self.replay.play(turn_in(value), Some(color));
    }

    fn finish(self) -> Result<Record, Problem> {
        let stated = read_result(self.result);
        let mut record = self.replay.finish()?;
        if !stated.is_some_and(|stated| says_all(stated, self.result) && record.tells(stated)) {
            record.keep_result(Format::Sgf, "RE", self.result);
        }
        Ok(record)
    }
}

/// Whether a decision has all that was written.
fn says_all(stated: Decision, written: &str) -> bool {
    stated.margin.is_some()
        || stated.cause.is_some()
        || written.ends_with('+')
        || matches!(written, "1-0" | "0-1")
}
