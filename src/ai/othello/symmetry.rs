//! Moves that are the same but for a turn or a reflection of the board.
//!
//! A selective search depends on the order of the squares, so it can give such moves different
//! values. Only the first of them is searched, and stands for the others.

use crate::rules::othello::{Color, Position, Square};

/// Whether two positions are the same in any symmetry.
pub fn are_alike(one: &Position, other: &Position) -> bool {
    one.count(Color::Black) == other.count(Color::Black)
        && (0..8).any(|symmetry| one.transformed(symmetry) == *other)
}

/// The legal moves that lead to a position like `child`.
pub fn moves_towards(position: Position, child: Position) -> impl Iterator<Item = Square> {
    let leads_there = move |&square: &Square| {
        position.play(square).is_ok_and(|next| are_alike(&next.settled(), &child.settled()))
    };
    position.legal_moves().iter().filter(leads_there)
}

/// The legal moves that lead to a position like the one after `square`, itself among them.
pub fn twins(position: Position, square: Square) -> impl Iterator<Item = Square> {
    position.play(square).into_iter().flat_map(move |child| moves_towards(position, child))
}

/// The twin that is searched.
pub fn representative(position: &Position, square: Square) -> Square {
    twins(*position, square).next().unwrap_or(square)
}

/// The twin that players write down: f5 of the four first moves, and f4 after f5 f6 e6.
pub fn customary(position: &Position, square: Square) -> Square {
    twins(*position, square).max_by_key(|twin| twin.column()).unwrap_or(square)
}
