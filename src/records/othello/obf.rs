//! OBF: a position on one line. After it may come the scores of its moves, or a game from it.

use std::ops::Range;

use super::board_text::Cell;
use super::{Record, position_from_text, position_text};
use crate::rules::othello::Color;

/// The groups of letters in a line, each with its place.
fn groups(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    let is_separator = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, ';' | ':' | ',' | '=' | '"' | '`' | '[' | ']' | '(' | ')')
    };
    line.split_inclusive(is_separator)
        .map(move |piece| {
            start += piece.len();
            (start - piece.len(), piece.trim_end_matches(is_separator))
        })
        .filter(|(_, group)| !group.is_empty())
}

/// A long group may have a slip in it, which is then reported.
fn is_squares(group: &str) -> bool {
    let slips = if group.len() < 16 { 0 } else { group.len() / 4 };
    let has_zero_for_white =
        || group.len() >= 8 && !group.contains(|letter| matches!(letter, '1'..='9'));
    let mut others = group.chars().filter(|&letter| Cell::of(letter).is_none());
    others.clone().nth(slips).is_none()
        || others.all(|letter| letter == '0') && has_zero_for_white()
}

fn is_fen(group: &str) -> bool {
    group.chars().all(|letter| "pP/12345678".contains(letter) || Cell::of(letter).is_some())
        && matches!(group.matches('/').count(), 7 | 8)
        && !group.contains("//")
}

/// Near enough to a position that a slip in it should be reported as one.
fn resembles_position(text: &str) -> bool {
    let cells =
        || text.chars().filter_map(|letter| Cell::of(if letter == '0' { 'O' } else { letter }));
    let has = |color| cells().any(|cell| cell.disc() == Some(color));
    let count = cells().count();
    has(Color::Black) && has(Color::White) && (count > 32 || count > 10 && text.contains("--"))
        || count == 65 && text.contains(' ') && position_from_text(text).is_ok()
}

/// Where the first position in a line is, with its side to move.
pub(super) fn find(line: &str) -> Option<Range<usize>> {
    let mut groups = groups(line).peekable();
    while let Some((start, first)) = groups.next() {
        let mut end = start + first.len();
        let mut count = first.len();
        let adjoins = |end, at| line[end..at].trim().is_empty();
        if is_fen(first) {
            let pocket =
                line[end..].strip_prefix('[').map(|rest| rest.trim_start_matches(['P', 'p', '-']));
            if let Some(rest) = pocket.and_then(|rest| rest.strip_prefix(']')) {
                end = line.len() - rest.len();
            }
            let groups = groups.skip_while(|&(at, _)| at < end);
            // After the side come four fields that mean something only in chess.
            let is_field =
                |field: &str| matches!(field, "b" | "w" | "-") || field.parse::<u8>().is_ok();
            let fields = groups.take(5).take_while(|&(_, field)| is_field(field));
            return Some(start..fields.last().map_or(end, |(at, field)| at + field.len()));
        }
        if !is_squares(first) {
            continue;
        }
        let is_zero_side =
            |end, count, group| count == 64 && group == "0" && line[start..end].contains('0');
        while let Some((at, group)) = groups.next_if(|&(at, group)| {
            (is_squares(group) || is_zero_side(end, count, group)) && adjoins(end, at)
        }) {
            let is_side = count == 64 && group.len() == 1;
            end = at + group.len();
            count += group.len();
            if is_side {
                break;
            }
        }
        if resembles_position(&line[start..end]) {
            return Some(start..end);
        }
    }
    None
}

pub(super) fn write(record: &Record) -> String {
    position_text(&record.last_position()) + ";\n"
}
