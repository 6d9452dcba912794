//! GGF, the format of the GGS server and of NBoard.

use super::board_text::SetUp;
use super::decision::{Cause, Decision};
use super::properties::Property;
use super::record::TagNames;
use super::replay::Replay;
use super::tokens::Turn;
use super::{Problem, Record, Tag, position_text};
use crate::rules::othello::Color;
use crate::text;

const TAGS: TagNames =
    [(Tag::Event, "PC"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];

pub(super) fn read(properties: &[Property<'_>], side: Option<Color>) -> Result<Record, Problem> {
    let mut replay = Replay::default();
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
                ("8", board) => replay.set_up(SetUp::read(board)?, side),
                (size, _) => return Err(Problem::board_size(size)),
            },
            "B" => replay.play(turn(), Some(Color::Black)),
            "W" => replay.play(turn(), Some(Color::White)),
            "RE" => replay.decide(read_result(value)),
            _ => replay.record.set_tag_named(&TAGS, name, value),
        }
    }
    replay.finish()
}

/// Black's margin, and then `:r` after a resignation or `:t` after a loss on time.
fn read_result(value: &str) -> Option<Decision> {
    let (margin, mark) = value.split_once(':').unwrap_or((value, ""));
    let cause = match mark {
        "r" => Some(Cause::Resignation),
        "t" => Some(Cause::Time),
        _ => None,
    };
    Some(Decision::by_written_margin(margin)?.caused_by(cause))
}

fn write_result(decision: Decision) -> Option<String> {
    let mark = match decision.cause {
        Some(Cause::Resignation | Cause::Forfeit) => ":r",
        Some(Cause::Time) => ":t",
        None => "",
    };
    // A side that gives up loses every square, unless the record says otherwise.
    let whole_board = if decision.winner == Some(Color::Black) { 64 } else { -64 };
    let margin = decision.margin.or(decision.cause.map(|_| whole_board))?;
    Some(format!("{margin:+}.000{mark}"))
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
    push_property(&mut ggf, "RE", record.result().and_then(write_result).as_deref().unwrap_or("?"));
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

/// GGF has no escapes, so what a reader would take for its syntax is changed.
fn push_property(ggf: &mut String, name: &str, value: &str) {
    let value = value.replace('[', "(").replace(']', ")").replace("(;", "( ;").replace(";)", "; )");
    ggf.extend([name, "[", &value, "]"]);
}
