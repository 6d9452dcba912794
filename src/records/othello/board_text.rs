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

    fn disc(self) -> Option<Color> {
        match self {
            Self::Disc(color) => Some(color),
            Self::Empty => None,
        }
    }
}

pub fn position_from_text(text: &str) -> Result<Position, Problem> {
    const MOST_CELLS: usize = 1000;
    let letters = text.chars().filter(|letter| !letter.is_whitespace()).take(MOST_CELLS);
    let cell =
        |letter| Cell::of(letter).ok_or_else(|| Problem::Position(format!("this has {letter:?}")));
    let cells = letters.map(cell).collect::<Result<Vec<_>, _>>()?;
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
