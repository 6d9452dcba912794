//! What a player goes by. Tournament games hold no true beginners, so below their ratings the
//! network fades out, and the known habits of beginners take over.

use crate::ai::othello::geometry::{Edge, empty_corner_beside, is_corner};
use crate::rules::othello::{Position, Square};

/// The weights of what draws a player to a move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    /// Of the network's liking: 1 for tournament players.
    pub skill: f32,
    pub corner: f32,
    pub edge: f32,
    /// For each disc that is flipped.
    pub flip: f32,
    /// Of a square that touches an empty corner.
    pub beside_corner: f32,
}

impl Style {
    /// The style that is so large a share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + share * (to - from);
        Self {
            skill: between(self.skill, other.skill),
            corner: between(self.corner, other.corner),
            edge: between(self.edge, other.edge),
            flip: between(self.flip, other.flip),
            beside_corner: between(self.beside_corner, other.beside_corner),
        }
    }

    /// How much the habits draw a player to a move.
    pub fn habit(self, position: &Position, square: Square) -> f32 {
        let place = if is_corner(square) {
            self.corner
        } else if empty_corner_beside(position, square).is_some() {
            self.beside_corner
        } else if Edge::of(square).is_some() {
            self.edge
        } else {
            0.0
        };
        place + self.flip * position.flips(square).len() as f32
    }
}
