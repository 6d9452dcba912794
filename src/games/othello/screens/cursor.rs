//! The square that a player is about to play on.

use crate::rules::othello::{Position, Square};
use crate::store::keys::Action;
use crate::tui::target::Item;

#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    square: Square,
    /// It goes wherever a hint points, until the player moves it.
    follows_hint: bool,
}

impl Cursor {
    pub const fn at(square: Square) -> Self {
        Self { square, follows_hint: false }
    }

    pub fn on_first_move(position: &Position) -> Self {
        Self::at(position.legal_moves().iter().next().unwrap_or(Square::from_index(0)))
    }

    pub const fn square(self) -> Square {
        self.square
    }

    /// Follows an arrow key, and stops at an edge.
    pub fn step(&mut self, action: Action) {
        let (right, down) = match action {
            Action::Left => (-1, 0),
            Action::Right => (1, 0),
            Action::Up => (0, -1),
            _ => (0, 1),
        };
        let column = self.square.column().saturating_add_signed(right);
        let row = self.square.row().saturating_add_signed(down);
        *self = Self::at(Square::new(column, row).unwrap_or(self.square));
    }

    /// Follows the mouse, if that is on a square.
    pub fn point(&mut self, item: &Item) {
        if let Some(square) = item.get() {
            *self = Self::at(square);
        }
    }

    pub const fn await_hint(&mut self) {
        self.follows_hint = true;
    }

    /// A hint's best move can change as the engine looks further.
    pub const fn follow_hint(&mut self, best: Option<Square>) {
        if self.follows_hint
            && let Some(best) = best
        {
            self.square = best;
        }
    }
}
