//! PGN as Othello programs write it: `[Name "value"]` tags, then numbered moves.

mod annotations;
mod audience;
mod comment;
mod movetext;
mod reader;
mod tag;
mod writer;

pub(super) use reader::read;
pub(super) use tag::starts;
pub(super) use writer::{write, write_stored};

use super::decision::Cause;
use super::extras::split_qualified;
use super::record::TagNames;
use super::tokens::narrow;
use super::{Format, Tag};

const TAGS: TagNames =
    [(Tag::Event, "Event"), (Tag::Date, "Date"), (Tag::Black, "Black"), (Tag::White, "White")];

/// Stands for `[Variant "xot"]` in the arcade's own files, since earlier releases refuse that.
const STORED_XOT: (&str, &str) = ("PGN_Variant", "xot");

// The reader asks this of every character of the moves.
#[inline]
fn ends_chunk(letter: char) -> bool {
    letter.is_whitespace() || matches!(narrow(letter), '[' | '{' | '(' | ')' | ';')
}

/// The rest of a line, and the text from its line break on.
fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// Whether a tag says only that the game is Othello, or which moves were dealt.
pub(super) fn only_names_the_game(name: &str) -> bool {
    ["variant", "size", "boardsize"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The format and the name of a tag or command in which [`write_stored`] has kept another
/// format's extra.
fn foreign(name: &str) -> Option<(Format, &str)> {
    split_qualified(name).filter(|&(format, _)| format != Format::Pgn)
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
