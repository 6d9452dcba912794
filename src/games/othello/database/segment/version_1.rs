//! Segments of version 1, which have no checksums and no numbers before their texts.
//!
//! Damage to one shows only where the file says what no import can have written. A changed letter
//! of a name does not, nor does the loss of whole rows from the end of the newest segment if they
//! brought no text of their own.

use std::cmp::Ordering;

use super::row::{self, Row, VERSION_1_LENGTH as ROW};
use super::texts::Texts;
use super::{HEADER, Layout, MOST_GAMES, MOST_TEXT_BYTES, sections};
use crate::games::othello::database::stored_game::{StoredGame, Text};
use crate::records::othello::position_from_text;
use crate::rules::othello::{Color, Outcome, Position};

/// A changed move is nearly sure to repeat a square, unless the game leaves more than this empty.
const FEW_EMPTIES: usize = 8;

/// The layout of a file that passes the checks which a look-up has time for.
pub fn checked(bytes: &[u8], is_last: bool) -> Option<Layout> {
    let (texts, rows) = sections(bytes)?;
    let layout = Layout {
        texts: Texts::in_order(texts, 0)?,
        rows: bytes.len() - rows.len()..bytes.len(),
        row_length: ROW,
    };
    let is_whole = rows.len().is_multiple_of(ROW)
        && (1..=MOST_GAMES).contains(&(rows.len() / ROW))
        && rows.as_chunks::<ROW>().0.iter().all(|row| row::has_shape(row))
        && layout.rows(bytes).all(is_plausible)
        && uses_each_text_in_turn(&layout, bytes)
        && (is_last || was_full(&layout, bytes));
    is_whole.then_some(layout)
}

fn is_plausible(row: Row<'_>) -> bool {
    let empties = usize::from(row.start().empties()).saturating_sub(row.moves().len());
    has_its_dates_year(row) && (empties <= FEW_EMPTIES || replays(row))
}

fn has_its_dates_year(row: Row<'_>) -> bool {
    let Some(year) = row.year() else { return true };
    let date = row.text(Text::Date).as_bytes();
    let digits = [1000, 100, 10, 1].map(|place| b'0' + (year / place % 10) as u8);
    let is_in_seconds = || date.iter().filter(|byte| byte.is_ascii_digit()).count() >= 9;
    year < 10_000 && (date.windows(4).any(|part| part == digits) || is_in_seconds())
}

/// Texts were numbered as the rows first used them, and only the first is empty.
fn uses_each_text_in_turn(layout: &Layout, bytes: &[u8]) -> bool {
    let mut highest = 0;
    for row in layout.rows(bytes) {
        for text in Text::ALL {
            let number = row.text_number(text);
            if number > highest && (number > highest + 1 || row.text(text).is_empty()) {
                return false;
            }
            highest = highest.max(number);
        }
    }
    layout.texts.len() == highest + 1 && layout.texts.get(0).is_empty()
}

/// The next segment was begun only when this one was full. Its notes may have shrunk since.
fn was_full(layout: &Layout, bytes: &[u8]) -> bool {
    let text_bytes = |row: Row<'_>| Text::ALL.map(|text| row.text(text).len());
    layout.rows(bytes).len() == MOST_GAMES
        || layout.rows(bytes).flat_map(text_bytes).sum::<usize>() >= MOST_TEXT_BYTES / 8
}

/// Whether its moves are legal, and end in its outcome.
pub fn replays(row: Row<'_>) -> bool {
    let start = row.text(Text::Start);
    if !start.is_empty() && position_from_text(start).is_err() {
        return false;
    }
    row.position_after(row.moves().len()).is_some_and(|end| {
        let on_board = outcome_on_board(&end);
        row.outcome() == on_board || !row.text(Text::Source).is_empty()
    })
}

pub fn sound_entries(bytes: &[u8]) -> Vec<StoredGame> {
    let rows = row::search(bytes, ROW, |_| true);
    let Some(&(first_row, _)) = rows.first() else { return Vec::new() };
    let is_before_rows = |texts: &&[u8]| {
        let gap = first_row.checked_sub(HEADER + texts.len());
        !texts.is_empty() && gap.is_some_and(|gap| gap.is_multiple_of(ROW))
    };
    let section = sections(bytes).map(|(texts, _)| texts).filter(is_before_rows);
    let section = section.or(bytes.get(HEADER..first_row)).unwrap_or_default();
    let rows: Vec<&[u8]> = rows.into_iter().map(|(_, row)| row).collect();
    let texts = sound_texts(section, &rows);
    let has_its_texts = |row: Row<'_>| {
        Text::ALL.into_iter().all(|text| row.text_number(text) == 0 || !row.text(text).is_empty())
    };
    // Earlier releases wrote zeroed rows back as games that say nothing at all.
    let is_blank = |entry: &StoredGame| entry.moves.is_empty() && entry.text_bytes() == 0;
    rows.into_iter()
        .map(|row| Row::new(row, &texts))
        .filter(|&row| has_its_texts(row) && has_its_dates_year(row) && replays(row))
        .map(Row::entry)
        .filter(|entry| !is_blank(entry))
        .take(MOST_GAMES)
        .collect()
}

/// The texts whose numbers are certain, with the others left empty. A zero byte too many or too few
/// would give every later game another's names.
fn sound_texts(section: &[u8], rows: &[&[u8]]) -> Texts {
    let section = section.strip_suffix(b"\0").unwrap_or(section);
    let pieces: Vec<&[u8]> = section.split(|&byte| byte == 0).collect();
    let first = |count: usize| -> Texts {
        let text = |&piece| str::from_utf8(piece).unwrap_or_default();
        std::iter::once("").chain(pieces[..count].iter().skip(1).map(text)).collect()
    };
    let all = first(pieces.len());
    let rows = || rows.iter().map(|row| Row::new(row, &all));
    if let Some(before_zeroes) = pieces.iter().skip(1).position(|piece| piece.is_empty()) {
        // The text before the zeroes may have lost its end.
        return first(before_zeroes);
    }
    // With the right count, the last text is used, and none after it.
    let numbers = || rows().flat_map(|row| Text::ALL.map(|text| row.text_number(text)));
    let is_count_right = numbers().any(|number| number + 1 == pieces.len())
        && !numbers().any(|number| number == pieces.len());
    let is_only_cut =
        numbers().all(|number| number < pieces.len()) && rows().all(has_its_dates_year);
    if is_count_right || is_only_cut {
        return all;
    }
    first(pieces.iter().position(|piece| str::from_utf8(piece).is_err()).unwrap_or(0))
}

fn outcome_on_board(end: &Position) -> Outcome {
    match end.count(Color::Black).cmp(&end.count(Color::White)) {
        _ if !end.is_over() => Outcome::Unknown,
        Ordering::Greater => Outcome::WonBy(Color::Black),
        Ordering::Less => Outcome::WonBy(Color::White),
        Ordering::Equal => Outcome::Drawn,
    }
}
