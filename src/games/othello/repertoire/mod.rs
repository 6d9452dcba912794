//! The lines that a player means to play as one colour, from the studies that are marked for it.
//!
//! It is a set of positions, so a move belongs to it however the board lies and in whatever order
//! the moves before it came.

pub mod adding;
pub mod findings;
pub mod memory;
pub mod overview;
pub mod replies;
pub mod round;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::study::kept::KeptStudy;
use crate::records::othello::tree::{NodeId, Tree};
use crate::rules::othello::{Color, Game, Position, Square};
use crate::store::data::GameId;
use crate::support::order::Order;

/// What stands for a position in all its symmetries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(Position);

impl Key {
    pub fn of(position: &Position) -> Self {
        Self(position.settled().canonical().0)
    }

    fn after(position: &Position, square: Square) -> Option<Self> {
        Some(Self::of(&position.play(square).ok()?))
    }
}

/// Where a position first comes in the studies.
#[derive(Clone, Copy)]
struct Place {
    study: usize,
    node: NodeId,
    /// Main lines come before variations.
    rank: usize,
}

pub struct Repertoire {
    pub color: Color,
    studies: Vec<(GameId, KeptStudy, Tree)>,
    places: HashMap<Key, Place>,
}

impl Repertoire {
    /// A move of one's own that is marked `?` or `??` is there as a warning, and is left out.
    pub fn new(color: Color, all: &[(GameId, KeptStudy)]) -> Self {
        let marked = all.iter().filter(|(_, study)| study.repertoire == Some(color));
        let studies: Vec<_> =
            marked.map(|(id, study)| (*id, study.clone(), study.record.tree())).collect();
        let mut places = HashMap::new();
        for (study, (.., tree)) in studies.iter().enumerate() {
            let mut left = vec![NodeId::ROOT];
            while let Some(node) = left.pop() {
                let rank = places.len();
                places.entry(Key::of(&tree.position(node))).or_insert(Place { study, node, rank });
                let is_meant = |child: &&NodeId| {
                    tree.mover(**child) != color || tree.note(**child).mark().is_none()
                };
                left.extend(tree.children(node).iter().rev().filter(is_meant));
            }
        }
        Self { color, studies, places }
    }

    pub fn has(&self, position: &Position) -> bool {
        self.places.contains_key(&Key::of(position))
    }

    /// The moves that stay in it, the main one first. Of twins, the study's own is the first.
    pub fn moves(&self, position: &Position) -> Vec<Square> {
        let ranked = |square| {
            let next = position.play(square).ok()?.settled();
            let Place { study, node, rank } = *self.places.get(&Key::of(&next))?;
            Some((rank, self.studies[study].2.position(node) != next, square))
        };
        let mut moves: Vec<_> = position.legal_moves().iter().filter_map(ranked).collect();
        moves.order();
        moves.into_iter().map(|(.., square)| square).collect()
    }

    /// Whether it goes on after a move.
    pub fn answers(&self, position: &Position, square: Square) -> bool {
        position
            .play(square)
            .is_ok_and(|next| self.has(&next) && !self.moves(&next.settled()).is_empty())
    }

    /// As its study has them, the main lines' first.
    pub fn positions(&self) -> Vec<Position> {
        let mut places: Vec<&Place> = self.places.values().collect();
        places.order_by_key(|place| place.rank);
        places.into_iter().map(|place| self.studies[place.study].2.position(place.node)).collect()
    }

    /// How many positions ask for a move of one's own.
    pub fn size(&self) -> usize {
        let asks = |Key(position): &&Key| {
            position.turn() == self.color && !self.moves(position).is_empty()
        };
        self.places.keys().filter(asks).count()
    }

    /// The positions that its studies begin in.
    pub fn starts(&self) -> Vec<Game> {
        self.studies.iter().map(|(.., tree)| tree.game_to(NodeId::ROOT)).collect()
    }

    /// The study that has a position, and its moves to there.
    pub fn study_with(&self, position: &Position) -> Option<(GameId, &KeptStudy, Game)> {
        let Place { study, node, .. } = *self.places.get(&Key::of(position))?;
        let (id, study, tree) = &self.studies[study];
        Some((*id, study, tree.game_to(node)))
    }

    pub fn comment(&self, position: &Position) -> &str {
        let place = self.places.get(&Key::of(position));
        place.map_or("", |place| &self.studies[place.study].2.note(place.node).comment)
    }
}
