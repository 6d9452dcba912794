//! The people in the results, and who has beaten whom.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::GameKind;
use crate::support::name::Name;

#[derive(Default)]
pub struct People {
    /// How many games each has finished.
    games: BTreeMap<String, usize>,
    /// The first spelling of each name that has been met.
    spellings: HashMap<Name, Name>,
}

impl People {
    fn spelling(&mut self, name: &Name) -> Name {
        if let Some(known) = self.spellings.get(name) {
            return known.clone();
        }
        let first = self.spellings.values().find(|known| known.is_same_as(name));
        let first = first.unwrap_or(name).clone();
        self.spellings.insert(name.clone(), first.clone());
        first
    }

    /// What the people of one game are listed as. Two of one name are still two people.
    pub fn listed<'a>(&mut self, names: impl IntoIterator<Item = &'a Name>) -> Vec<Name> {
        let mut listed = Vec::new();
        for name in names {
            let name = self.spelling(name);
            listed.push(if listed.contains(&name) { name.distinct_from(&listed) } else { name });
        }
        listed
    }

    /// Counts a game for a [listed](Self::listed) name.
    pub fn count_game(&mut self, name: &Name) {
        *self.games.entry(name.to_string()).or_default() += 1;
    }

    pub fn games(&self) -> impl Iterator<Item = (&str, usize)> {
        self.games.iter().map(|(name, &games)| (name.as_str(), games))
    }
}

#[derive(Debug, Default, Clone, Copy, Serialize)]
pub struct Record {
    won: u32,
    drawn: u32,
    lost: u32,
}

/// Each person's record at one game, against each opponent.
#[derive(Debug, Default)]
pub struct HeadToHead(BTreeMap<String, BTreeMap<String, Record>>);

impl HeadToHead {
    pub fn note(&mut self, person: &Name, opponent: String, result: Ordering) {
        let record = self.0.entry(person.to_string()).or_default().entry(opponent).or_default();
        *match result {
            Ordering::Greater => &mut record.won,
            Ordering::Equal => &mut record.drawn,
            Ordering::Less => &mut record.lost,
        } += 1;
    }

    /// By the opponent.
    pub fn of(&self, name: &str) -> BTreeMap<String, Record> {
        self.0.get(name).cloned().unwrap_or_default()
    }

    pub fn lines_about(&self, name: &str, game: GameKind) -> Vec<String> {
        let line = |(opponent, Record { won, drawn, lost })| {
            let drawn = if drawn > 0 { format!(", drew {drawn}") } else { String::new() };
            format!("{} against {opponent}: won {won}{drawn}, lost {lost}", game.title())
        };
        self.of(name).into_iter().map(line).collect()
    }
}

/// A person as somebody's opponent, told apart from any computer of that name.
pub fn as_opponent(name: &Name, is_a_computers: bool) -> String {
    if is_a_computers { format!("{name} (person)") } else { name.to_string() }
}
