//! A position as 64 letters and the side to move, which OBF, GGF and PGN share.

use super::Problem;
use crate::rules::othello::{Color, Position, Square};

#[derive(Clone, Copy)]
pub(super) enum Cell {
    Disc(Color),
    Empty,
}

impl Cell {
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            'X' | 'x' | '*' | 'B' | 'b' => Some(Self::Disc(Color::Black)),
            'O' | 'o' | 'W' | 'w' => Some(Self::Disc(Color::White)),
            '-' | '.' | '_' => Some(Self::Empty),
            _ => None,
        }
    }

    pub fn disc(self) -> Option<Color> {
        match self {
            Self::Disc(color) => Some(color),
            Self::Empty => None,
        }
    }
}

pub fn position_from_text(text: &str) -> Result<Position, Problem> {
    const MOST_CELLS: usize = 1000;
    let mut cells = Vec::with_capacity(65);
    for letter in text.chars().filter(|letter| !letter.is_whitespace()).take(MOST_CELLS) {
        let Some(cell) = Cell::of(letter) else {
            return Err(Problem::Position(format!("this has {letter:?}")));
        };
        cells.push(cell);
    }
    match (cells.len(), cells.last().and_then(|last| last.disc())) {
        (65, Some(turn)) => Ok(Position::from_fn(turn, |square| cells[square.index()].disc())),
        (64 | 65, _) => {
            Err(Problem::Position("a square or the side to move is missing".to_owned()))
        }
        (37, _) => Err(Problem::BoardSize("6x6".to_owned())),
        (101, _) => Err(Problem::BoardSize("10x10".to_owned())),
        (count, _) => Err(Problem::Position(format!("this has {count} letters"))),
    }
}

/// A start as people and other programs write it, which may leave out the side to move.
#[derive(Clone, Copy)]
pub(super) struct SetUp {
    /// Its side to move means nothing unless it is stated.
    pub position: Position,
    pub is_side_stated: bool,
}

impl SetUp {
    pub fn new(side: Option<Color>, disc: impl FnMut(Square) -> Option<Color>) -> Self {
        let position = Position::from_fn(side.unwrap_or(Color::Black), disc);
        Self { position, is_side_stated: side.is_some() }
    }

    /// From 64 letters or a FEN, and then the side to move or nothing.
    pub fn read(text: &str) -> Result<Self, Problem> {
        if text.contains('/') {
            return Self::read(&expand_fen(text)?);
        }
        if has_zero_for_white(text) {
            return Self::read(&text.replace('0', "O"));
        }
        let groups: Vec<&str> = text.split_whitespace().take(100).collect();
        // Amid longer groups a lone letter is a side, and must not fill in for a missing square.
        let is_side =
            |group: Option<&&str>| groups.len() < 64 && group.is_some_and(|g| g.len() == 1);
        if groups.len() > 1 && is_side(groups.first()) {
            return Err(Problem::Position("this begins with a lone letter".to_owned()));
        }
        if groups.iter().map(|group| group.len()).sum::<usize>() == 64 && !is_side(groups.last()) {
            let board = position_from_text(&format!("{text} X"))?;
            return Ok(Self::new(None, |square| board.disc(square)));
        }
        Ok(Self { position: position_from_text(text)?, is_side_stated: true })
    }
}

/// Beside another sign for White, a zero may as well be an empty square.
fn has_zero_for_white(text: &str) -> bool {
    let squares = || text.chars().filter(|letter| !letter.is_whitespace()).take(64);
    let is_white = |letter| Cell::of(letter).and_then(Cell::disc) == Some(Color::White);
    squares().any(|letter| letter == '0') && !squares().any(is_white)
}

/// A FEN has digits for runs of empty squares. Edax lists row 8 first, and calls Black `p` and `b`.
/// PlayStrategy lists row 1 first and calls Black `P` and `w`, and is known by its pocket of spare
/// discs, in brackets or as a ninth row.
fn expand_fen(fen: &str) -> Result<String, Problem> {
    let mut fields = fen.split_whitespace();
    let board = fields.next().unwrap_or_default();
    let mut rows: Vec<&str> = board.split(['/', '[']).take(100).collect();
    let is_pocket = |last: &mut &str| last.chars().all(|letter| "Pp-]".contains(letter));
    let has_pocket = (rows.len() == 9 || board.contains('[')) && rows.pop_if(is_pocket).is_some();
    if !has_pocket {
        rows.reverse();
    }
    let (lower, upper) = if has_pocket { ("O", "X") } else { ("X", "O") };
    let expand = |letter: char| match (letter, letter.to_digit(10)) {
        ('p', _) => lower.to_owned(),
        ('P', _) => upper.to_owned(),
        (_, Some(empties)) => "-".repeat(empties as usize),
        _ => letter.to_string(),
    };
    let mut letters = String::new();
    for (number, row) in (1..).zip(rows) {
        let row: String = row.chars().take(100).map(expand).collect();
        let squares = row.chars().count();
        if squares != 8 {
            return Err(Problem::Position(format!("row {number} has {squares} squares")));
        }
        letters += &row;
    }
    let side = match fields.next().unwrap_or_default() {
        "b" | "B" => lower,
        "w" | "W" => upper,
        other => other,
    };
    Ok(format!("{letters} {}", side.replace('/', "?")))
}

pub fn position_text(position: &Position) -> String {
    let letter = |disc| match disc {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '-',
    };
    Square::all()
        .map(|square| letter(position.disc(square)))
        .chain([' ', letter(Some(position.turn()))])
        .collect()
}
