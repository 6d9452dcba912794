//! PGN as Othello programs write it: `[Name "value"]` tags, then numbered moves.

mod annotations;
mod comment;
mod movetext;
mod reader;
mod tag;

pub(super) use reader::read;
pub(super) use tag::starts;

use super::decision::{Cause, Decision};
use super::record::TagNames;
use super::tokens::narrow;
use super::{Record, Tag, position_text};
use crate::rules::othello::{Color, Position};

const TAGS: TagNames =
    [(Tag::Event, "Event"), (Tag::Date, "Date"), (Tag::Black, "Black"), (Tag::White, "White")];

// The reader asks this of every character of the moves.
#[inline]
fn ends_chunk(letter: char) -> bool {
    letter.is_whitespace() || matches!(narrow(letter), '[' | '{' | '(' | ')' | ';')
}

/// The rest of a line, and the text from its line break on.
fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// Black's number comes first, in a score such as `31-33` and in `1-0` alike.
fn read_result(written: &str) -> Option<Decision> {
    if matches!(written, "1/2-1/2" | "½-½") {
        return Some(Decision::by_margin(0));
    }
    let (black, white) = written.split_once('-')?;
    let black = i32::from(black.parse::<u8>().ok()?);
    let white = i32::from(white.parse::<u8>().ok()?);
    match black + white {
        0 => None,
        64 => Some(Decision::by_margin(black - white)),
        _ if black == white => Some(Decision::by_margin(0)),
        _ => Some(Decision::won_by(if black > white { Color::Black } else { Color::White })),
    }
}

fn write_result(decision: Decision) -> String {
    let without_score = if decision.winner == Some(Color::Black) { "1-0" } else { "0-1" };
    decision.score().unwrap_or_else(|| without_score.to_owned())
}

fn read_termination(written: &str) -> Option<Cause> {
    let written = written.to_lowercase();
    let causes = [
        ("resign", Cause::Resignation),
        ("time", Cause::Time),
        ("abandon", Cause::Forfeit),
        ("forfeit", Cause::Forfeit),
    ];
    causes.into_iter().find(|(word, _)| written.contains(word)).map(|(_, cause)| cause)
}

const fn write_termination(cause: Cause) -> &'static str {
    match cause {
        Cause::Resignation => "resignation",
        Cause::Time => "time forfeit",
        Cause::Forfeit => "abandoned",
    }
}

pub(super) fn write(record: &Record) -> String {
    let game = record.game();
    let decision = record.result();
    let result = decision.map_or_else(|| "*".to_owned(), write_result);
    let termination = decision.and_then(|decision| decision.cause).map(write_termination);
    let start = (game.start() != Position::default()).then(|| position_text(&game.start()));
    let dealt = (record.dealt() > 0).then(|| record.dealt().to_string());
    let tags = record
        .tags_named(&TAGS)
        .chain([("Result", result.as_str())])
        .chain(termination.map(|termination| ("Termination", termination)))
        .chain(start.as_deref().map(|start| ("FEN", start)))
        .chain(dealt.as_deref().map(|dealt| ("Dealt", dealt)));

    let mut pgn = String::new();
    for (name, value) in tags {
        // A lone question mark means "unknown", so one that is a name is told apart by a space.
        let value = if value == "?" {
            "? ".to_owned()
        } else {
            value.replace('\\', "\\\\").replace('"', "\\\"")
        };
        pgn.extend(["[", name, " \"", &value, "\"]\n"]);
    }
    let moves = record.annotations().map_or_else(|| movetext::plain(game), movetext::annotated);
    pgn += &moves;
    if record.score().is_some() && game.position().empties() > 0 {
        pgn.extend(["\n", &comment::disc_counts(record)]);
    }
    pgn.extend([if moves.is_empty() { "\n" } else { " " }, &result, "\n\n"]);
    pgn
}
