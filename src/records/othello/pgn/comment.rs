//! What stands between braces: commands such as `[%eval 4.00]`, and then text.

use crate::records::othello::Record;
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::tokens::tokens;
use crate::records::othello::tree::{Margin, Note};
use crate::rules::othello::Color;
use crate::text;

/// More words than this are no remark on how the game ended.
pub(super) const LONGEST_ENDING: usize = 8;
/// Marks a comment that says nothing about the record, however much it seems to.
const VERBATIM: &str = "[%verbatim 1]";
/// PGN has no escapes, so these are HTML's. They are undone in the reverse order.
const ESCAPES: [(&str, &str); 6] = [
    ("&#", "&#38;#"),
    ("{", "&#123;"),
    ("}", "&#125;"),
    ("｛", "&#65371;"),
    ("｝", "&#65373;"),
    ("[%", "[&#37;"),
];
const DISCS_LABEL: &str = "Discs on the board:";
const DISCS_EXPLANATION: &str =
    "The result has Black's number first, and the empty squares go to the winner.";

/// A comment such as `{White resigns}` gives the cause of the result.
pub(super) fn cause_in(comment: &str, to_move: Color) -> Option<Cause> {
    let words: Vec<&str> = tokens(comment).map(|token| token.word).take(LONGEST_ENDING).collect();
    Decision::in_words(&words, to_move).filter(|_| !comment.contains(VERBATIM))?.cause
}

/// The comment that explains a result which differs from the discs on the board.
pub(super) fn disc_counts(record: &Record) -> String {
    format!("{{{DISCS_LABEL} {}.\n{DISCS_EXPLANATION}}}", record.disc_counts())
}

/// Such a comment is written afresh each time, so it is not kept.
pub(super) fn is_disc_counts(comment: &str) -> bool {
    let Some(rest) = comment.trim_start().strip_prefix(DISCS_LABEL) else { return false };
    let rest = text::printable(rest);
    let counts = rest.strip_suffix(DISCS_EXPLANATION);
    counts.is_some_and(|counts| counts.len() <= "Black 32, White 31. ".len())
}

/// The margin is from Black's side. Other programs' commands, such as clocks, are left out.
pub(super) fn read(mut comment: &str) -> Note {
    let mut note = Note::default();
    if is_disc_counts(comment) {
        return note;
    }
    let mut is_exact = false;
    while let Some((before, opened)) = comment.split_once("[%")
        && let Some((command, after)) = opened.split_once(']')
    {
        note.add_comment(&unescaped(before));
        match command.split_once(char::is_whitespace) {
            // A depth may follow the value.
            Some(("eval", value)) => note.margin = value.split(',').next().and_then(Margin::read),
            Some(("exact", value)) => is_exact = value.trim() == "1",
            _ => {}
        }
        comment = after;
    }
    note.add_comment(&unescaped(comment));
    Note { margin: note.margin.map(|margin| Margin { is_exact, ..margin }), ..note }
}

fn unescaped(text: &str) -> String {
    ESCAPES.iter().rfold(text.to_owned(), |text, (plain, escape)| text.replace(escape, plain))
}

/// A comment without its braces, in pieces between which a line may break.
pub(super) fn words(blacks_margin: Option<Margin>, comment: &str) -> Vec<String> {
    let escape = |text: String, &(plain, escape): &(&str, &str)| text.replace(plain, escape);
    let comment = ESCAPES.iter().fold(text::printable(comment), escape);
    let mut commands = Vec::new();
    // After a brace, a quote may begin JSON.
    if comment.starts_with('"')
        || is_disc_counts(&comment)
        || cause_in(&comment, Color::Black).is_some()
    {
        commands.push(VERBATIM.to_owned());
    }
    if let Some(Margin { discs, is_exact }) = blacks_margin {
        commands.push(format!("[%eval {discs}.00]"));
        commands.extend(is_exact.then(|| "[%exact 1]".to_owned()));
    }
    let mut words = Vec::from_iter((!commands.is_empty()).then(|| commands.join(" ")));
    for word in comment.split(' ').filter(|_| !comment.is_empty()) {
        match words.last_mut() {
            Some(last) if !may_break_between(last, word) => last.extend([" ", word]),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// A break reads back as one space, and a line that begins with `[` or `%` is syntax.
fn may_break_between(before: &str, after: &str) -> bool {
    !before.ends_with(char::is_whitespace)
        && after.starts_with(|letter: char| !letter.is_whitespace() && !matches!(letter, '[' | '%'))
}
