//! Results added up, for the screen and for `arcade stats`.

use serde_json::{Map, Value};

use super::people::People;
use super::results::{ResultKind, Results};
use super::{Chart, GameKind, Tally};
use crate::support::text::counted;

pub struct Page {
    /// None for the page of the people.
    pub game: Option<GameKind>,
    pub lines: Vec<String>,
    pub charts: Vec<Chart>,
}

impl Page {
    pub fn title(&self) -> String {
        page_title(self.game)
    }
}

pub fn page_title(game: Option<GameKind>) -> String {
    game.map_or_else(|| "People".to_owned(), GameKind::title)
}

pub struct Stats {
    tallies: Vec<(GameKind, Box<dyn Tally>)>,
    people: People,
}

impl Stats {
    pub fn new(results: &Results, kinds: &[ResultKind]) -> Self {
        let mut people = People::default();
        let tally = |kind: &ResultKind| (kind.game, (kind.tally)(results, &mut people));
        Self { tallies: kinds.iter().map(tally).collect(), people }
    }

    /// One for each game, and then the people's.
    pub fn pages(&self) -> Vec<Page> {
        let games = self.tallies.iter().map(|(kind, tally)| Page {
            game: Some(*kind),
            lines: tally.lines(),
            charts: tally.charts(),
        });
        games.chain([Page { game: None, lines: self.people_lines(), charts: Vec::new() }]).collect()
    }

    fn people_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, games) in self.people.games() {
            if !lines.is_empty() {
                lines.push(String::new());
            }
            lines.push(format!("{name}: {}", counted(games, "game")));
            let own = self.tallies.iter().flat_map(|(_, tally)| tally.lines_about(name));
            lines.extend(own.map(|line| format!("  {line}")));
        }
        if lines.is_empty() {
            lines.push("Finish a game to see how each person has done.".to_owned());
        }
        lines
    }

    pub fn json(&self) -> serde_json::Result<Value> {
        let mut people = Map::new();
        for (name, games) in self.people.games() {
            let mut person = Map::from_iter([("games".to_owned(), games.into())]);
            for (_, tally) in &self.tallies {
                person.extend(
                    tally.json_about(name)?.into_iter().map(|(key, value)| (key.to_owned(), value)),
                );
            }
            people.insert(name.to_owned(), person.into());
        }
        let mut all = Map::from_iter([("people".to_owned(), people.into())]);
        for (kind, tally) in &self.tallies {
            all.insert(kind.to_string(), tally.json()?);
        }
        Ok(all.into())
    }
}
