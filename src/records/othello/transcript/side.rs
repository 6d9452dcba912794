//! Finds who is to move, in the caption of a position.

use std::ops::Range;

use super::signs::disc_at;
use crate::records::othello::tokens::{color_named, is_among, tokens};
use crate::records::othello::written_result::numbers_in;
use crate::rules::othello::Color;

/// A longer line is no caption.
const LONGEST: usize = 100;

/// From `White to move`, `Black's turn`, `Next: O`, `白番` or a lone `X`.
pub(super) fn named_in(caption: &str) -> Option<Color> {
    if caption.len() > LONGEST {
        return None;
    }
    let caption = caption.to_lowercase();
    let is_letter = |letter: char| letter.is_alphanumeric() || disc_at(letter).is_some();
    let words: Vec<&str> = caption
        .split(|letter| !is_letter(letter))
        .filter(|word| !word.bytes().all(|digit| digit.is_ascii_digit()))
        .collect();
    if let [lone] = words[..]
        && !caption.contains(|sign: char| sign.is_ascii_digit() || sign == '+')
        && let Some(side) = side_of(lone)
    {
        return Some(side);
    }
    (0..words.len()).find_map(|at| match words[at..] {
        ["side", ..] if at > 0 && matches!(words[at - 1], "winning" | "losing") => None,
        [side, "to", "move" | "play", ..] | [side, "s", "turn" | "move", ..]
            if side_of(side).is_some() =>
        {
            side_of(side)
        }
        ["to", "move" | "play", side, ..] | ["turn" | "next" | "side", side, ..] => side_of(side),
        [word, ..] if word.contains("黒番") || word.contains("黒の番") => Some(Color::Black),
        [word, ..] if word.contains("白番") || word.contains("白の番") => Some(Color::White),
        _ => None,
    })
}

/// A comment gives the side only in so many words, as in `% White to move`.
pub(super) fn named_in_comment(comment: &str) -> Option<Color> {
    if comment.len() > LONGEST {
        return None;
    }
    let words: Vec<&str> = tokens(comment).map(|token| token.word).collect();
    let is_phrase = words.iter().any(|word| is_among(word, &["move", "play", "turn"]));
    if is_phrase || comment.contains('番') { named_in(comment) } else { None }
}

/// Whether a comment has words, other than those of `White to move`.
pub(super) fn says_more_than_side(comment: &str) -> bool {
    match tokens(comment).filter(|token| token.word.contains(char::is_alphanumeric)).count() {
        0 => false,
        1..=3 => named_in_comment(comment).is_none(),
        _ => true,
    }
}

/// A position's own line may also give it as `Black 1 18`, where `Black 30 White 24` is a count.
pub(super) fn named_after_position(after: &str) -> Option<Color> {
    let field = after.split([';', '%']).find(|field| !field.trim().is_empty())?;
    let mut words = tokens(field);
    let first = words.next()?;
    let side = side_of(first.word)?;
    let is_number = words.next().is_none_or(|next| next.word.parse::<i32>().is_ok());
    let is_count = words.any(|next| color_named(next.word) == Some(!side));
    (is_number && !is_count && !is_scored(side, first.after)).then_some(side)
}

/// A position without its last letter, if that begins a result or a count, as in `O wins`.
pub(super) fn without_scored_sign(line: &str, position: Range<usize>) -> Range<usize> {
    if let Some((board, sign)) = line[position.clone()].rsplit_once(char::is_whitespace)
        && board.chars().filter(|letter| !letter.is_whitespace()).count() == 64
        && side_of(sign).is_some_and(|side| is_scored(side, &line[position.end..]))
    {
        return position.start..position.start + board.len();
    }
    position
}

/// Whether the text after a side gives its result or its discs, and so not the move.
fn is_scored(side: Color, after: &str) -> bool {
    const VERDICTS: [&str; 12] = [
        "wins", "won", "win", "loses", "lost", "leads", "ahead", "resigns", "resigned", "has",
        "discs", "disks",
    ];
    let field = after.split([';', '%', '#']).next().unwrap_or_default();
    let words: Vec<&str> =
        tokens(field).map(|token| token.word).filter(|&word| word != "-").take(3).collect();
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let is_other = |word: &str| side_of(word) == Some(!side);
    match words[..] {
        _ if field.starts_with('+') => true,
        [word, ..] if is_among(word, &VERDICTS) || numbers_in(word).is_some() => true,
        [count, ..] if !is_number(count) => false,
        [_, ..] if field.trim_start().starts_with([':', '=', '(']) => true,
        [_, next, ..] if is_other(next) || is_among(next, &["discs", "disks"]) => true,
        [_, count, other] => is_number(count) && is_other(other),
        _ => false,
    }
}

fn side_of(word: &str) -> Option<Color> {
    color_named(word).or_else(|| disc_at(word.parse().ok()?))
}
