//! GGF, the format of the GGS server and of NBoard.

use super::properties::{Property, push_property};
use super::record::TagNames;
use super::tokens::Turn;
use super::{Problem, Record, Tag, position_from_text, position_text};
use crate::rules::othello::Color;
use crate::text;

const TAGS: TagNames =
    [(Tag::Event, "PC"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];

/// GGF names its game, where SGF numbers it.
pub(super) fn matches(properties: &[Property<'_>]) -> bool {
    properties.iter().any(|Property { name, value }| {
        name == "TY" || name == "BO" || name == "GM" && value.trim().parse::<u32>().is_err()
    })
}

pub(super) fn read(properties: &[Property<'_>]) -> Result<Record, Problem> {
    let mut record = Record::default();
    for Property { name, value } in properties {
        let value = value.trim();
        // After a move come its evaluation and its time.
        let turn = || Turn::of(value.split('/').next().unwrap_or_default().trim());
        match name.as_str() {
            "GM" if !["othello", "reversi"].contains(&text::keyword(value).as_str()) => {
                return Err(Problem::Variant(format!("a game of {}", text::excerpt(value))));
            }
            "TY" => check_type(value)?,
            "BO" => match value.split_once(char::is_whitespace).unwrap_or((value, "")) {
                ("8", board) => record.start_from(position_from_text(board)?)?,
                (size, _) => return Err(Problem::board_size(size)),
            },
            "B" => record.play(turn(), Some(Color::Black))?,
            "W" => record.play(turn(), Some(Color::White))?,
            _ => record.set_tag_named(&TAGS, name, value),
        }
    }
    Ok(record)
}

/// A type is the board's size with letters for options, such as `s8r20`.
fn check_type(kind: &str) -> Result<(), Problem> {
    match kind.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty()) {
        Some("88") => Err(Problem::Variant("played on the octagonal board".to_owned())),
        Some(size) if size != "8" => Err(Problem::board_size(size)),
        _ if kind.contains(['a', 'A']) => {
            Err(Problem::Variant("the anti variant, in which the fewest discs win".to_owned()))
        }
        _ => Ok(()),
    }
}

pub(super) fn write(record: &Record) -> String {
    let mut ggf = "(;GM[Othello]".to_owned();
    for (name, value) in record.tags_named(&TAGS) {
        push_property(&mut ggf, name, value);
    }
    push_property(
        &mut ggf,
        "RE",
        &record.result().map_or_else(|| "?".to_owned(), |margin| format!("{margin:+}.000")),
    );
    push_property(&mut ggf, "TY", "8");
    push_property(
        &mut ggf,
        "BO",
        &format!("8 {}", position_text(&record.game().start()).replace('X', "*")),
    );
    for (color, square) in record.game().turns() {
        let turn = square.map_or_else(|| "PA".to_owned(), |square| square.to_string());
        push_property(&mut ggf, if color == Color::Black { "B" } else { "W" }, &turn);
    }
    ggf + ";)\n"
}
