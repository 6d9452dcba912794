//! SGF with `GM[2]`. Squares are read as `f5` or as `fe`, and written as `f5`.

mod annotations;

use super::date::IsoDate;
use super::decision::{Cause, Decision};
use super::properties::{MainLine, Property};
use super::record::TagNames;
use super::replay::Replay;
use super::tokens::Turn;
use super::{Problem, Record, Tag};
use crate::rules::othello::{Color, Move, Position, Square};
use crate::text;

const TAGS: TagNames =
    [(Tag::Event, "EV"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];
/// Begins a game comment that holds a date which `DT` cannot.
const DATE_LABEL: &str = "Date: ";

fn turn_in(value: &str) -> Turn<'_> {
    match *value.to_ascii_lowercase().as_bytes() {
        [] | [b't', b't'] => Turn::Pass,
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::new(column - b'a', row - b'a').map_or(Turn::Malformed(value), Turn::Disc)
        }
        _ => Turn::of(value),
    }
}

/// Puts a disc, or none, on a square or on a rectangle such as `a1:h8`.
fn edit(replay: &mut Replay, area: &str, disc: Option<Color>) -> Result<(), Problem> {
    let (first, last) = area.split_once(':').unwrap_or((area, area));
    let (Turn::Disc(first), Turn::Disc(last)) = (turn_in(first), turn_in(last)) else {
        return Err(Problem::Position(format!("this sets up \"{}\"", text::excerpt(area))));
    };
    let is_inside = |square: Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    let old = replay.game().start();
    replay.start_from(Position::from_fn(old.turn(), |square| {
        if is_inside(square) { disc } else { old.disc(square) }
    }));
    Ok(())
}

pub(super) fn read(game: &MainLine<'_>, text: &str) -> Result<Record, Problem> {
    let record = read_game(&game.properties)?;
    Ok(if annotations::are_in(game) { annotations::read(record, text) } else { record })
}

fn read_game(properties: &[Property<'_>]) -> Result<Record, Problem> {
    let mut replay = Replay::default();
    for Property { name, value } in properties {
        match (name.as_str(), value.trim()) {
            ("GM", "1") => return Err(Problem::Variant("a game of Go".to_owned())),
            ("GM", game) if game != "2" => {
                return Err(Problem::Variant(format!("SGF game type {}", text::excerpt(game))));
            }
            ("SZ", size) if size != "8" && size != "8:8" => return Err(Problem::board_size(size)),
            ("AB", area) => edit(&mut replay, area, Some(Color::Black))?,
            ("AW", area) => edit(&mut replay, area, Some(Color::White))?,
            ("AE", area) => edit(&mut replay, area, None)?,
            ("PL", side) if replay.game().moves().is_empty() => {
                let turn =
                    if side.starts_with(['W', 'w', '2']) { Color::White } else { Color::Black };
                replay.start_from(replay.game().start().with_turn(turn));
            }
            ("B" | "BLACK", turn) => replay.play(turn_in(turn), Some(Color::Black)),
            ("W" | "WHITE", turn) => replay.play(turn_in(turn), Some(Color::White)),
            ("RE", result) => replay.decide(read_result(result)),
            ("GC", comment) if comment.starts_with(DATE_LABEL) => {
                replay.record.set_tag(Tag::Date, &comment[DATE_LABEL.len()..]);
            }
            (name, value) => replay.record.set_tag_named(&TAGS, name, value),
        }
    }
    replay.finish()
}

/// `0` for a draw, or the winner, `+`, and the margin or the cause.
fn read_result(value: &str) -> Option<Decision> {
    let value = value.to_ascii_lowercase();
    let (winner, sign, how) = match value.split_once('+') {
        Some(("b", how)) => (Color::Black, "+", how),
        Some(("w", how)) => (Color::White, "-", how),
        _ => return ["0", "draw"].contains(&value.as_str()).then(|| Decision::by_margin(0)),
    };
    let by_margin = Decision::by_written_margin(&format!("{sign}{how}"));
    let cause = match how.chars().next() {
        Some('r') => Some(Cause::Resignation),
        Some('t') => Some(Cause::Time),
        Some('f') => Some(Cause::Forfeit),
        _ => None,
    };
    Some(by_margin.unwrap_or(Decision::won_by(winner)).caused_by(cause))
}

fn write_result(decision: Decision) -> String {
    let Some(winner) = decision.winner else { return "0".to_owned() };
    let how = match decision.cause {
        Some(Cause::Resignation) => "R".to_owned(),
        Some(Cause::Time) => "T".to_owned(),
        Some(Cause::Forfeit) => "F".to_owned(),
        None => decision.margin.map(|margin| margin.abs().to_string()).unwrap_or_default(),
    };
    format!("{}+{how}", letter(winner))
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn push_date(sgf: &mut String, written: &str) {
    let date = IsoDate::read(written);
    if let Some(date) = &date {
        push_property(sgf, "DT", &date.text);
    }
    if !date.is_some_and(|date| date.is_whole) {
        push_property(sgf, "GC", &format!("{DATE_LABEL}{written}"));
    }
}

pub(super) fn write(record: &Record) -> String {
    let mut sgf = "(;GM[2]FF[4]CA[UTF-8]SZ[8]".to_owned();
    for (name, value) in record.tags_named(&TAGS) {
        match name {
            "DT" => push_date(&mut sgf, value),
            _ => push_property(&mut sgf, name, value),
        }
    }
    if let Some(result) = record.result() {
        push_property(&mut sgf, "RE", &write_result(result));
    }
    let start = record.game().start();
    if start != Position::default() {
        for (name, disc) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
            // Empty squares need saying only where the standard start has a disc.
            let is_listed = |&square: &Square| {
                start.disc(square) == disc && disc.or(Position::default().disc(square)).is_some()
            };
            for (index, square) in Square::all().filter(is_listed).enumerate() {
                push_property(&mut sgf, if index == 0 { name } else { "" }, &square.to_string());
            }
        }
        push_property(&mut sgf, "PL", letter(start.turn()));
    }
    match record.annotations() {
        Some(tree) => annotations::write(&mut sgf, tree),
        None => record.game().moves().iter().for_each(|played| push_move(&mut sgf, played)),
    }
    sgf + ")\n"
}

/// Passes are left out, because Edax stops reading at one.
fn push_move(sgf: &mut String, played: &Move) {
    sgf.push(';');
    push_property(sgf, letter(played.before.turn()), &played.square.to_string());
}

fn push_property(sgf: &mut String, name: &str, value: &str) {
    sgf.extend([name, "["]);
    for letter in value.chars() {
        if matches!(letter, '\\' | ']') {
            sgf.push('\\');
        }
        sgf.push(letter);
    }
    sgf.push(']');
}
