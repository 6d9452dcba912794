//! The rules of Othello.
//!
//! ```
//! use arcade::rules::othello::{Color, Game};
//!
//! let mut game = Game::default();
//! for square in ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"] {
//!     game.play(square.parse()?)?;
//! }
//! assert!(game.position().is_over());
//! assert_eq!(game.position().count(Color::Black), 13);
//! assert_eq!(game.position().count(Color::White), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bitboard;
mod by_color;
mod game;
mod position;
mod square;

pub(crate) use by_color::ByColor;
pub(crate) use game::Outcome;
pub use game::{Game, Move};
pub use position::{Color, IllegalMove, Position};
pub use square::{ParseSquareError, Square, Squares};
