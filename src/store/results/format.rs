//! A result as text: a header of version, time and game, and then the game's own shape.

use jiff::Timestamp;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::{Entry, GameResult};
use crate::games::craps::result as craps;
use crate::games::pig::result as pig;
use crate::session::save::OthelloShape;
use crate::store::data::{Broken, NEWEST_VERSION};
use crate::support::{text, toml_text};

/// Every release reads a result of this version.
const FIRST_VERSION: i64 = 1;
/// An older release would misjudge an Othello game that was dealt its first moves or was not
/// decided on the board.
const WITH_CLOCKS: i64 = 3;
/// Pig and craps list all their players.
const WITH_PLAYERS: i64 = 4;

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
        GameResult::Pig(_) | GameResult::Craps(_) => WITH_PLAYERS,
        GameResult::Othello(result) if !result.leavers.is_empty() => WITH_PLAYERS,
        GameResult::Othello(result) if !result.game.suits_first_format() => WITH_CLOCKS,
        GameResult::Othello(_) | GameResult::Puzzle(_) => FIRST_VERSION,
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
    if version < FIRST_VERSION {
        return Err(Flaw::Damaged(Broken::by("it has no format version")));
    }
    let result = result_of(&game, version, table)
        .map_err(|error| Flaw::Damaged(Broken::by(error.message())))?;
    Ok(Entry { finished, result })
}

/// The quick way through a file that is as the arcade wrote it. Each of its values is JSON too,
/// which parses several times faster than TOML, and that shows with 100,000 results.
fn read_as_written(source: &str) -> Option<Entry> {
    let (fields, players) = source.split_once(PLAYER).unwrap_or((source, ""));
    let mut fields = fields.lines();
    let mut header = |key: &str| {
        let (_, value) = fields.next()?.split_once('=').filter(|&(name, _)| name.trim() == key)?;
        Some(value.trim_matches([' ', '"']))
    };
    let version = header("version")?.parse().ok()?;
    let finished = header("finished")?.parse().ok()?;
    let game = header("game")?;
    if !(FIRST_VERSION..=NEWEST_VERSION).contains(&version) {
        return None;
    }

    let mut json = String::with_capacity(2 * source.len());
    open_object(fields, &mut json)?;
    if !players.is_empty() {
        for (index, player) in players.split(PLAYER).enumerate() {
            json.push_str(if index == 0 { ",\"players\":[" } else { "," });
            open_object(player.lines(), &mut json)?;
            json.push('}');
        }
        json.push(']');
    }
    json.push('}');
    let result = result_of(game, version, &mut serde_json::Deserializer::from_str(&json)).ok()?;
    Some(Entry { finished, result })
}

const PLAYER: &str = "\n[[players]]\n";

/// Adds lines of `key = value` as a JSON object that lacks its closing brace.
fn open_object(lines: std::str::Lines<'_>, json: &mut String) -> Option<()> {
    for (index, line) in lines.enumerate() {
        let (key, value) = line.split_once('=')?;
        json.extend([if index == 0 { "{\"" } else { ",\"" }, key.trim(), "\":", value]);
    }
    Some(())
}

fn result_of<'de, D: Deserializer<'de>>(
    game: &str,
    version: i64,
    fields: D,
) -> Result<GameResult, D::Error> {
    match game {
        "othello" => {
            let result = OthelloShape::deserialize(fields)?.into_result();
            result.map(GameResult::Othello).map_err(D::Error::custom)
        }
        "puzzle" => Deserialize::deserialize(fields).map(GameResult::Puzzle),
        "pig" if version < WITH_PLAYERS => {
            Ok(GameResult::Pig(pig::FirstPersons::deserialize(fields)?.into()))
        }
        "craps" if version < WITH_PLAYERS => {
            Ok(GameResult::Craps(craps::OnePerson::deserialize(fields)?.into()))
        }
        "pig" => Deserialize::deserialize(fields).map(GameResult::Pig),
        "craps" => Deserialize::deserialize(fields).map(GameResult::Craps),
        other => Err(D::Error::custom(format_args!("no game is called {}", text::excerpt(other)))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_reading_agree_on_what_each_release_wrote() {
        for name in ["1/results/othello", "1/results/puzzle", "1/results/pig", "1/results/craps"]
            .into_iter()
            .chain(["3/results/pig", "4/results/pig", "4/results/craps"])
        {
            let path = format!("{}/tests/data/format-{name}.toml", env!("CARGO_MANIFEST_DIR"));
            let source = std::fs::read_to_string(path).unwrap();
            let edited = format!("# mine\n{}", source.replace('"', "'"));
            assert!(read_as_written(&edited).is_none());
            let [quick, slow] = [read_as_written(&source), read(&edited).ok()]
                .map(|entry| text(&entry.unwrap()).unwrap());
            assert_eq!(quick, slow);
            let is_migrated = !quick.starts_with(source.lines().next().unwrap());
            assert!(is_migrated || quick == source, "{name}");
        }
    }
}
