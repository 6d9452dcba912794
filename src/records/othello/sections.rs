//! Hands each part of a text to the reader of its format, so that no part goes unread.

use super::{Expecting, InputError, Sink, ggf, json, pgn, properties, sgf, transcript};

/// Reads from the start of a text, which is on the given line, and returns what is left.
type Reader = for<'a> fn(&'a str, usize, &mut Sink<'_>) -> Result<&'a str, InputError>;

pub(super) fn read(mut text: &str, sink: &mut Sink<'_>) -> Result<(), InputError> {
    let mut line = 1;
    while !sink.is_full() {
        let Some((start, reader)) = next_marked(text) else {
            read_plain(text, line, sink)?;
            break;
        };
        // A comment above a PGN game's tags is that game's.
        let is_preface = pgn::starts(&text[start..]) && is_one_comment(&text[..start]);
        let start = if is_preface { text.len() - text.trim_start().len() } else { start };
        let (plain, marked) = text.split_at(start);
        read_plain(plain, line, sink)?;
        line += plain.matches('\n').count();
        text = reader(marked, line, sink)?;
        line += marked[..marked.len() - text.len()].matches('\n').count();
    }
    Ok(())
}

fn is_one_comment(text: &str) -> bool {
    let inside = text.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.is_some_and(|inside| !inside.contains(['{', '}', '｛', '｝']))
}

/// Moves with comments keep those if they are PGN in all but the tags.
fn read_plain(text: &str, line: usize, sink: &mut Sink<'_>) -> Result<(), InputError> {
    let mut ignore = |_, _| {};
    let mut trial = Sink::new(&mut ignore, None);
    let is_movetext = transcript::may_be_movetext(text)
        && pgn::read(text, line, &mut trial).is_ok_and(|rest| rest.trim().is_empty())
        && trial.errors == 0;
    if is_movetext {
        pgn::read(text, line, sink)?;
    } else {
        transcript::read(text, line, Expecting::Anything, sink);
    }
    Ok(())
}

/// Where the next record begins that has a syntax of its own.
fn next_marked(text: &str) -> Option<(usize, Reader)> {
    let mut is_comment = false;
    for (at, byte) in text.bytes().enumerate() {
        let reader: Reader = match byte {
            b'%' if at == 0 || text[..at].ends_with('\n') => {
                is_comment = true;
                continue;
            }
            b'\n' => {
                is_comment = false;
                continue;
            }
            b'[' if !is_comment && pgn::starts(&text[at..]) => pgn::read,
            b'(' if !is_comment && properties::starts(&text[at..]) => read_ggf_or_sgf,
            b'{' if !is_comment && json::starts(&text[at..]) => read_json,
            _ => continue,
        };
        return Some((at, reader));
    }
    None
}

/// The two share their syntax, so each game is told apart by its own properties.
fn read_ggf_or_sgf<'a>(
    text: &'a str,
    line: usize,
    sink: &mut Sink<'_>,
) -> Result<&'a str, InputError> {
    let (main_line, rest) = properties::read(text)?;
    match main_line {
        Err(problem) => sink.push(Some(line), Err(problem)),
        Ok(game) if game.properties.iter().any(properties::Property::is_ggf) => {
            sink.push(Some(line), ggf::read(&game.properties, sink.side));
        }
        Ok(tree) => sgf::read(&tree, &text[..text.len() - rest.len()], line, sink)?,
    }
    Ok(rest)
}

#[expect(clippy::unnecessary_wraps, reason = "it has the shape of every reader")]
fn read_json<'a>(text: &'a str, line: usize, sink: &mut Sink<'_>) -> Result<&'a str, InputError> {
    Ok(json::read(text, line, sink))
}
