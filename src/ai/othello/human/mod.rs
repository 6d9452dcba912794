//! Predicts which move a person of a given rating chooses, as Maia does for chess (McIlroy-Young,
//! Sen, Kleinberg and Anderson, 2020).

pub(super) mod features;
pub(super) mod file;
pub(super) mod network;
pub(super) mod popularity;
pub(super) mod style;
pub(super) mod values;

use self::features::{Choice, Hints};
use self::file::Model;
use self::network::{HEADS, blend, dot, softmax};
use self::style::Style;
use super::{Engine, Rating, ladder};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::bitboard::Portable;
use crate::rules::othello::{Position, Square};
use crate::support::order::Order;

/// What people of any rating are likely to play in one position.
#[derive(Debug, Clone, PartialEq)]
pub struct Prediction {
    position: Position,
    /// In the order of their squares.
    moves: Vec<Liking>,
}

/// The network's outputs for a move.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Liking {
    square: Square,
    heads: [f32; HEADS],
}

impl Engine {
    /// Predicts the next move from the position alone. It has no moves if the side to move has none.
    pub fn predict(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<Prediction, Cancelled> {
        let Model { network, known } = Model::embedded();
        // A search depends on the order of the squares, and a turned board must not differ.
        let (canonical, symmetry) = position.canonical();
        let board = canonical.board();
        let hints = Hints::of(Portable, board, &self.shallow_values(board, cancel)?, known);
        let choice = Choice::new(Portable, board, &hints);
        let liking = |square: Square| {
            let hidden = network.hidden(&network.summed(&choice.features(Portable, square)));
            let heads = network.heads.map(|head| dot(&head, &hidden));
            Liking { square: square.transformed(symmetry), heads }
        };
        let mut moves: Vec<Liking> = choice.squares().map(liking).collect();
        moves.order_by_key(|liking| liking.square);
        Ok(Prediction { position: *position, moves })
    }
}

impl Prediction {
    /// Every legal move with its chance, from 0 to 1, the likeliest first.
    pub fn chances(&self, rating: Rating) -> Vec<(Square, f32)> {
        let mut chances = self.chances_with(rating, ladder::style_at(rating), |_| 0.0);
        chances.order_by(|one, other| other.1.total_cmp(&one.1));
        chances
    }

    /// The chance that a player chooses one of the moves that `is_wanted`.
    pub fn chance_of(&self, rating: Rating, is_wanted: impl Fn(Square) -> bool) -> f32 {
        let wanted = self.chances(rating).into_iter().filter(|&(square, _)| is_wanted(square));
        wanted.map(|(_, chance)| chance).sum()
    }

    /// The chances in the order of the squares, with a `bonus` added to each move's logit.
    pub(super) fn chances_with(
        &self,
        rating: Rating,
        style: Style,
        bonus: impl Fn(Square) -> f32,
    ) -> Vec<(Square, f32)> {
        let blend = blend(rating, 0);
        let logit = |&Liking { square, heads }: &Liking| {
            let liking = dot(&heads, &blend);
            style.skill * liking + style.habit(&self.position, square) + bonus(square)
        };
        let mut chances: Vec<f32> = self.moves.iter().map(logit).collect();
        softmax(&mut chances);
        self.moves.iter().map(|liking| liking.square).zip(chances).collect()
    }
}
