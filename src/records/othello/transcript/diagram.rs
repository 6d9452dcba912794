//! A board drawn in text, with or without labels and a frame.

use super::side;
use super::signs::{cell_of, disc_at};
use crate::records::othello::Problem;
use crate::records::othello::board_text::SetUp;
use crate::support::order::Order;

/// Fewer rows than this are more likely rules or ornaments than a broken diagram.
pub(super) const FEWEST_ROWS: usize = 3;
/// A diagram with a rule between its rows and letters above and below has 19 lines.
pub(super) const MOST_LINES: usize = 24;
pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub(super) struct Diagram<'a> {
    pub set_up: Result<SetUp, Problem>,
    /// The text to the right of each row, and how many lines down it is.
    pub beside: Vec<(usize, &'a str)>,
    pub lines: usize,
    pub rest: &'a str,
}

struct Row<'a> {
    /// The number at its left, counted from 0.
    label: Option<usize>,
    squares: Vec<char>,
    beside: &'a str,
}

/// The line of letters above or below a board.
pub(super) struct Heading {
    /// How many characters into the line each letter is.
    places: Vec<usize>,
    pub is_reversed: bool,
}

/// The diagram that begins on the first line of a text.
pub(super) fn read(text: &str) -> Option<Diagram<'_>> {
    let mut heading = None;
    let mut rows: Vec<(usize, Row<'_>)> = Vec::new();
    let mut lines = 0;
    let mut rest = text;
    let mut unread = text;
    for (offset, whole) in text.split_inclusive('\n').take(MOST_LINES).enumerate() {
        let line = whole.trim_end();
        unread = &unread[whole.len()..];
        let is_labelled = rows.first().is_some_and(|(_, first)| first.label.is_some());
        let is_whole = rows.len() == 8;
        let row = read_row(line, heading.as_ref()).filter(|row| match row.label {
            Some(label) => {
                rows.iter().all(|(_, other)| other.label.is_some_and(|seen| seen != label))
            }
            None => {
                !is_labelled
                    && (!is_whole || rows[7].0 + 1 == offset && rows[7].1.beside.is_empty())
            }
        });
        if let Some(row) = row {
            rows.push((offset, row));
        } else if let Some(letters) = read_heading(line) {
            // Letters after a gap are the next diagram's.
            if !rows.is_empty() && offset > lines {
                break;
            }
            heading.get_or_insert(letters);
        } else if offset > 0 && line.is_empty() {
            continue;
        } else if !is_rule(line) || offset == 0 && !line.contains(['+', '┌', '╭', '╔']) {
            break;
        }
        lines = offset + 1;
        rest = unread;
        if rows.len() == 8 && read_heading(line).is_some() {
            break;
        }
    }
    let has_disc = |row: &Row<'_>| {
        row.squares.iter().any(|&letter| letter != '0' && disc_at(letter).is_some())
    };
    if rows.len() < FEWEST_ROWS || !rows.iter().any(|(_, row)| has_disc(row)) {
        return None;
    }
    let beside = rows.iter().map(|(offset, row)| (*offset, row.beside)).collect();
    let mut rows: Vec<Row<'_>> = rows.into_iter().map(|(_, row)| row).collect();
    rows.order_by_key(|row| row.label);
    let is_reversed = heading.is_some_and(|heading| heading.is_reversed);
    Some(Diagram { set_up: set_up(&rows, is_reversed), beside, lines, rest })
}

fn set_up(rows: &[Row<'_>], is_reversed: bool) -> Result<SetUp, Problem> {
    if rows.len() != 8 {
        return Err(Problem::Diagram(format!("this has {} such rows", rows.len())));
    }
    // Where Black has another sign, a star marks a legal move.
    let letters = || rows.iter().flat_map(|row| row.squares.iter().copied());
    let has_other =
        |sign| letters().any(|letter| letter != sign && disc_at(letter) == disc_at(sign));
    let stars_are_marks = has_other('*');
    if has_other('0') && letters().any(|letter| letter == '0') {
        return Err(Problem::Diagram("this has a 0 as well as another sign for White".to_owned()));
    }
    let side = rows.iter().find_map(|row| side::named_in(row.beside));
    Ok(SetUp::new(side, |square| {
        let column = if is_reversed { 7 - square.column() } else { square.column() };
        let letter = rows[usize::from(square.row())].squares[usize::from(column)];
        if stars_are_marks && letter == '*' { None } else { disc_at(letter) }
    }))
}

pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke =
        |letter| matches!(letter, ' ' | '-' | '+' | '=' | '|' | ':' | '\u{2500}'..='\u{257f}');
    !line.is_empty() && line.chars().all(is_stroke)
}

fn is_spacing(letter: char) -> bool {
    // Emoji are followed by a variation selector.
    letter.is_whitespace() || BARS.contains(&letter) || letter == '\u{fe0f}'
}

pub(super) fn read_heading(line: &str) -> Option<Heading> {
    let mut marks = line.chars().enumerate().filter(|&(_, letter)| !is_spacing(letter)).peekable();
    // A GTP reply begins with `=`.
    marks.next_if(|&(_, letter)| letter == '=');
    let is_reversed = marks.peek()?.1.eq_ignore_ascii_case(&'h');
    let place = |expected: char| {
        marks.next().filter(|(_, letter)| letter.eq_ignore_ascii_case(&expected)).map(|(at, _)| at)
    };
    let letters = if is_reversed { "hgfedcba" } else { "abcdefgh" };
    Some(Heading { places: letters.chars().map(place).collect::<Option<_>>()?, is_reversed })
}

fn read_row<'a>(line: &'a str, heading: Option<&Heading>) -> Option<Row<'a>> {
    let start = line.trim_start_matches(is_spacing);
    let label = start.bytes().next().filter(|digit| (b'1'..=b'8').contains(digit));
    let inside = if label.is_some() { start[1..].trim_start_matches(':') } else { line };
    let (squares, beside) = boxed_squares(inside)
        .or_else(|| drawn_squares(inside))
        .or_else(|| if label.is_some() { aligned_squares(line, heading?) } else { None })?;
    // What follows may be a caption or a side, but not a ninth square.
    let ninth = beside.trim_start().chars().next().and_then(cell_of);
    let is_longer = beside.starts_with(|next| cell_of(next).is_some() && next != ' ')
        || ninth.is_some_and(|ninth| ninth.disc().is_none()) && !beside.starts_with("  ");
    let is_row = !is_longer && squares.iter().all(|&letter| cell_of(letter).is_some());
    is_row.then(|| Row { label: label.map(|digit| usize::from(digit - b'1')), squares, beside })
}

/// Squares between bars, where an empty one may be blank.
fn boxed_squares(text: &str) -> Option<(Vec<char>, &str)> {
    let mut boxes = text.trim_start().strip_prefix(BARS)?.splitn(9, BARS);
    let square = |inside: &str| match inside.trim_matches(is_spacing) {
        "" => Some(' '),
        sign => sign.parse().ok(),
    };
    let squares: Vec<char> = boxes.by_ref().take(8).map(square).collect::<Option<_>>()?;
    Some((squares, boxes.next()?))
}

/// Eight signs, with or without spaces between them.
fn drawn_squares(mut text: &str) -> Option<(Vec<char>, &str)> {
    let mut squares = Vec::new();
    while squares.len() < 8 {
        let mut letters = text.trim_start_matches(is_spacing).chars();
        squares.push(letters.next().filter(|&letter| cell_of(letter).is_some())?);
        text = letters.as_str();
    }
    // A word such as `Black` is not a square and then something else.
    (!text.starts_with(char::is_alphabetic)).then_some((squares, text))
}

/// The signs under the heading's letters, where empty squares are blank, as Zebra draws them.
fn aligned_squares<'a>(line: &'a str, heading: &Heading) -> Option<(Vec<char>, &'a str)> {
    let width = heading.places[7] + 1;
    let end = line.char_indices().nth(width).map_or(line.len(), |(at, _)| at);
    let drawn: Vec<char> = line[..end].chars().collect();
    let squares: Vec<char> =
        heading.places.iter().map(|&at| drawn.get(at).map_or(' ', |&sign| sign)).collect();
    // Each sign but the label must be under a letter, and none may be one for an empty square.
    let signs = drawn.iter().filter(|&&letter| !is_spacing(letter)).count();
    let discs = squares.iter().filter(|&&letter| disc_at(letter).is_some()).count();
    (signs == discs + 1).then_some((squares, &line[end..]))
}
