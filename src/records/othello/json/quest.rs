//! A game as Othello Quest's server sends it.

use serde_json::Value;

use super::text_of;
use crate::records::othello::board_text::SetUp;
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::replay::Replay;
use crate::records::othello::tokens::{Turn, Word, read_word, tokens};
use crate::records::othello::{Problem, Record, Tag};
use crate::rules::othello::Color;

pub(super) fn matches(game: &Value) -> bool {
    game["position"]["moves"].is_array()
}

pub(super) fn read(game: &Value, side: Option<Color>) -> Result<Record, Problem> {
    let position = &game["position"];
    if let Some(size) = position["size"].as_u64().filter(|&size| size != 8) {
        return Err(Problem::board_size(&size.to_string()));
    }
    let mut replay = Replay::default();
    for (tag, player) in [(Tag::Black, &game["players"][0]), (Tag::White, &game["players"][1])] {
        replay.record.set_tag(tag, player["name"].as_str().unwrap_or(text_of(&player["id"])));
    }
    replay
        .record
        .set_tag(Tag::Date, text_of(&game["created"]).split('T').next().unwrap_or_default());
    match &position["startPos"] {
        Value::Null => {}
        Value::String(start) => play_opening(start, side, &mut replay),
        _ => return Err(Problem::Json("its startPos is not text".to_owned())),
    }
    replay.record.set_dealt(replay.game().moves().len());
    let mut due = replay.game().position().turn();
    for entry in position["moves"].as_array().into_iter().flatten() {
        match (entry["m"].as_str(), entry["s"].as_str()) {
            (Some("-"), _) => replay.play(Turn::Pass, None),
            (Some(written), _) if !written.is_empty() => replay.play(Turn::of(written), None),
            (_, Some(_)) => {}
            _ => replay.play(Turn::Malformed(&entry.to_string()), None),
        }
        replay.decide(read_status(text_of(&entry["s"]), due));
        due = match replay.game().passed() {
            Some(passer) if entry["m"] != "-" => passer,
            _ => replay.game().position().turn(),
        };
    }
    replay.finish()
}

/// The moves that were dealt before the players' own.
fn play_opening(start: &str, side: Option<Color>, replay: &mut Replay) {
    if let Ok(set_up) = SetUp::read(start) {
        return replay.set_up(set_up, side);
    }
    for token in tokens(start) {
        let mut turns = Vec::new();
        if read_word(token.word, &mut turns) != Word::Turns {
            turns.push(Turn::Malformed(token.word));
        }
        for turn in turns {
            replay.play(turn, None);
        }
    }
}

/// A status such as `LOSE:RESIGN` is said of the side whose turn it was.
fn read_status(status: &str, side: Color) -> Option<Decision> {
    let (winner, how) = match status.split_once(':')? {
        ("WIN", how) => (side, how),
        ("LOSE", how) => (!side, how),
        _ => return None,
    };
    let cause = match how {
        "RESIGN" => Some(Cause::Resignation),
        "DISCONNECT" => Some(Cause::Forfeit),
        _ => how.starts_with("TIME").then_some(Cause::Time),
    };
    Some(Decision::won_by(winner).caused_by(cause))
}
