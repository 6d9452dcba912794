//! SGF with `GM[2]`. Squares are read as `f5` or as `fe`, and written as `f5`.

use super::properties::{Property, push_property};
use super::record::TagNames;
use super::tokens::Turn;
use super::{Problem, Record, Tag};
use crate::rules::othello::{Color, Position, Square};
use crate::text;

const TAGS: TagNames =
    [(Tag::Event, "EV"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];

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
fn edit(record: &mut Record, area: &str, disc: Option<Color>) -> Result<(), Problem> {
    let (first, last) = area.split_once(':').unwrap_or((area, area));
    let (Turn::Disc(first), Turn::Disc(last)) = (turn_in(first), turn_in(last)) else {
        return Err(Problem::Position(format!("this sets up \"{}\"", text::excerpt(area))));
    };
    let is_inside = |square: Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    let old = record.game().start();
    record.start_from(Position::from_fn(old.turn(), |square| {
        if is_inside(square) { disc } else { old.disc(square) }
    }))
}

pub(super) fn read(properties: &[Property<'_>]) -> Result<Record, Problem> {
    let mut record = Record::default();
    for Property { name, value } in properties {
        match (name.as_str(), value.trim()) {
            ("GM", "1") => return Err(Problem::Variant("a game of Go".to_owned())),
            ("GM", game) if game != "2" => {
                return Err(Problem::Variant(format!("SGF game type {}", text::excerpt(game))));
            }
            ("SZ", size) if size != "8" && size != "8:8" => return Err(Problem::board_size(size)),
            ("AB", area) => edit(&mut record, area, Some(Color::Black))?,
            ("AW", area) => edit(&mut record, area, Some(Color::White))?,
            ("AE", area) => edit(&mut record, area, None)?,
            ("PL", side) if record.game().moves().is_empty() => {
                let turn = if side.eq_ignore_ascii_case("w") { Color::White } else { Color::Black };
                record.start_from(record.game().start().with_turn(turn))?;
            }
            ("B", turn) => record.play(turn_in(turn), Some(Color::Black))?,
            ("W", turn) => record.play(turn_in(turn), Some(Color::White))?,
            (name, value) => record.set_tag_named(&TAGS, name, value),
        }
    }
    Ok(record)
}

pub(super) fn write(record: &Record) -> String {
    let letter = |color| if color == Color::Black { "B" } else { "W" };
    let mut sgf = "(;GM[2]FF[4]CA[UTF-8]SZ[8]".to_owned();
    for (name, value) in record.tags_named(&TAGS) {
        push_property(&mut sgf, name, value);
    }
    match record.result() {
        Some(0) => push_property(&mut sgf, "RE", "0"),
        Some(margin) => push_property(
            &mut sgf,
            "RE",
            &format!("{}+{}", if margin > 0 { "B" } else { "W" }, margin.abs()),
        ),
        None => {}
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
    for (color, square) in record.game().turns() {
        sgf.push(';');
        push_property(
            &mut sgf,
            letter(color),
            &square.map(|square| square.to_string()).unwrap_or_default(),
        );
    }
    sgf + ")\n"
}
