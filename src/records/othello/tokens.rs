//! Splits move text into words, and words into turns.

use std::borrow::Cow;

use crate::rules::othello::{Color, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn<'a> {
    Disc(Square),
    Pass,
    Malformed(&'a str),
}

/// The longer spellings come first, since the first that fits is taken.
const PASSES: [&str; 8] = ["passes", "passed", "pass", "pa", "pp", "ps", "--", "パス"];
/// Keeps an endless word from filling the memory. The rest of such a word is malformed.
const MOST_TURNS: usize = 100_000;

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
    /// A move number, a score, a time or punctuation.
    Filler,
    /// A side, which may be that of the next move.
    Color(Color),
    /// Not a square, but too like one to pass over: `i9`, `f55`, `5f`.
    NearMiss,
    Prose,
}

/// A full-width letter or digit, as Japanese keyboards type them, becomes ASCII.
pub(super) fn narrow(wide: char) -> char {
    match wide {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(wide) - 0xfee0).unwrap_or(wide),
        '\u{200b}'..='\u{200d}' | '\u{2060}' => ' ',
        _ => wide,
    }
}

pub(super) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { Cow::Borrowed(text) } else { text.chars().map(narrow).collect() }
}

/// Whether a letter is of a script in which words touch their neighbours: Thai, Chinese, Japanese
/// or Korean.
pub(super) fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{eff}' | '\u{2e80}'..) && letter.is_alphanumeric()
}

/// A word, with the text around it.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// The spaces and punctuation since the word before.
    pub gap: &'a str,
    pub word: &'a str,
    pub after: &'a str,
}

/// The words of a text. Hyphens and underscores stay inside words, as passes and names have them.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let is_letter = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    std::iter::from_fn(move || {
        let (gap, rest) = text.split_at(text.find(is_letter)?);
        let script = rest.starts_with(is_unspaced);
        let end = rest.find(|letter| !is_letter(letter) || is_unspaced(letter) != script);
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        text = after;
        Some(Token { gap, word, after })
    })
}

pub(super) fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub(super) fn color_named(word: &str) -> Option<Color> {
    if is_among(word, &["black", "b", "黒", "黒番", "黑", "黑棋", "黑方"]) {
        Some(Color::Black)
    } else {
        is_among(word, &["white", "w", "白", "白番", "白棋", "白方"]).then_some(Color::White)
    }
}

/// Classifies a word, and appends its turns if it has any.
pub(super) fn read_word<'a>(word: &'a str, turns: &mut Vec<Turn<'a>>) -> Word {
    let is_joiner = |letter: char| matches!(letter, '-' | '_');
    // These characters go with a move's number, as in 第3手 and 3手目, or serve as a dash.
    let word = word.trim_start_matches(['第', '手', '目', 'ー']);
    if word != "--" && word.chars().all(|letter| letter.is_ascii_digit() || is_joiner(letter)) {
        return Word::Filler;
    }
    let unit = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if unit.len() < word.len() && ["s", "ms", "sec"].contains(&unit) {
        return Word::Filler;
    }
    if let Some(color) = color_named(word) {
        return Word::Color(color);
    }
    if let [column, b'-', row] = *word.as_bytes()
        && let Some(square) = Square::from_chars(column.into(), row.into())
    {
        turns.push(Turn::Disc(square));
        return Word::Turns;
    }
    // A colour may touch its move, as in `Wd6`.
    if let Some(rest) = word.strip_prefix(['B', 'W', '黒', '白'])
        && let turn @ (Turn::Disc(_) | Turn::Pass) = Turn::of(rest)
    {
        turns.push(turn);
        return Word::Turns;
    }
    let before = turns.len();
    let mut rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    while !rest.is_empty() && turns.len() - before < MOST_TURNS {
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
    // Any alphabet's letter, since a Cyrillic с looks just like ours.
    let digits = word.strip_prefix(char::is_alphabetic).unwrap_or_default();
    match (digits.as_bytes(), word.as_bytes()) {
        ([b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'], _)
        | (_, [b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H']) => Word::NearMiss,
        _ => Word::Prose,
    }
}

/// The squares of a text that has nothing but moves, their numbers and passes.
pub fn squares_alone(text: &str) -> Option<Vec<Square>> {
    let text = narrowed(text);
    let mut turns = Vec::new();
    for token in tokens(&text) {
        let word = read_word(token.word, &mut turns);
        if token.gap.contains(['[', '(', '{', '/', '\\'])
            || !matches!(word, Word::Turns | Word::Filler)
        {
            return None;
        }
    }
    let square = |turn| match turn {
        Turn::Disc(square) => Some(Some(square)),
        Turn::Pass => None,
        Turn::Malformed(_) => Some(None),
    };
    turns.into_iter().filter_map(square).collect()
}

pub(super) fn squares_in(text: &str) -> usize {
    let text = narrowed(text);
    let mut turns = Vec::new();
    for token in tokens(&text) {
        read_word(token.word, &mut turns);
    }
    turns.iter().filter(|turn| matches!(turn, Turn::Disc(_))).count()
}

/// Whether a word may be a move that was cut short or mistyped: `c`, `cc3`, `cl`.
pub(super) fn is_broken_move(word: &str) -> bool {
    match word.as_bytes() {
        [b'a'..=b'h' | b'A'..=b'H'] | [b'a'..=b'h', b'l' | b'I'] => true,
        [_, column, row] => Square::from_chars((*column).into(), (*row).into()).is_some(),
        _ => false,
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
