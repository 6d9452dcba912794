use std::cmp::Ordering;
use std::fmt;
use std::ops::Not;

use super::bitboard::{Board, CORNERS, Kernel, Portable};
use super::{Square, Squares};

/// A side. `!color` is the other one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Color {
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

/// Why a move cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A disc is on the square.
    #[error("{0} is already taken")]
    Occupied(Square),
    /// The move would flip nothing.
    #[error("{0} flanks no line of opposing discs")]
    FlanksNothing(Square),
    /// Neither side can move.
    #[error("{0} comes after the end of the game")]
    GameOver(Square),
}

/// The discs on the board and the side to move. The default is the standard start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Color,
}

impl Default for Position {
    fn default() -> Self {
        Self { board: Board { own: 0x0008_1000_0000, other: 0x0010_0800_0000 }, turn: Color::Black }
    }
}

impl Position {
    /// The position with the given disc, or none, on each square.
    pub fn from_fn(turn: Color, mut disc: impl FnMut(Square) -> Option<Color>) -> Self {
        let mut board = Board { own: 0, other: 0 };
        for square in Square::all() {
            match disc(square) {
                Some(color) if color == turn => board.own |= square.bit(),
                Some(_) => board.other |= square.bit(),
                None => {}
            }
        }
        Self { board, turn }
    }

    /// The side to move, which may have to pass.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The disc on a square.
    pub fn disc(&self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// How many discs a side has.
    pub fn count(&self, color: Color) -> u8 {
        self.discs(color).len() as u8
    }

    /// How many squares are empty.
    pub const fn empties(&self) -> u8 {
        self.board.empties()
    }

    /// The side with more discs.
    pub fn leader(&self) -> Option<Color> {
        match self.count(Color::Black).cmp(&self.count(Color::White)) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The squares that the side to move may play.
    pub fn legal_moves(&self) -> Squares {
        Squares(Portable.moves(self.board))
    }

    /// The discs that a move would flip; none if it is illegal.
    pub fn flips(&self, square: Square) -> Squares {
        let is_empty = self.board.empty() & square.bit() != 0;
        Squares(if is_empty { Portable.flips(self.board, square) } else { 0 })
    }

    /// The position after a move. The other side is then to move, even if it must pass.
    pub fn play(&self, square: Square) -> Result<Self, IllegalMove> {
        match self.flips(square) {
            Squares(0) if self.is_over() => Err(IllegalMove::GameOver(square)),
            Squares(0) if self.disc(square).is_some() => Err(IllegalMove::Occupied(square)),
            Squares(0) => Err(IllegalMove::FlanksNothing(square)),
            Squares(flips) => Ok(Self { board: self.board.after(square, flips), turn: !self.turn }),
        }
    }

    /// The position after a pass, if the side to move has no move and the other side has one.
    pub fn pass(&self) -> Option<Self> {
        let passed = self.with_turn(!self.turn);
        (self.legal_moves().is_empty() && !passed.legal_moves().is_empty()).then_some(passed)
    }

    /// Whether neither side can move.
    pub fn is_over(&self) -> bool {
        self.legal_moves().is_empty() && self.pass().is_none()
    }

    /// The position in which the next disc is played: this one, or the one after a forced pass.
    pub(crate) fn settled(&self) -> Self {
        self.pass().unwrap_or(*self)
    }

    pub(crate) fn with_turn(&self, turn: Color) -> Self {
        let board = if turn == self.turn { self.board } else { self.board.passed() };
        Self { board, turn }
    }

    /// Each square of the result has what its [image](Square::transformed) has in this position.
    pub(crate) const fn transformed(&self, symmetry: u8) -> Self {
        Self { board: self.board.transformed(symmetry), turn: self.turn }
    }

    /// The one position that stands for this and its symmetries, and the symmetry that gives it.
    pub(crate) fn canonical(&self) -> (Self, u8) {
        let images = (0..8).map(|symmetry| (self.transformed(symmetry), symmetry));
        images.min_by_key(|(image, _)| (image.board.own, image.board.other)).unwrap_or((*self, 0))
    }

    pub(crate) fn corners(&self, color: Color) -> usize {
        Squares(self.discs(color).0 & CORNERS).len()
    }

    pub(crate) const fn board(&self) -> Board {
        self.board
    }

    fn discs(&self, color: Color) -> Squares {
        Squares(self.with_turn(color).board.own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::othello::Game;

    #[test]
    fn a_symmetry_moves_each_disc_as_it_moves_its_square() {
        let position = Game::from_transcript("f5d6c3d3c4f4f6g5e3").unwrap().position();
        for symmetry in 0..8 {
            let image = position.transformed(symmetry);
            for square in Square::all() {
                assert_eq!(image.disc(square), position.disc(square.transformed(symmetry)));
                assert_eq!(square.transformed(symmetry).restored(symmetry), square);
            }
            assert_eq!(image.canonical().0, position.canonical().0);
        }
    }
}
