//! Splits move text into words, and words into turns.

use std::borrow::Cow;

use crate::rules::othello::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn<'a> {
    Disc(Square),
    Pass,
    Malformed(&'a str),
}

const PASSES: [&str; 4] = ["pass", "pa", "ps", "--"];

impl<'a> Turn<'a> {
    /// One move on its own, as in a GGF or SGF property.
    pub fn of(text: &'a str) -> Self {
        match Self::first_in(text) {
            Some((turn, "")) => turn,
            _ => Self::Malformed(text),
        }
    }

    fn first_in(text: &'a str) -> Option<(Self, &'a str)> {
        if let [letter, digit, rest @ ..] = text.as_bytes()
            && let Some(square) = Square::from_chars(char::from(*letter), char::from(*digit))
        {
            return (!rest.first().is_some_and(u8::is_ascii_digit))
                .then(|| (Self::Disc(square), &text[2..]));
        }
        // `paa1` is a pass and a1, and `pass` is not `pa` and something else.
        let pass = PASSES.iter().find(|pass| {
            text.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass))
        })?;
        Some((Self::Pass, &text[pass.len()..]))
    }
}

/// What one word of move text is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    /// Turns, the last of which may be malformed.
    Turns,
    /// A move number, a score or punctuation.
    Filler,
    /// Not a square, but too like one to pass over: `i9`, `f55`, `5f`.
    NearMiss,
    Prose,
}

/// Full-width letters and digits, as Japanese keyboards type them, become ASCII.
pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |wide: char| match wide {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(wide) - 0xfee0).unwrap_or(wide),
        '\u{200b}'..='\u{200d}' | '\u{2060}' => ' ',
        _ => wide,
    };
    if text.is_ascii() { Cow::Borrowed(text) } else { text.chars().map(narrow).collect() }
}

/// The words of a text. Hyphens and underscores stay inside words, as passes and names have them.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !(letter.is_alphanumeric() || matches!(letter, '-' | '_')))
        .filter(|word| !word.is_empty())
}

/// Classifies a word, and appends its turns if it has any.
pub(super) fn read_word<'a>(word: &'a str, turns: &mut Vec<Turn<'a>>) -> Word {
    let is_joiner = |letter: char| matches!(letter, '-' | '_');
    if word != "--" && word.chars().all(|letter| letter.is_ascii_digit() || is_joiner(letter)) {
        return Word::Filler;
    }
    let before = turns.len();
    let mut rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // A game has 60 moves, so a word with many more is refused without reading it all.
    while !rest.is_empty() && turns.len() - before < 200 {
        if let Some((turn, after)) = Turn::first_in(rest) {
            turns.push(turn);
            rest = after;
        } else if let Some(after) = rest.strip_prefix(is_joiner) {
            rest = after;
        } else {
            break;
        }
    }
    if rest.is_empty() {
        return Word::Turns;
    }
    // One square and then letters is a name, such as b2bomber; with a slip in it, it is not.
    let discs = turns[before..].iter().filter(|turn| matches!(turn, Turn::Disc(_))).count();
    if discs >= 2
        || discs == 1 && (rest.len() == 1 || is_garbled_moves(word))
        || is_garbled_moves(word) && word.len() > 4
    {
        let slip = rest.char_indices().skip(1).find(|&(at, letter)| {
            letter.is_alphabetic() && rest[..at].ends_with(|before: char| before.is_ascii_digit())
                || Turn::first_in(&rest[at..]).is_some()
        });
        turns.push(Turn::Malformed(slip.map_or(rest, |(end, _)| &rest[..end])));
        return Word::Turns;
    }
    turns.truncate(before);
    match word.as_bytes() {
        [letter, digits @ ..]
            if letter.is_ascii_alphabetic()
                && matches!(digits.len(), 1 | 2)
                && digits.iter().all(u8::is_ascii_digit) =>
        {
            Word::NearMiss
        }
        [b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'] => Word::NearMiss,
        _ => Word::Prose,
    }
}

/// Whether most of a word is squares, or it is all letter-digit pairs.
fn is_garbled_moves(word: &str) -> bool {
    let bytes = &word.as_bytes()[..word.len().min(200)];
    let squares = bytes
        .windows(2)
        .filter(|pair| Square::from_chars(pair[0].into(), pair[1].into()).is_some())
        .count();
    let is_pair = |pair: &[u8]| matches!(pair, [letter, digit] if letter.is_ascii_alphabetic() && digit.is_ascii_digit());
    squares > 0 && bytes.chunks(2).all(is_pair) || squares >= 2 && squares * 3 >= bytes.len()
}
