//! A game drawn as a board whose squares hold the numbers of the moves, as Edax and Cassio print it.

use super::diagram::{BARS, FEWEST_ROWS, MOST_LINES, is_rule, read_heading};
use super::signs::disc_at;
use crate::records::othello::Problem;
use crate::records::othello::board_text::SetUp;
use crate::records::othello::replay::{MIRRORED_START, Replay};
use crate::records::othello::tokens::Turn;
use crate::rules::othello::{Color, Position, Square};
use crate::support::order::Order;

const LONGEST_ROW: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Empty,
    /// It was there before the first move.
    Disc(Color),
    Move(u8),
}

struct Row {
    label: Option<u8>,
    entries: Vec<Content>,
}

pub(super) struct NumberedBoard(Vec<Row>);

/// The board that begins on the first line of a text, and the text after it.
pub(super) fn read(text: &str) -> Option<(NumberedBoard, &str)> {
    let mut rows = Vec::new();
    let mut is_reversed = false;
    let mut rest = text;
    for (offset, line) in text.split_inclusive('\n').take(MOST_LINES).enumerate() {
        if let Some(row) = read_row(line) {
            rows.push(row);
        } else if let (0, Some(heading)) = (offset, read_heading(line)) {
            is_reversed = heading.is_reversed;
        } else if offset == 0 || !is_rule(line.trim_end()) {
            break;
        }
        rest = &rest[line.len()..];
        if rows.len() == 8 {
            break;
        }
    }
    if is_reversed {
        for row in &mut rows {
            row.entries.reverse();
        }
    }
    Some((NumberedBoard::new(rows)?, rest))
}

/// Edax prints one to the right of its diagram, after the clocks and counts.
pub(super) fn beside<'a>(lines: impl Iterator<Item = &'a str>) -> Option<NumberedBoard> {
    let rows = lines.map(|line| read_row(&line[line.find(BARS)?..]));
    NumberedBoard::new(rows.collect::<Option<_>>()?)
}

fn read_entry(text: &str) -> Option<Content> {
    Some(match text.trim() {
        "" | "-" | "--" | "." | ".." | "0" | "00" => Content::Empty,
        "##" | "XX" | "><" => Content::Disc(Color::Black),
        "()" | "OO" => Content::Disc(Color::White),
        sign => match sign.parse() {
            Ok(number @ 1..=64) => Content::Move(number),
            _ => Content::Disc(disc_at(sign.parse().ok()?)?),
        },
    })
}

/// Eight entries between bars or spaces, perhaps after the row's number.
fn read_row(line: &str) -> Option<Row> {
    if line.len() > LONGEST_ROW || line.starts_with(|first: char| first.is_ascii_lowercase()) {
        return None;
    }
    let boxes: Vec<&str> = line.split(BARS).collect();
    let words: Vec<&str> = boxes.iter().flat_map(|part| part.split_whitespace()).collect();
    let (label, entries) = match (boxes.len(), words.len()) {
        (10, _) => (boxes[0].trim(), &boxes[1..9]),
        (_, 8) => ("", &words[..]),
        (_, 9) => (words[0], &words[1..]),
        (_, 10) if words[0] == words[9] => (words[0], &words[1..9]),
        _ => return None,
    };
    Some(Row {
        label: if label.is_empty() { None } else { Some(label.parse().ok()?) },
        entries: entries.iter().map(|entry| read_entry(entry)).collect::<Option<_>>()?,
    })
}

impl NumberedBoard {
    /// None for a diagram, which has no moves, and for a table of other numbers.
    fn new(mut rows: Vec<Row>) -> Option<Self> {
        let is_labelled = rows.first()?.label.is_some();
        if rows.iter().any(|row| row.label.is_some() != is_labelled) {
            return None;
        }
        // Labels from 7 down to 0 are a program's own, and the rows stay as they are drawn.
        if rows.iter().all(|row| row.label != Some(0)) {
            rows.order_by_key(|row| row.label);
        }
        let board = Self(rows);
        let has_room_for_start = || {
            let centre = board.0.get(3..5).unwrap_or_default();
            board.0.len() == 8 && centre.iter().all(|row| row.entries[3..5] == [Content::Empty; 2])
        };
        let is_game = board.0.len() >= FEWEST_ROWS
            && board.entries().any(|entry| matches!(entry, Content::Move(_)))
            && (board.has_discs() || has_room_for_start());
        is_game.then_some(board)
    }

    fn entries(&self) -> impl Iterator<Item = Content> {
        self.0.iter().flat_map(|row| row.entries.iter().copied())
    }

    fn has_discs(&self) -> bool {
        self.entries().any(|entry| matches!(entry, Content::Disc(_)))
    }

    /// `side` is the user's, for a board with more discs than a game starts with.
    pub fn replay(&self, side: Option<Color>) -> Replay {
        let mut replay = Replay::default();
        if self.0.len() != 8 {
            replay.fail(Problem::Diagram(format!("this has {} such rows", self.0.len())));
            return replay;
        }
        let entries: Vec<Content> = self.entries().collect();
        let set_up = SetUp::new(None, |square| match entries[square.index()] {
            Content::Disc(color) => Some(color),
            _ => None,
        });
        if [Position::default(), *MIRRORED_START].contains(&set_up.position) {
            replay.start_from(set_up.position);
        } else if self.has_discs() {
            replay.set_up(set_up, side);
        }
        let numbered = |square: Square| match entries[square.index()] {
            Content::Move(number) => Some((number, square)),
            _ => None,
        };
        let mut moves: Vec<(u8, Square)> = Square::all().filter_map(numbered).collect();
        moves.order_by_key(|&(number, _)| number);
        // After a set position the numbers may go on from those of the game.
        let first = if set_up.position.empties() < 60 { moves[0].0 } else { 1 };
        for (due, &(number, _)) in (first..).zip(&moves) {
            if number < due {
                replay.fail(Problem::RepeatedNumber(number.into()));
            } else if number > due {
                replay.fail(Problem::MissingNumber(due.into()));
            }
        }
        for (_, square) in moves {
            replay.play(Turn::Disc(square), None);
        }
        replay
    }
}
