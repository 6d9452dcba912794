//! Finds who is to move, in the caption of a position.

use super::diagram::disc_at;
use crate::records::othello::tokens::{color_named, is_among, tokens};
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
        && !caption.contains(|digit: char| digit.is_ascii_digit())
        && let Some(side) = side_of(lone)
    {
        return Some(side);
    }
    (0..words.len()).find_map(|at| match words[at..] {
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

/// A position's own line may also give it as `Black 1 18`, where `Black 30 White 24` is a count.
pub(super) fn named_after_position(after: &str) -> Option<Color> {
    let field = after.split([';', '%']).find(|field| !field.trim().is_empty())?;
    let mut words = tokens(field).map(|token| token.word);
    let side = side_of(words.next()?)?;
    let is_number = |word: &str| word.parse::<i32>().is_ok();
    let is_count = |word| color_named(word) == Some(!side) || is_among(word, &["discs", "disks"]);
    (words.next().is_none_or(is_number) && !words.any(is_count)).then_some(side)
}

fn side_of(word: &str) -> Option<Color> {
    color_named(word).or_else(|| disc_at(word.parse().ok()?))
}
