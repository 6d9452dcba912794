//! Decides which records of the same moves are one game.
//!
//! A record may agree with two that disagree with each other, so merging each one as it comes would
//! make the outcome depend on the order of the imports. Instead a merged game remembers its parts,
//! and all the records of those moves are merged afresh, in an order of their own.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::stored_game::StoredGame;
use crate::records::othello::name_key;
use crate::support::order::Order;

/// A record, and how many games it stands for: the most times that any one file has held it.
pub struct Copies {
    pub entry: StoredGame,
    pub count: usize,
}

/// Games of the same moves. One line may have been played by thousands, so they are found by name.
#[derive(Default)]
struct Games {
    all: Vec<StoredGame>,
    by_players: HashMap<[String; 2], Vec<usize>>,
}

impl Games {
    fn push(&mut self, entry: StoredGame) {
        if let Some(players) = entry.players() {
            self.by_players.entry(players.map(name_key)).or_default().push(self.all.len());
        }
        self.all.push(entry);
    }

    /// The games that may hold a stored game.
    fn candidates(&self, entry: &StoredGame) -> Vec<usize> {
        match entry.players() {
            Some(players) => {
                self.by_players.get(&players.map(name_key)).cloned().unwrap_or_default()
            }
            None => (0..self.all.len()).collect(),
        }
    }

    fn holding(&self, entry: &StoredGame) -> usize {
        self.candidates(entry).into_iter().filter(|&index| self.all[index].holds(entry)).count()
    }

    /// Makes sure that enough games hold a record: by merging where one agrees, or else by adding.
    fn take_in(&mut self, Copies { entry, count }: Copies) {
        let (holding, others): (Vec<_>, Vec<_>) =
            self.candidates(&entry).into_iter().partition(|&index| self.all[index].holds(&entry));
        let mut missing = count.saturating_sub(holding.len());
        for index in others {
            if missing == 0 {
                break;
            }
            if let Some(merged) = self.all[index].merged(&entry) {
                self.all[index] = merged;
                missing -= 1;
            }
        }
        for _ in 0..missing {
            self.push(entry.clone());
        }
    }
}

/// What some stored games and newly offered records come to.
pub struct Merged {
    pub games: Vec<StoredGame>,
    /// How many of the records said something that the stored games did not.
    pub new_records: usize,
}

/// All have the same moves.
pub fn merge(stored: &[StoredGame], mut records: Vec<Copies>) -> Merged {
    let mut before = Games::default();
    for entry in stored {
        before.push(entry.clone());
    }
    let unheld = |copies: &Copies| copies.count.saturating_sub(before.holding(&copies.entry));
    let new_records = records.iter().map(unheld).sum();

    let mut parts: Vec<StoredGame> = stored.iter().flat_map(StoredGame::parts).collect();
    parts.order_by(|one, other| one.facts().cmp(&other.facts()));
    parts.dedup_by(|one, other| one.facts() == other.facts());
    let stored_records =
        parts.into_iter().map(|entry| Copies { count: before.holding(&entry), entry });
    records.splice(..0, stored_records);
    // The fullest first, so that one which adds nothing to another leaves no trace.
    records.order_by_key(|Copies { entry, .. }| {
        (entry.players().is_none(), Reverse(entry.text_bytes()), entry.facts().map(str::to_owned))
    });
    let mut games = Games::default();
    for copies in records {
        games.take_in(copies);
    }
    Merged { games: games.all, new_records }
}
