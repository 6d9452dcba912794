//! Decodes records, each SGF game in the encoding that its `CA` property names.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::{InputError, Problem, RecordError};
use crate::support::text::{self, Undecodable};

const LONGEST_NAME: usize = 32;

/// The text, and a warning about the first game that may be in either of two encodings. An
/// encoding that the user has given overrules every `CA`, which is often wrong.
pub(super) fn decode<'a>(
    input: &'a [u8],
    given: Option<&'static Encoding>,
) -> Result<(Cow<'a, str>, Option<RecordError>), InputError> {
    let is_marked = Encoding::for_bom(input).is_some();
    // In any other format, `CA[` is a part of some comment.
    let is_sgf = input.trim_ascii_start().starts_with(b"(");
    let may_name_encoding = !is_utf8(input) || is_sgf && !input.is_ascii();
    let decoded = match given {
        Some(encoding) => text::decode_as(input, encoding).map(|text| (text, None)),
        None if is_marked || !may_name_encoding => text::decode(input).map(|text| (text, None)),
        None => decode_each_game(input).map(|(text, warning)| (text.into(), warning)),
    };
    decoded.map_err(|error| {
        if !is_marked && input.contains(&0) { InputError::NotText } else { error.into() }
    })
}

fn is_utf8(bytes: &[u8]) -> bool {
    // ISO-2022-JP is ASCII with escape characters in it.
    str::from_utf8(bytes).is_ok_and(|text| !text.contains('\x1b'))
}

fn decode_each_game(input: &[u8]) -> Result<(String, Option<RecordError>), Undecodable> {
    let mut text = String::new();
    let mut warning = None;
    let mut start = 0;
    for (number, end) in game_starts(input).chain([input.len()]).enumerate() {
        let game = &input[start..end];
        let encoding = declared_in(game).unwrap_or(UTF_8);
        let mut decoded = text::decode_as(game, encoding);
        // `CA` stays behind when a game is saved again as UTF-8, and then no longer holds.
        if encoding != UTF_8 && is_utf8(game) {
            match &decoded {
                Err(_) => decoded = text::decode(game),
                Ok(named) if named.as_bytes() != game && warning.is_none() => {
                    let line = Some(text.matches('\n').count() + 1);
                    let problem = Problem::TwoEncodings(encoding.name());
                    warning = Some(RecordError { game: number.max(1), line, problem });
                }
                Ok(_) => {}
            }
        }
        text += &decoded.map_err(|error| error.after(&text))?;
        start = end;
    }
    Ok((text, warning))
}

/// A variation begins with `(;` too, but has none of a root's properties.
fn game_starts(input: &[u8]) -> impl Iterator<Item = usize> {
    let mut opened = None;
    (0..input.len()).filter_map(move |at| match input[at..] {
        [b'(', b';', ..] => {
            opened = Some(at);
            None
        }
        [b'G', b'M', b'[', ..] | [b'F', b'F', b'[', ..] | [b'C', b'A', b'[', ..] => opened.take(),
        _ => None,
    })
}

fn declared_in(game: &[u8]) -> Option<&'static Encoding> {
    (0..game.len()).find_map(|at| {
        let value = game[at..].strip_prefix(b"CA[")?;
        let end = value.iter().take(LONGEST_NAME).position(|&byte| byte == b']')?;
        // A name that could be read as ASCII is not in UTF-16, whatever it says.
        Encoding::for_label(&value[..end]).map(Encoding::output_encoding)
    })
}
