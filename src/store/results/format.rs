//! A result as text: a header of version, time and game, and then the game's own shape.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Table;

use crate::store::data::{Broken, NEWEST_VERSION};
use crate::support::toml_text;

const FIRST_VERSION: i64 = 1;

pub enum Flaw {
    /// It does not even have a result's header.
    NotAResult(Broken),
    Newer,
    Damaged(Broken),
}

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub version: i64,
    pub finished: Timestamp,
    pub game: String,
}

/// What follows the header.
pub struct Fields<'a>(Source<'a>);

enum Source<'a> {
    Json(&'a str),
    Toml(Table),
}

impl Fields<'_> {
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Broken> {
        match self.0 {
            Source::Json(json) => serde_json::from_str(json).map_err(Broken::by),
            Source::Toml(table) => toml_text::typed(table).map_err(Broken::by),
        }
    }
}

pub type Decode<'a, T> = dyn Fn(&Header, Fields<'_>) -> Result<T, Broken> + Sync + 'a;

pub fn text(header: &Header, fields: &impl Serialize) -> Result<String, toml::ser::Error> {
    Ok(toml::to_string(header)? + &toml::to_string(fields)?)
}

pub fn read<T>(source: &str, decode: &Decode<'_, T>) -> Result<(Timestamp, T), Flaw> {
    read_as_written(source, decode).map_or_else(|| read_any_toml(source, decode), Ok)
}

fn read_any_toml<T>(source: &str, decode: &Decode<'_, T>) -> Result<(Timestamp, T), Flaw> {
    let table = toml_text::table(source).map_err(|error| Flaw::NotAResult(Broken::by(error)))?;
    let version = table.get("version").and_then(toml::Value::as_integer);
    if version > Some(NEWEST_VERSION) && table.contains_key("game") {
        return Err(Flaw::Newer);
    }
    let header: Header =
        toml_text::typed(table.clone()).map_err(|error| Flaw::NotAResult(Broken::by(error)))?;
    if header.version < FIRST_VERSION {
        return Err(Flaw::Damaged(Broken::by("it has no format version")));
    }
    let result = decode(&header, Fields(Source::Toml(table))).map_err(Flaw::Damaged)?;
    Ok((header.finished, result))
}

/// The quick way through a file that is as the arcade wrote it. Each of its values is JSON too,
/// which parses several times faster than TOML, and that shows with 100,000 results.
fn read_as_written<T>(source: &str, decode: &Decode<'_, T>) -> Option<(Timestamp, T)> {
    let mut lines = source.lines();
    let mut header = |key: &str| {
        let (name, value) = key_and_value(lines.next()?)?;
        (name == key).then(|| value.trim_matches([' ', '"']))
    };
    let version = header("version")?.parse().ok()?;
    let finished = header("finished")?.parse().ok()?;
    let game = header("game")?.to_owned();
    if !(FIRST_VERSION..=NEWEST_VERSION).contains(&version) {
        return None;
    }

    let json = as_json(lines, 2 * source.len())?;
    let result = decode(&Header { version, finished, game }, Fields(Source::Json(&json))).ok()?;
    Some((finished, result))
}

/// Lines of `key = value`, and any `[[players]]` below them, as a JSON object.
fn as_json(lines: std::str::Lines<'_>, capacity: usize) -> Option<String> {
    let mut json = String::with_capacity(capacity);
    let mut has_players = false;
    json.push('{');
    for line in lines {
        if line == "[[players]]" {
            json.push_str(if has_players { "},{" } else { ",\"players\":[{" });
            has_players = true;
        } else if !line.is_empty() {
            let (key, value) = key_and_value(line)?;
            if !json.ends_with('{') {
                json.push(',');
            }
            json.push('"');
            json.push_str(key);
            json.push_str("\":");
            json.push_str(value);
        }
    }
    json.push_str(if has_players { "}]}" } else { "}" });
    Some(json)
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    // Keys are too short for the search of `split_once` to pay for its setting up.
    let equals = line.bytes().position(|byte| byte == b'=')?;
    Some((line[..equals].trim(), &line[equals + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_reading_agree_on_what_each_release_wrote() {
        let decode = |header: &Header, fields: Fields<'_>| {
            let mut table: Table = fields.parse()?;
            table.retain(|key, _| !["version", "finished", "game"].contains(&key));
            Ok(text(header, &table).unwrap())
        };
        for name in ["1/results/othello", "1/results/puzzle", "1/results/pig", "1/results/craps"]
            .into_iter()
            .chain(["3/results/pig", "4/results/pig", "4/results/craps", "5/results/othello"])
        {
            let path = format!("{}/tests/data/format-{name}.toml", env!("CARGO_MANIFEST_DIR"));
            let source = std::fs::read_to_string(path).unwrap();
            let edited = format!("# mine\n{}", source.replace('"', "'"));
            assert!(read_as_written(&edited, &decode).is_none());
            for read in [read_as_written(&source, &decode), read(&edited, &decode).ok()] {
                assert_eq!(read.unwrap().1, source);
            }
        }
    }
}
