//! Where one key, report or paste ends in a terminal's bytes, and the next begins.

pub const ESC: u8 = 0x1b;
pub const START_OF_PASTE: &[u8] = b"\x1b[200~";
pub const END_OF_PASTE: &[u8] = b"\x1b[201~";
const BELL: u8 = 7;

pub fn is_whole(sequence: &[u8]) -> bool {
    if sequence.starts_with(START_OF_PASTE) {
        return sequence.ends_with(END_OF_PASTE);
    }
    match sequence {
        [] | [ESC] | [ESC, ESC] | [ESC, b'[', b'['] => false,
        // The old form of mouse report.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // rxvt's Shift with an editing key.
        [ESC, b'[', b'0'..=b'9', b'$'] => true,
        [ESC, b'[' | b'O', rest @ ..] => matches!(rest.last(), Some(b'@'..=b'~')),
        [ESC, b']' | b'P' | b'_', text @ ..] => matches!(text, [.., BELL] | [.., ESC, b'\\']),
        [ESC, character @ ..] | character => {
            str::from_utf8(character).err().is_none_or(|error| error.error_len().is_some())
        }
    }
}

/// Whether a byte can be the next of a sequence that is not yet whole.
pub fn goes_on_with(sequence: &[u8], byte: u8) -> bool {
    match sequence {
        [] | [ESC] | [ESC, b']' | b'P' | b'_', ..] => true,
        _ if sequence.starts_with(START_OF_PASTE) => true,
        [ESC, b'[' | b'O', ..] => byte >= b' ',
        // The rest of a character in UTF-8.
        _ => matches!(byte, 0x80..=0xbf),
    }
}

/// The character of a keypad's key in application mode, which an earlier program may have left on.
pub const fn keypad_character(sequence: &[u8]) -> Option<u8> {
    match sequence {
        [ESC, b'O', b'X'] => Some(b'='),
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => Some(*key - 0x40),
        _ => None,
    }
}
