//! Finds the players that a typed name may mean.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Collection;
use super::stored_game::Text;
use crate::ai::{Cancel, Cancelled};
use crate::support::order::Order;
use crate::support::text::Query;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub games: usize,
}

impl Collection {
    /// Those whose names fit best, the one with most games first. Spellings that differ only in
    /// case, accents or the order of the words are one player.
    pub fn players(&self, query: &Query, cancel: &Cancel) -> Result<Vec<Player>, Cancelled> {
        let mut games: HashMap<String, usize> = HashMap::new();
        self.each_segment(cancel, |_, segment| {
            let mut texts = vec![("", 0); segment.text_count()];
            for row in segment.rows() {
                for side in [Text::Black, Text::White] {
                    if let Some(text) = texts.get_mut(row.text_number(side)) {
                        *text = (row.text(side), text.1 + 1);
                    }
                }
            }
            for (name, count) in
                texts.into_iter().filter(|&(name, _)| !name.is_empty() && query.fits(name))
            {
                *games.entry(name.to_owned()).or_default() += count;
            }
        })?;
        let closest = games.keys().map(|name| query.closeness(name)).max().flatten();
        let mut spellings: Vec<_> =
            games.into_iter().filter(|(name, _)| query.closeness(name) == closest).collect();
        spellings.order();
        let mut players: HashMap<Vec<String>, Player> = HashMap::new();
        for (name, games) in spellings {
            players
                .entry(Query::new(&name).sorted_words())
                .or_insert(Player { name, games: 0 })
                .games += games;
        }
        let mut players: Vec<Player> = players.into_values().collect();
        players.order_by_key(|player| (Reverse(player.games), player.name.clone()));
        Ok(players)
    }
}
