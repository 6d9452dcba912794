//! The games behind a list, and searching them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use crate::games::othello::database::Selection;
use crate::games::othello::game_list::GameList;
use crate::records::othello::{Record, Tag};
use crate::rules::othello::Square;
use crate::support::text::Query;

pub enum Listed {
    File(GameList),
    Database(Arc<Selection>),
}

impl Listed {
    pub fn len(&self) -> usize {
        match self {
            Self::File(list) => list.records.len(),
            Self::Database(selection) => selection.len(),
        }
    }

    pub fn record(&self, index: usize) -> Cow<'_, Record> {
        match self {
            Self::File(list) => Cow::Borrowed(&list.records[index]),
            Self::Database(selection) => Cow::Owned(selection.record(index)),
        }
    }

    /// A game from the database opens at the position that found it.
    pub fn moves_to_show(&self, index: usize) -> usize {
        match self {
            Self::File(_) => 0,
            Self::Database(selection) => selection.moves_to_position(index),
        }
    }

    fn tags(&self, index: usize) -> [&str; 4] {
        match self {
            Self::File(list) => [Tag::Black, Tag::White, Tag::Event, Tag::Date]
                .map(|tag| list.records[index].tag(tag).unwrap_or_default()),
            Self::Database(selection) => selection.outline(index).0,
        }
    }

    fn begins_with(&self, index: usize, moves: &[Square]) -> bool {
        let wanted = moves.iter().copied();
        match self {
            Self::File(list) => list.records[index]
                .game()
                .moves()
                .iter()
                .map(|played| played.square)
                .take(moves.len())
                .eq(wanted),
            Self::Database(selection) => selection.outline(index).1.take(moves.len()).eq(wanted),
        }
    }

    /// The games that have each word in a name, the event or the date, or as their first moves.
    pub fn search(&self, query: &Query) -> Vec<usize> {
        let mut found: Vec<usize> = (0..self.len()).collect();
        for word in query.each_word() {
            let moves = squares_in(&word.to_string());
            // Names come again and again, and are slow to compare.
            let mut known: HashMap<&str, bool> = HashMap::new();
            found.retain(|&index| {
                self.tags(index)
                    .into_iter()
                    .any(|text| *known.entry(text).or_insert_with(|| word.fits(text)))
                    || moves.as_ref().is_some_and(|moves| self.begins_with(index, moves))
            });
        }
        found
    }
}

fn squares_in(word: &str) -> Option<Vec<Square>> {
    word.as_bytes().chunks(2).map(|name| str::from_utf8(name).ok()?.parse().ok()).collect()
}
