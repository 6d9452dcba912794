//! Decodes records, each SGF game in the encoding that its `CA` property names.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::InputError;
use crate::support::text::{self, Undecodable};

const LONGEST_NAME: usize = 32;

/// An encoding that the user has given overrules every `CA`, which is often wrong.
pub(super) fn decode<'a>(
    input: &'a [u8],
    given: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, InputError> {
    let is_marked = Encoding::for_bom(input).is_some();
    let decoded = match given {
        Some(encoding) => text::decode_as(input, encoding),
        None if is_marked || is_utf8(input) => text::decode(input),
        None => decode_each_game(input).map(Cow::Owned),
    };
    decoded.map_err(|error| {
        if !is_marked && input.contains(&0) { InputError::NotText } else { error.into() }
    })
}

/// `CA` stays behind when a game is pasted or saved again as UTF-8, and then no longer holds.
fn is_utf8(bytes: &[u8]) -> bool {
    // ISO-2022-JP is ASCII with escape characters in it.
    str::from_utf8(bytes).is_ok_and(|text| !text.contains('\x1b'))
}

fn decode_each_game(input: &[u8]) -> Result<String, Undecodable> {
    let mut text = String::new();
    let mut start = 0;
    for end in game_starts(input).chain([input.len()]) {
        let game = &input[start..end];
        let encoding = if is_utf8(game) { None } else { declared_in(game) };
        let decoded = text::decode_as(game, encoding.unwrap_or(UTF_8));
        text += &decoded.map_err(|error| error.after(&text))?;
        start = end;
    }
    Ok(text)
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
