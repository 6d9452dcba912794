//! Turns a file's bytes into text. No encoding is guessed.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// Bytes that are not text in the encoding that they were read in.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not {encoding} text; save the file as UTF-8")]
pub struct Undecodable {
    line: usize,
    encoding: &'static str,
}

impl Undecodable {
    /// For bytes that came after this text in their file.
    pub(crate) fn after(self, text: &str) -> Self {
        Self { line: self.line + text.matches('\n').count(), ..self }
    }
}

/// A file's text, from UTF-8 or from UTF-16 with its byte order mark. Lines end in LF.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Undecodable> {
    decode_as(bytes, UTF_8)
}

/// The same in a named encoding, which a byte order mark overrules.
pub fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<Cow<'a, str>, Undecodable> {
    let (text, used, is_malformed) = encoding.decode(bytes);
    // No text has a NUL, and UTF-16 without its mark is full of them.
    if is_malformed || text.contains('\0') {
        let error = Undecodable { line: 1, encoding: used.name() };
        return Err(error.after(&tidied(readable_start(bytes, used).into())));
    }
    Ok(tidied(text))
}

/// The text before the first fault.
fn readable_start(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut decoder = encoding.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let _ = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    text.truncate(text.find('\0').unwrap_or(text.len()));
    text
}

fn tidied(text: Cow<'_, str>) -> Cow<'_, str> {
    // Joined files leave marks in the middle.
    if text.contains('\r') || text.contains('\u{feff}') {
        Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', ""))
    } else {
        text
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251};

    use super::*;

    #[test]
    fn a_mark_overrules_the_named_encoding() {
        let marked = "\u{feff}Иван\r\n";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).unwrap(), "Иван\n");
            assert_eq!(decode_as(bytes, WINDOWS_1251).unwrap(), "Иван\n");
        }
    }

    #[test]
    fn other_bytes_are_refused_with_their_line() {
        for (bytes, encoding, told) in [
            (&b"a\r\nb\rcaf\xe9\n"[..], UTF_8, "line 3 is not UTF-8"),
            (b"\xef\xbf\xbd\n\xe9", UTF_8, "line 2 is not UTF-8"),
            (b"a\0\n\0b\0", UTF_8, "line 1 is not UTF-8"),
            (b"\xff\xfea\0\n\0b", UTF_8, "line 2 is not UTF-16LE"),
            (b"\x94\x5c\n\x94", SHIFT_JIS, "line 2 is not Shift_JIS"),
        ] {
            let error = decode_as(bytes, encoding).unwrap_err().to_string();
            assert!(error.starts_with(told), "{error}");
        }
    }
}
