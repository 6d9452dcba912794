//! Tells an import, from hashes alone, whether a record can have anything to merge with.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::SegmentNumber;
use super::stored_game::{StoredGame, Text};
use crate::records::othello::name_key;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

/// What a stored game has in common with others, in any symmetry.
#[derive(Clone, Copy)]
pub struct Keys {
    pub moves: Key,
    /// The moves and the players. One key serves all the stored games that lack a name.
    players: Key,
    any_players: Key,
    /// The moves and all else.
    pub record: Key,
}

#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub segment: SegmentNumber,
    pub row: u16,
}

#[derive(Default)]
pub struct Index {
    hasher: RandomState,
    /// How many stored games have each key.
    counts: HashMap<Key, u32>,
    /// Each stored game, with the key of its moves.
    places: Vec<(Key, Place)>,
}

impl Index {
    pub fn keys(&self, entry: &StoredGame) -> Keys {
        let moves = Key(self.hasher.hash_one(entry.canonical_game()));
        let with_players = |players: Option<[&str; 2]>| {
            Key(self.hasher.hash_one((moves, players.map(|names| names.map(name_key)))))
        };
        let parts = entry.text(Text::Parts);
        Keys {
            moves,
            // A part of a merged game may lack the names that the game has.
            players: with_players(if parts.is_empty() { entry.players() } else { None }),
            any_players: with_players(None),
            record: Key(self.hasher.hash_one((moves, entry.facts(), parts))),
        }
    }

    pub fn insert(&mut self, keys: Keys, place: Place) {
        for key in [keys.moves, keys.players, keys.record] {
            *self.counts.entry(key).or_default() += 1;
        }
        self.places.push((keys.moves, place));
    }

    fn count(&self, key: Key) -> usize {
        self.counts.get(&key).map_or(0, |&count| count as usize)
    }

    /// How many stored games are this very record.
    pub fn copies(&self, keys: Keys) -> usize {
        self.count(keys.record)
    }

    /// Whether a stored game that is no copy of a record might agree with it.
    pub fn may_merge(&self, keys: Keys) -> bool {
        let candidates = if keys.players == keys.any_players {
            self.count(keys.moves)
        } else {
            self.count(keys.players) + self.count(keys.any_players)
        };
        candidates > self.copies(keys)
    }

    pub fn places(&self) -> &[(Key, Place)] {
        &self.places
    }
}
