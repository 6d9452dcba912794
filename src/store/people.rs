//! Results added up for each person, against each opponent. These types are also JSON.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::Serialize;

use super::results::{OthelloResult, PigResult};
use crate::play::{Name, Occupant};
use crate::rules::othello::Color;
use crate::text::counted;

#[derive(Debug, Default, Clone, Copy, Serialize)]
struct Record {
    won: u32,
    drawn: u32,
    lost: u32,
}

/// By the opponent: a person's name, or a computer's level or strategy.
type Records = BTreeMap<String, Record>;

#[derive(Debug, Default, Serialize)]
struct Person {
    games: usize,
    othello: Records,
    pig: Records,
}

#[derive(Debug, Default, Serialize)]
#[serde(transparent)]
pub struct People(BTreeMap<String, Person>);

fn note(records: &mut Records, opponent: String, result: Ordering) {
    let record = records.entry(opponent).or_default();
    *match result {
        Ordering::Greater => &mut record.won,
        Ordering::Equal => &mut record.drawn,
        Ordering::Less => &mut record.lost,
    } += 1;
}

impl People {
    /// Counts a game for a person.
    fn player(&mut self, name: &Name) -> &mut Person {
        let person = self.0.entry(name.to_string()).or_default();
        person.games += 1;
        person
    }

    pub fn add_othello(&mut self, result: &OthelloResult) {
        let Some(for_black) = result.for_black else { return };
        let seats = result.game.seats();
        for color in Color::BOTH.into_iter().filter(|&color| seats[color].is_person()) {
            let rival = &seats[!color];
            let opponent = rival
                .style()
                .map_or_else(|| rival.name.to_string(), |level| format!("level {level}"));
            let result = if color == Color::Black { for_black } else { for_black.reverse() };
            note(&mut self.player(&seats[color].name).othello, opponent, result);
        }
    }

    /// The winner has beaten each of the others, and they have not beaten one another.
    pub fn add_pig(&mut self, result: &PigResult) {
        let Some(winner) = &result.winner else { return };
        let person = Occupant::<Name>::Person.to_string();
        let computers = result.opponents.iter().filter(|&opponent| *opponent != person);
        for name in &result.people {
            let records = &mut self.player(name).pig;
            if name == winner {
                let others =
                    result.people.iter().filter(|&other| other != name).map(Name::to_string);
                for opponent in
                    others.chain(computers.clone().map(|name| crate::text::excerpt(name)))
                {
                    note(records, opponent, Ordering::Greater);
                }
            } else {
                note(records, winner.to_string(), Ordering::Less);
            }
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, person) in &self.0 {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.push(format!("{name}: {}", counted(person.games, "game")));
            for (game, records) in [("Othello", &person.othello), ("Pig", &person.pig)] {
                lines.extend(records.iter().map(|(opponent, Record { won, drawn, lost })| {
                    let drawn = if *drawn > 0 { format!(", drew {drawn}") } else { String::new() };
                    format!("  {game} against {opponent}: won {won}{drawn}, lost {lost}")
                }));
            }
        }
        if lines.is_empty() {
            lines.push("Finish a game of Othello or Pig to see who beats whom.".to_owned());
        }
        lines
    }
}
