//! The parts of the board that players have names for.

use crate::rules::othello::bitboard::{CORNERS, neighbours};
use crate::rules::othello::{Color, Position, Square, Squares};

pub fn discs(position: &Position, color: Color) -> Squares {
    Squares(position.with_turn(color).board().own)
}

/// A side's moves, as if it were that side's turn.
pub fn moves(position: &Position, color: Color) -> Squares {
    position.with_turn(color).legal_moves()
}

pub const fn without(squares: Squares, unwanted: Squares) -> Squares {
    Squares(squares.0 & !unwanted.0)
}

/// The squares, and all that touch them.
pub const fn spread(squares: u64) -> u64 {
    squares | neighbours(squares)
}

/// A side's discs that touch an empty square.
pub fn frontier(position: &Position, color: Color) -> Squares {
    Squares(discs(position, color).0 & spread(position.board().empty()))
}

/// The empty squares that can be reached from one, each touching the last.
pub const fn region(empty: u64, square: Square) -> Squares {
    let mut region = square.bit();
    while spread(region) & empty != region {
        region = spread(region) & empty;
    }
    Squares(region)
}

/// The groups of empty squares that touch each other.
pub fn regions(position: &Position) -> Vec<Squares> {
    let mut left = position.board().empty();
    let mut regions = Vec::new();
    while let Some(seed) = Squares(left).iter().next() {
        let region = region(left, seed);
        regions.push(region);
        left &= !region.0;
    }
    regions
}

pub fn corners() -> impl Iterator<Item = Square> {
    Squares(CORNERS).iter()
}

pub const fn is_corner(square: Square) -> bool {
    Squares(CORNERS).contains(square)
}

/// The empty corner that a square touches.
pub fn empty_corner_beside(position: &Position, square: Square) -> Option<Square> {
    let touched = spread(square.bit()) & !square.bit();
    Squares(touched & CORNERS & position.board().empty()).iter().next()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub name: &'static str,
    first: u32,
    step: u32,
}

impl Edge {
    pub const ALL: [Self; 4] = [
        Self { name: "top", first: 0, step: 1 },
        Self { name: "bottom", first: 56, step: 1 },
        Self { name: "left", first: 0, step: 8 },
        Self { name: "right", first: 7, step: 8 },
    ];

    /// The edge of a square that is not a corner.
    pub fn of(square: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|edge| edge.squares()[1..7].contains(&square))
    }

    /// From corner to corner.
    pub fn squares(self) -> [Square; 8] {
        [0, 1, 2, 3, 4, 5, 6, 7].map(|place| Square::from_index(self.first + place * self.step))
    }

    pub fn ends(self) -> [Square; 2] {
        let [first, .., last] = self.squares();
        [first, last]
    }

    /// Those of the squares that are on this edge.
    pub fn part_of(self, squares: Squares) -> Squares {
        self.squares().into_iter().filter(|&square| squares.contains(square)).collect()
    }

    /// If the edge holds just five discs of this side, in a row from a C-square: the corner there.
    pub fn unbalanced_corner(self, position: &Position, color: Color) -> Option<Square> {
        let held = self.squares().map(|square| position.disc(square));
        let is_five_from = |first: usize| {
            (0..8).all(|place| held[place] == (first..first + 5).contains(&place).then_some(color))
        };
        [1, 2].into_iter().zip(self.ends()).find(|&(first, _)| is_five_from(first)).map(|end| end.1)
    }
}
