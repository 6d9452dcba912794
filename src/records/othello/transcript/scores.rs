//! The scores of a position's moves, such as `G8:+18`, which are not moves that were played.

use std::ops::Range;

use crate::records::othello::tokens::Turn;
use crate::rules::othello::{Color, Position};

struct Score<'a> {
    place: Range<usize>,
    turn: Turn<'a>,
    has_colon: bool,
    has_sign: bool,
}

/// The rest of a position's own line, without a comment and without scores.
pub(super) fn removed_after(after: &str, board: Option<Position>) -> String {
    let text = after.split(['%', '#']).next().unwrap_or_default();
    let mut scores = scores_in(text);
    if !board.is_some_and(|board| are_choices(&scores, board)) {
        scores.retain(|score| score.has_colon || is_whole_field(text, &score.place));
    }
    without(text, &scores).replace(';', " ")
}

/// A line below a position without its scores, if it lists several of the position's moves.
pub(super) fn removed_below(line: &str, board: Position) -> Option<String> {
    let scores = scores_in(line);
    (scores.len() > 1 && are_choices(&scores, board)).then(|| without(line, &scores))
}

/// Whether one side could play each of them now. A game with a score after each move seldom fits.
fn are_choices(scores: &[Score<'_>], board: Position) -> bool {
    let are_all_legal = |side| {
        let legal = board.with_turn(side).legal_moves();
        scores.iter().all(|score| !matches!(score.turn, Turn::Disc(at) if !legal.contains(at)))
    };
    scores.iter().any(|score| score.has_sign) && Color::BOTH.into_iter().any(are_all_legal)
}

fn is_whole_field(text: &str, place: &Range<usize>) -> bool {
    let (before, after) = (text[..place.start].trim_end(), text[place.end..].trim_start());
    (before.is_empty() || before.ends_with(';')) && (after.is_empty() || after.starts_with(';'))
}

fn scores_in(text: &str) -> Vec<Score<'_>> {
    let begins_word = |&at: &usize| at == 0 || !text.as_bytes()[at - 1].is_ascii_alphanumeric();
    let mut scores: Vec<Score<'_>> = Vec::new();
    for at in (0..text.len()).filter(begins_word) {
        if scores.last().is_none_or(|last| last.place.end <= at) {
            scores.extend(score_at(text, at));
        }
    }
    scores
}

fn score_at(text: &str, at: usize) -> Option<Score<'_>> {
    let turn = Turn::of(text.get(at..at + 2)?);
    if matches!(turn, Turn::Malformed(_)) {
        return None;
    }
    let after = &text[at + 2..];
    let signed = after.trim_start_matches([':', '=', '(', ' ', '\t']);
    let digits = signed.strip_prefix(['+', '-', '\u{2212}']).unwrap_or(signed);
    if digits.len() == after.len() || !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    Some(Score {
        place: at..text.len() - rest.len(),
        turn,
        has_colon: after.trim_start().starts_with([':', '=']),
        has_sign: digits.len() < signed.len(),
    })
}

fn without(text: &str, scores: &[Score<'_>]) -> String {
    let mut kept = String::new();
    let mut from = 0;
    for Score { place, .. } in scores {
        kept.extend([&text[from..place.start], " "]);
        from = place.end;
    }
    kept + &text[from..]
}
