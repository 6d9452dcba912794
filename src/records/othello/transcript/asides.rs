//! Removes what is never moves, whatever it looks like: comments, links and hashtags.

use std::borrow::Cow;

use crate::records::othello::board_text::Cell;
use crate::records::othello::tokens::{Token, Word, is_unspaced, read_word, tokens};

/// The text without its `{comments}`, on the same lines. A brace without its partner hides nothing.
pub(super) fn without_braces(text: &str) -> Cow<'_, str> {
    let mut pieces = text.split('{');
    let first = pieces.next().unwrap_or_default();
    if first.len() == text.len() {
        return text.into();
    }
    let mut kept = first.to_owned();
    for piece in pieces {
        let (comment, after) = piece.split_once('}').unwrap_or(("", piece));
        kept.push(' ');
        kept.extend(comment.matches('\n'));
        kept.push_str(after);
    }
    kept.into()
}

/// A line up to a comment that begins with `#` or `//`, or nothing of one that begins with `%`.
pub(super) fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with('%') {
        return "";
    }
    if !line.contains('#') && !line.contains('/') {
        return line;
    }
    let begins_comment = |&at: &usize| {
        let (before, mark) = line.split_at(at);
        let is_apart = before.is_empty() || before.ends_with([' ', '\t', ';']);
        // `Game # 2` is a number, as `#2` is.
        let after = if before.is_empty() { &mark[1..] } else { mark[1..].trim_start() };
        let is_number = after.starts_with(|next: char| next.is_ascii_digit());
        is_apart
            && (mark.starts_with("//") || mark.starts_with('#') && !is_number && !is_hashtag(mark))
    };
    let marks = line.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'#' | b'/'));
    &line[..marks.map(|(at, _)| at).find(begins_comment).unwrap_or(line.len())]
}

/// A remark that its writer meant as a comment, though [`without_comment`] leaves it to be read as
/// a sentence: one after a `%` amid the line, or a line that begins like a hashtag.
pub(super) fn comment_read_as_prose(line: &str) -> Option<&str> {
    if is_hashtag(line.trim_start()) {
        return Some(line);
    }
    let (before, remark) = line.split_once('%')?;
    let is_prose = |token: Token<'_>| read_word(token.word, &mut Vec::new()) == Word::Prose;
    (before.ends_with([' ', '\t', ';']) && tokens(remark).any(is_prose)).then_some(remark)
}

/// Such as `#othello`, but not a game or a position that is commented out.
fn is_hashtag(text: &str) -> bool {
    let start = || text.chars().skip(1).take(3);
    text.starts_with('#')
        && start().all(char::is_alphabetic)
        && start().any(|letter| Cell::of(letter).is_none())
}

/// A line without links, addresses and hashtags, and with a square such as `f 5` closed up.
/// What is taken out goes to `each_link`.
pub(super) fn without_links(line: &str, mut each_link: impl FnMut(&str)) -> String {
    let mut kept = String::with_capacity(line.len());
    let mut chunks = line.split_whitespace().peekable();
    while let Some(chunk) = chunks.next() {
        if chunk.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            kept.push_str(chunk);
        } else {
            for piece in chunk.split_inclusive(ends_link) {
                let field = piece.trim_end_matches(ends_link);
                if is_link(field) {
                    each_link(field);
                } else {
                    kept.push_str(field);
                }
                kept.push_str(&piece[field.len()..]);
            }
        }
        let is_column = matches!(chunk.as_bytes(), [b'a'..=b'h' | b'A'..=b'H']);
        let is_row = |next: &&str| matches!(next.as_bytes(), [b'1'..=b'8']);
        if !(is_column && chunks.peek().is_some_and(is_row)) {
            kept.push(' ');
        }
    }
    kept
}

/// Neither a spreadsheet's row nor Japanese text has a space between a link and the moves.
fn ends_link(letter: char) -> bool {
    matches!(letter, ',' | ';' | '"' | '(' | ')' | '<' | '>') || is_unspaced(letter)
}

fn is_link(field: &str) -> bool {
    field.contains("://")
        || field.starts_with("www.")
        || field.starts_with('@')
        || is_hashtag(field)
        || field.split_once('@').is_some_and(|(_, host)| is_host(host.trim_end_matches('.')))
        || field.split_once('/').is_some_and(|(host, _)| is_host(host))
}

/// Such as `example.org`.
fn is_host(host: &str) -> bool {
    host.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.len() > 1 && ending.bytes().all(|letter| letter.is_ascii_alphabetic())
    })
}
