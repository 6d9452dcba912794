//! What stands between braces: commands such as `[%eval 4.00]`, and then text.

use itertools::join;

use super::audience::Audience;
use super::foreign;
use crate::records::othello::decision::Decision;
use crate::records::othello::lines::{printable_lines, unindented_lines};
use crate::records::othello::tokens::tokens;
use crate::records::othello::tree::{Margin, Note};
use crate::records::othello::{Format, Record};
use crate::rules::othello::Color;
use crate::support::text;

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
/// A single line break is only where a line was full, so one that is meant is spelt out.
const LINE_BREAK: &str = "&#10;";
/// These are syntax only in some places: the first three at the start of a line, and the others in
/// a command.
const LOCAL_ESCAPES: [(&str, &str); 5] =
    [(" ", INDENT), ("[", "&#91;"), ("%", "&#37;"), ("]", "&#93;"), ("\n", LINE_BREAK)];
const INDENT: &str = "&#32;";
/// The command for each score after a move's first, since other programs expect one `eval`.
const OTHER_SCORE: &str = "othereval";
const DISCS_LABEL: &str = "Discs on the board:";
const DISCS_EXPLANATION: &str =
    "The result has Black's number first, and the empty squares go to the winner.";

/// The ending that a comment such as `{White resigns}` tells of. A lone `{resigns}` is said of
/// the given side.
pub(super) fn ending_in(comment: &str, side: Color) -> Option<Decision> {
    if comment.contains(VERBATIM) {
        return None;
    }
    let words: Vec<&str> = tokens(comment).map(|token| token.word).take(LONGEST_ENDING).collect();
    Decision::in_words(&words, side)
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

/// The margins are from Black's side.
pub(super) fn read(mut comment: &str) -> Note {
    let mut note = Note::default();
    if is_disc_counts(comment) {
        return note;
    }
    let mut prose = String::new();
    let mut is_first_exact = false;
    while let Some((before, opened)) = comment.split_once("[%")
        && let Some((command, after)) = opened.split_once(']')
    {
        let (name, value) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        if !is_command_name(name) {
            prose += &comment[..comment.len() - after.len()];
            comment = after;
            continue;
        }
        let value = text::printable(value);
        match (name, read_margin(&value)) {
            ("eval" | OTHER_SCORE, Some(margin)) => note.margins.push(margin),
            ("exact", _) => match note.margins.last_mut() {
                Some(margin) => margin.is_exact = value == "1",
                None => is_first_exact = value == "1",
            },
            ("verbatim", _) => {}
            _ => {
                let (format, name) = foreign(name).unwrap_or((Format::Pgn, name));
                note.extras.add(format, name, &unescaped(&value));
            }
        }
        prose += before.trim_end_matches(' ');
        comment = after.trim_start_matches(' ');
        // A line of commands alone is not a blank line.
        if prose.ends_with('\n') {
            comment = comment.strip_prefix('\n').unwrap_or(comment);
        } else if !prose.ends_with(' ') {
            prose.push(' ');
        }
    }
    if let Some(first) = note.margins.first_mut() {
        first.is_exact |= is_first_exact;
    }
    let prose = unindented_lines(&(prose + comment));
    let paragraphs = prose.split("\n\n").map(|paragraph| paragraph.replace('\n', " "));
    let prose = join(paragraphs, "\n\n").replace(&format!("{LINE_BREAK} "), LINE_BREAK);
    note.add_comment(&unescaped(&prose));
    note
}

fn is_command_name(name: &str) -> bool {
    !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// A depth may follow the value.
fn read_margin(written: &str) -> Option<Margin> {
    let Some((discs, depth)) = written.split_once(',') else { return Margin::read(written) };
    Some(Margin { depth: Some(depth.trim().parse().ok()?), ..Margin::read(discs)? })
}

pub(super) fn unescaped(text: &str) -> String {
    if !text.contains("&#") {
        return text.to_owned();
    }
    let escapes = ESCAPES.iter().chain(&LOCAL_ESCAPES);
    escapes.rfold(text.to_owned(), |text, (plain, escape)| text.replace(escape, plain))
}

fn escaped(text: &str, escapes: &[(&str, &str)]) -> String {
    let used = escapes.iter().filter(|(plain, _)| text.contains(plain));
    used.fold(text.to_owned(), |text, (plain, escape)| text.replace(plain, escape))
}

/// A value on one line, which cannot end its command or its comment.
pub(super) fn escaped_value(value: &str) -> String {
    escaped(&escaped(value, &ESCAPES), &LOCAL_ESCAPES[3..])
}

fn commands(
    blacks_margins: impl Iterator<Item = Margin>,
    note: &Note,
    audience: Audience,
) -> Vec<String> {
    let mut commands = Vec::new();
    for margin in blacks_margins {
        let depth = margin.depth.map(|depth| format!(",{depth}")).unwrap_or_default();
        let name = if commands.is_empty() { "eval" } else { OTHER_SCORE };
        commands.push(format!("[%{name} {margin}{depth}]"));
        commands.extend(margin.is_exact.then(|| "[%exact 1]".to_owned()));
    }
    for extra in note.extras.iter() {
        let name = match (extra.format, audience) {
            (Format::Pgn, _) => extra.name.to_owned(),
            (_, Audience::Arcade) => extra.qualified_name(),
            (_, Audience::AnyProgram) => continue,
        };
        let space = if extra.value.is_empty() { "" } else { " " };
        commands.push(format!("[%{name}{space}{}]", escaped_value(extra.value)));
    }
    commands
}

/// A comment without its braces, in pieces between which a line may break. A piece that must
/// begin a line begins with the break.
pub(super) fn words(
    blacks_margins: impl Iterator<Item = Margin>,
    note: &Note,
    audience: Audience,
) -> Vec<String> {
    let commands = commands(blacks_margins, note, audience);
    let mut words = if commands.is_empty() { Vec::new() } else { vec![commands.join(" ")] };
    let comment = escaped(&printable_lines(&note.comment), &ESCAPES);
    let mut gap = "";
    for line in comment.lines() {
        if line.is_empty() {
            gap = "\n\n";
            continue;
        }
        if let (Some(last), "\n") = (words.last_mut(), gap) {
            last.push_str(LINE_BREAK);
        }
        match line.strip_prefix(' ') {
            Some(rest) => push_line(&mut words, &format!("{INDENT}{rest}"), gap),
            None => push_line(&mut words, line, gap),
        }
        gap = "\n";
    }
    // After a brace, a quote may begin JSON.
    let whole = words.join(" ");
    if whole.starts_with('"') || is_disc_counts(&whole) || ending_in(&whole, Color::Black).is_some()
    {
        match words.first_mut() {
            Some(first) if first.starts_with(['[', '%']) => {
                first.insert_str(0, &format!("{VERBATIM} "));
            }
            _ => words.insert(0, VERBATIM.to_owned()),
        }
    }
    words
}

fn push_line(words: &mut Vec<String>, line: &str, gap: &str) {
    let mut pieces = line.split(' ');
    if !gap.is_empty() {
        let first = pieces.next().unwrap_or_default();
        let (letter, rest) = first.split_at_checked(1).unwrap_or(("", first));
        words.push(format!("{gap}{}{rest}", escaped(letter, &LOCAL_ESCAPES[1..3])));
    }
    for piece in pieces {
        match words.last_mut() {
            Some(last) if !may_break_between(last, piece) => last.extend([" ", piece]),
            _ => words.push(piece.to_owned()),
        }
    }
}

/// A break reads back as one space, and a line that begins with `[` or `%` is syntax.
fn may_break_between(before: &str, after: &str) -> bool {
    !before.ends_with(char::is_whitespace)
        && after.starts_with(|letter: char| !letter.is_whitespace() && !matches!(letter, '[' | '%'))
}
