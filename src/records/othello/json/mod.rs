//! Games in JSON: one, a list of them, or one a line.

mod egaroucid;
mod quest;

use serde_json::{Deserializer, Value};

use super::{Problem, Record, Sink};
use crate::rules::othello::Color;

/// Whether an object begins here, and not a `{comment}`.
pub(super) fn starts(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// Reads one object, and returns the text after it.
pub(super) fn read<'a>(text: &'a str, line: usize, sink: &mut Sink<'_>) -> &'a str {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    match values.next().unwrap_or(Ok(Value::Null)) {
        Ok(value) => {
            for game in games_in(&value) {
                sink.push(Some(line), read_game(game, sink.side));
            }
            &text[values.byte_offset()..]
        }
        Err(error) => {
            let problem = if error.is_eof() {
                Problem::Unfinished("its JSON")
            } else {
                Problem::Json(format!("it is malformed on line {}", line + error.line() - 1))
            };
            sink.push(Some(line), Err(problem));
            text.find("\n{").map_or("", |next| &text[next..])
        }
    }
}

fn is_game(value: &Value) -> bool {
    quest::matches(value) || egaroucid::matches(value)
}

/// The object itself, or the games that it wraps. Every item in a list of games is taken for one.
fn games_in(value: &Value) -> Vec<&Value> {
    if is_game(value) {
        return vec![value];
    }
    let fields = value.as_object().into_iter().flatten();
    let mut games = Vec::new();
    for (_, field) in fields {
        match field {
            Value::Array(items) if items.iter().any(is_game) => games.extend(items),
            _ if is_game(field) => games.push(field),
            _ => {}
        }
    }
    if games.is_empty() { vec![value] } else { games }
}

fn read_game(game: &Value, side: Option<Color>) -> Result<Record, Problem> {
    if quest::matches(game) {
        quest::read(game, side)
    } else if egaroucid::matches(game) {
        egaroucid::read(game)
    } else {
        Err(Problem::Json("it has neither position.moves nor numbered boards".to_owned()))
    }
}

/// A field's text, or nothing.
fn text_of(field: &Value) -> &str {
    field.as_str().unwrap_or_default()
}
