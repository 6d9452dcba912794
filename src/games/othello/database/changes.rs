//! What merging does to the stored games.

use std::collections::BTreeMap;

use super::index::Place;
use super::merge::Merged;
use super::stored_game::StoredGame;

#[derive(Default)]
pub struct Changes {
    pub added: Vec<StoredGame>,
    /// Each holds all that the game in its place did.
    pub replaced: Vec<(Place, StoredGame)>,
    /// All that they said is in other games.
    pub removed: Vec<Place>,
    pub new_records: usize,
}

impl Changes {
    /// Notes how to get from the stored games of some moves to the merged ones.
    pub fn note(&mut self, places: &[Place], stored: &[StoredGame], merged: &Merged) {
        let mut unclaimed: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, entry) in stored.iter().enumerate() {
            unclaimed.entry(entry.facts()).or_default().push(index);
        }
        let mut changed = Vec::new();
        for entry in &merged.games {
            match unclaimed.get_mut(&entry.facts()).and_then(Vec::pop) {
                Some(index) if stored[index].texts == entry.texts => {}
                Some(index) => self.replaced.push((places[index], entry.clone())),
                None => changed.push(entry.clone()),
            }
        }
        let mut outdated: Vec<usize> = unclaimed.into_values().flatten().collect();
        self.new_records += merged.new_records;
        for entry in changed {
            match outdated.iter().position(|&index| entry.holds(&stored[index])) {
                Some(found) => self.replaced.push((places[outdated.swap_remove(found)], entry)),
                None => self.added.push(entry),
            }
        }
        self.removed.extend(outdated.into_iter().map(|index| places[index]));
    }
}
