//! SGF with `GM[2]`. Squares are read as `f5` or as `fe`, and written as `f5`.

mod annotations;
mod branches;
mod reader;

pub(super) use reader::read;

use super::date::IsoDate;
use super::decision::{Cause, Decision};
use super::record::TagNames;
use super::tokens::Turn;
use super::{Format, Problem, Record, Tag, properties};
use crate::rules::othello::{Color, Move, Position, Square};
use crate::support::text;

const TAGS: TagNames =
    [(Tag::Event, "EV"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];
/// Begins a game comment that holds a date which `DT` cannot.
const DATE_LABEL: &str = "Date: ";

/// A private property, with the number of moves that were dealt.
const DEALT: &str = "XD";

fn is_set_up(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE")
}

/// Whether a property draws on the board.
pub(super) fn is_markup(name: &str) -> bool {
    ["AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW"].contains(&name)
}

/// Whether a property says nothing that the reader acts on. `TY` and `BO` would make it GGF.
fn is_extra(name: &str, value: &str) -> bool {
    const USED: [&str; 17] = [
        "GM", "FF", "CA", "SZ", "TY", "BO", "EV", "DT", "PB", "PW", "RE", DEALT, "PL", "B", "W",
        "BLACK", "WHITE",
    ];
    match name {
        "GC" => !value.starts_with(DATE_LABEL),
        "KM" => Problem::check_komi(value).is_ok(),
        _ if USED.contains(&name) || is_set_up(name) || annotations::is_note(name) => false,
        _ => properties::is_name(name),
    }
}

fn side_in(value: &str) -> Color {
    if value.starts_with(['W', 'w', '2']) { Color::White } else { Color::Black }
}

fn turn_in(value: &str) -> Turn<'_> {
    match *value.to_ascii_lowercase().as_bytes() {
        [] | [b't', b't'] => Turn::Pass,
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::new(column - b'a', row - b'a').map_or(Turn::Malformed(value), Turn::Disc)
        }
        _ => Turn::of(value),
    }
}

/// The position after a set-up property, for a square or a rectangle such as `a1:h8`.
fn edited(old: &Position, name: &str, area: &str) -> Result<Position, Problem> {
    let disc = match name {
        "AB" => Some(Color::Black),
        "AW" => Some(Color::White),
        _ => None,
    };
    let (first, last) = area.split_once(':').unwrap_or((area, area));
    let (Turn::Disc(first), Turn::Disc(last)) = (turn_in(first), turn_in(last)) else {
        return Err(Problem::Position(format!("this sets up \"{}\"", text::excerpt(area))));
    };
    let is_inside = |square: Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    Ok(Position::from_fn(
        old.turn(),
        |square| if is_inside(square) { disc } else { old.disc(square) },
    ))
}

/// `0` for a draw, or the winner, `+`, and the margin or the cause. Some servers write `0-1`,
/// as in PGN, and people write words.
fn read_result(value: &str) -> Option<Decision> {
    if value == "0" || value.eq_ignore_ascii_case("jigo") {
        return Some(Decision::by_margin(0));
    }
    Decision::in_field(value)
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
    push_extras(&mut sgf, record.extras.named_in(Format::Sgf));
    let mut kept = record.extras.values(Format::Sgf, "RE");
    if let Some(kept) = kept.find(|kept| record.is_decided_by(read_result(kept))) {
        push_property(&mut sgf, "RE", kept);
    } else if let Some(result) = record.result() {
        push_property(&mut sgf, "RE", &write_result(result));
    }
    if record.dealt() > 0 {
        push_property(&mut sgf, DEALT, &record.dealt().to_string());
    }
    let start = record.game().start();
    push_set_up(&mut sgf, &start, start != Position::default());
    match record.annotations() {
        Some(tree) => annotations::write(&mut sgf, tree),
        None => record.game().moves().iter().for_each(|played| push_move(&mut sgf, played)),
    }
    sgf + ")\n"
}

/// Writes the discs of a start that is not the standard one.
fn push_set_up(sgf: &mut String, start: &Position, names_side: bool) {
    if *start != Position::default() {
        for (name, disc) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
            // Empty squares need saying only where the standard start has a disc.
            let is_listed = |&square: &Square| {
                start.disc(square) == disc && disc.or(Position::default().disc(square)).is_some()
            };
            for (index, square) in Square::all().filter(is_listed).enumerate() {
                push_property(sgf, if index == 0 { name } else { "" }, &square.to_string());
            }
        }
    }
    if names_side {
        push_property(sgf, "PL", letter(start.turn()));
    }
}

/// Values in a row share their property's name.
fn push_extras<'a>(sgf: &mut String, extras: impl Iterator<Item = (&'a str, &'a str)>) {
    let mut previous = "";
    for (name, value) in extras.filter(|(name, value)| is_extra(name, value)) {
        push_property(sgf, if name == previous { "" } else { name }, value);
        previous = name;
    }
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
