//! A result as text: a header of version, time and game, and then the game's own shape.

use jiff::Timestamp;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::{Entry, GameResult};
use crate::store::data::{Broken, NEWEST_VERSION};
use crate::store::saves::OthelloShape;
use crate::{text, toml_text};

/// Every release reads a result of this version.
const VERSION: i64 = 1;
/// An older release would take another Pig variant for the classic game, and misjudge an Othello
/// game that was dealt its first moves or was not decided on the board.
const LATER_VERSION: i64 = 3;

pub enum Flaw {
    /// It does not even have a result's header.
    NotAResult(Broken),
    Newer,
    Damaged(Broken),
}

#[derive(Deserialize)]
struct Header {
    version: i64,
    finished: Timestamp,
    game: String,
}

pub fn text(entry: &Entry) -> Result<String, toml::ser::Error> {
    let version = match &entry.result {
        GameResult::Pig(game) if !game.variant.is_classic() => LATER_VERSION,
        GameResult::Othello(result) if !result.game.suits_first_format() => LATER_VERSION,
        _ => VERSION,
    };
    Ok(format!("version = {version}\n{}", toml::to_string(entry)?))
}

pub fn read(source: &str) -> Result<Entry, Flaw> {
    read_as_written(source).map_or_else(|| read_any_toml(source), Ok)
}

fn read_any_toml(source: &str) -> Result<Entry, Flaw> {
    let table = toml_text::table(source).map_err(|error| Flaw::NotAResult(Broken::by(error)))?;
    let version = table.get("version").and_then(toml::Value::as_integer);
    if version > Some(NEWEST_VERSION) && table.contains_key("game") {
        return Err(Flaw::Newer);
    }
    let Header { version, finished, game } =
        toml_text::typed(table.clone()).map_err(|error| Flaw::NotAResult(Broken::by(error)))?;
    if version < VERSION {
        return Err(Flaw::Damaged(Broken::by("it has no format version")));
    }
    let result =
        result_of(&game, table).map_err(|error| Flaw::Damaged(Broken::by(error.message())))?;
    Ok(Entry { finished, result })
}

/// The quick way through a file that is as the arcade wrote it. Each of its values is JSON too,
/// which parses several times faster than TOML, and that shows with 100,000 results.
fn read_as_written(source: &str) -> Option<Entry> {
    let mut fields = source.lines().map(|line| line.split_once('='));
    let mut header = |key: &str| {
        let (_, value) = fields.next().flatten().filter(|&(name, _)| name.trim() == key)?;
        Some(value.trim_matches([' ', '"']))
    };
    header("version").filter(|version| matches!(version.parse(), Ok(VERSION | LATER_VERSION)))?;
    let finished = header("finished")?.parse().ok()?;
    let game = header("game")?;

    let mut json = String::with_capacity(2 * source.len());
    for field in fields {
        let (key, value) = field?;
        json.extend([if json.is_empty() { "{\"" } else { ",\"" }, key.trim(), "\":", value]);
    }
    json.push('}');
    let result = result_of(game, &mut serde_json::Deserializer::from_str(&json)).ok()?;
    Some(Entry { finished, result })
}

fn result_of<'de, D: Deserializer<'de>>(game: &str, fields: D) -> Result<GameResult, D::Error> {
    match game {
        "othello" => {
            let result = OthelloShape::deserialize(fields)?.into_result();
            result.map(GameResult::Othello).map_err(D::Error::custom)
        }
        "puzzle" => Deserialize::deserialize(fields).map(GameResult::Puzzle),
        "pig" => Deserialize::deserialize(fields).map(GameResult::Pig),
        "craps" => Deserialize::deserialize(fields).map(GameResult::Craps),
        other => Err(D::Error::custom(format_args!("no game is called {}", text::excerpt(other)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_reading_give_back_what_the_first_release_wrote() {
        for game in ["othello", "puzzle", "pig", "craps"] {
            let path =
                format!("{}/tests/data/format-1/results/{game}.toml", env!("CARGO_MANIFEST_DIR"));
            let source = std::fs::read_to_string(path).unwrap();
            let edited = format!("# mine\n{}", source.replace('"', "'"));
            assert!(read_as_written(&edited).is_none());
            for entry in [read_as_written(&source), read(&edited).ok()] {
                assert_eq!(text(&entry.unwrap()).unwrap(), source);
            }
        }
    }
}
