//! GGF, the format of the GGS server and of NBoard.

mod reader;
mod writer;

pub(super) use reader::read;
pub(super) use writer::{has_syntax, write};

use super::decision::{Cause, Decision};
use super::record::TagNames;
use super::{Problem, Tag, properties};

const TAGS: TagNames =
    [(Tag::Event, "PC"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];

// The names under which the parts of a move's value are kept. No property is in lower case.
pub(super) const TIME: &str = "time";
/// One that is no margin.
pub(super) const EVALUATION: &str = "eval";
/// All that follows `PA/` in the pass after a move.
pub(super) const PASS: &str = "pass";

// GGF has no property for these, so each is a comment of its own.
const DEALT: &str = "%dealt ";
const FORFEIT: &str = "%forfeit";

/// The margin of a win whose score is not known. No tournament score gives an odd one.
const UNKNOWN_MARGIN: i32 = 1;
/// A side that gives up loses every square, unless the record says otherwise.
const WHOLE_BOARD: i32 = 64;

/// Whether a property says nothing that the reader acts on.
fn is_extra(name: &str, value: &str) -> bool {
    const USED: [&str; 12] = ["GM", "TY", "BO", "B", "W", "RE", "C", "CO", "PC", "DT", "PB", "PW"];
    properties::is_name(name)
        && !USED.contains(&name)
        && (name != "KM" || Problem::check_komi(value).is_ok())
}

/// Black's margin, and then `:r` after a resignation, `:t` after a loss on time or `:s` for an
/// agreed score. A game that was left, with `:l`, has a margin so far and no result.
fn read_result(value: &str) -> Option<Decision> {
    let (margin, mark) = value.split_once(':').unwrap_or((value, ""));
    let cause = match mark.trim() {
        "r" | "R" => Some(Cause::Resignation),
        "t" | "T" => Some(Cause::Time),
        "" | "s" | "S" => None,
        _ => return None,
    };
    Some(
        Decision::by_written_margin(margin)
            .or_else(|| Decision::in_field(margin))?
            .caused_by(cause),
    )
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
