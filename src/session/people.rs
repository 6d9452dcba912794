//! Results added up for each person, against each opponent. These types are also JSON.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::Name;
use crate::ai::othello::Level;
use crate::ai::pig::Strategy;
use crate::rules::money::Money;
use crate::rules::othello::Color;
use crate::store::results::{CrapsPlayer, CrapsResult, OthelloResult, PigPlayer, PigResult};
use crate::support::text::counted;

#[derive(Debug, Default, Clone, Copy, Serialize)]
struct Record {
    won: u32,
    drawn: u32,
    lost: u32,
}

/// By the opponent: a person's name, or a computer's level or strategy.
type Records = BTreeMap<String, Record>;

#[derive(Debug, Default, Serialize)]
#[expect(clippy::struct_field_names, reason = "they are the JSON keys")]
pub struct CrapsMoney {
    pub best_bankroll_cents: i64,
    pub net_cents: i64,
    pub expected_net_cents: i64,
}

impl CrapsMoney {
    pub fn add(&mut self, player: &CrapsPlayer) {
        self.best_bankroll_cents = self.best_bankroll_cents.max(player.best_bankroll_cents);
        self.net_cents = self.net_cents.saturating_add(player.net_cents);
        self.expected_net_cents = self.expected_net_cents.saturating_add(player.expected_net_cents);
    }
}

#[derive(Debug, Default, Serialize)]
struct Craps {
    sessions: usize,
    rolls: u64,
    #[serde(flatten)]
    money: CrapsMoney,
}

#[derive(Debug, Default, Serialize)]
struct PigDecisions {
    decisions: u64,
    mistakes: u64,
}

#[derive(Debug, Default, Serialize)]
struct Person {
    games: usize,
    othello: Records,
    pig: Records,
    #[serde(skip_serializing_if = "Option::is_none")]
    pig_decisions: Option<PigDecisions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    craps: Option<Craps>,
}

#[derive(Debug, Default, Serialize)]
#[serde(transparent)]
pub struct People {
    by_name: BTreeMap<String, Person>,
    /// The first spelling of each name that has been met.
    #[serde(skip)]
    spellings: HashMap<Name, Name>,
}

fn note(records: &mut Records, opponent: String, result: Ordering) {
    let record = records.entry(opponent).or_default();
    *match result {
        Ordering::Greater => &mut record.won,
        Ordering::Equal => &mut record.drawn,
        Ordering::Less => &mut record.lost,
    } += 1;
}

/// A person as somebody's opponent, told apart from a computer of that name.
fn as_opponent(name: &Name) -> String {
    let name = name.as_str();
    let is_level = name.strip_prefix("level ").is_some_and(|level| level.parse::<Level>().is_ok());
    let is_strategy = name.parse::<Strategy>().is_ok_and(|style| style.to_string() == name);
    if is_level || is_strategy { format!("{name} (person)") } else { name.to_owned() }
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
    fn listed<'a>(&mut self, names: impl IntoIterator<Item = &'a Name>) -> Vec<Name> {
        let mut listed = Vec::new();
        for name in names {
            let name = self.spelling(name);
            listed.push(if listed.contains(&name) { name.distinct_from(&listed) } else { name });
        }
        listed
    }

    /// Counts a game for a person.
    fn player(&mut self, name: &Name) -> &mut Person {
        let person = self.by_name.entry(name.to_string()).or_default();
        person.games += 1;
        person
    }

    /// Somebody who left the game has lost it.
    pub fn add_othello(&mut self, result: &OthelloResult) {
        let mut seats = result.game.seats();
        let people: Vec<Color> =
            Color::BOTH.into_iter().filter(|&color| seats[color].is_person()).collect();
        let leavers = result.leavers.iter().map(|leaver| &leaver.name);
        let names = self.listed(people.iter().map(|&color| &seats[color].name).chain(leavers));
        for (&color, name) in people.iter().zip(&names) {
            seats[color].name = name.clone();
        }
        let opponent = |color: Color| match seats[!color].style() {
            Some(level) => format!("level {level}"),
            None => as_opponent(&seats[!color].name),
        };
        for (&color, for_black) in people.iter().zip(result.for_black.into_iter().cycle()) {
            let result = if color == Color::Black { for_black } else { for_black.reverse() };
            note(&mut self.player(&seats[color].name).othello, opponent(color), result);
        }
        for (leaver, name) in result.leavers.iter().zip(&names[people.len()..]) {
            note(&mut self.player(name).othello, opponent(leaver.seat.into()), Ordering::Less);
        }
    }

    /// The winner has beaten each of the others, and they have not beaten one another.
    pub fn add_pig(&mut self, result: &PigResult) {
        let Some(winner) = result.players.iter().position(|player| player.won) else { return };
        let mut names = self
            .listed(result.players.iter().filter_map(|player| player.name.as_ref()))
            .into_iter();
        let players: Vec<(&PigPlayer, Option<Name>)> = result
            .players
            .iter()
            .map(|player| (player, player.name.as_ref().and_then(|_| names.next())))
            .collect();
        let opponent = |(player, name): &(&PigPlayer, Option<Name>)| {
            name.as_ref().map_or_else(|| player.kind.to_string(), as_opponent)
        };
        // A computer that played on for somebody is no opponent of its own.
        let is_beaten = |(player, _): &&(&PigPlayer, Option<Name>)| {
            !player.won && (player.is_person() || result.starters().any(|first| first == *player))
        };
        for (player, name) in &players {
            let Some(name) = name else { continue };
            let person = self.player(name);
            if player.won {
                for beaten in players.iter().filter(is_beaten) {
                    note(&mut person.pig, opponent(beaten), Ordering::Greater);
                }
            } else {
                note(&mut person.pig, opponent(&players[winner]), Ordering::Less);
            }
            if player.decisions > 0 {
                let total = person.pig_decisions.get_or_insert_default();
                total.decisions += u64::from(player.decisions);
                total.mistakes += u64::from(player.mistakes);
            }
        }
    }

    pub fn add_craps(&mut self, result: &CrapsResult) {
        let named = || result.players.iter().filter(|player| player.name.is_some());
        let names = self.listed(named().filter_map(|player| player.name.as_ref()));
        for (player, name) in named().zip(&names) {
            let craps = self.player(name).craps.get_or_insert_default();
            craps.sessions += 1;
            craps.rolls += u64::from(player.rolls);
            craps.money.add(player);
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, person) in &self.by_name {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.push(format!("{name}: {}", counted(person.games, "game")));
            lines.extend(person.lines());
        }
        if lines.is_empty() {
            lines.push("Finish a game to see how each person has done.".to_owned());
        }
        lines
    }
}

impl Person {
    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (game, records) in [("Othello", &self.othello), ("Pig", &self.pig)] {
            lines.extend(records.iter().map(|(opponent, Record { won, drawn, lost })| {
                let drawn = if *drawn > 0 { format!(", drew {drawn}") } else { String::new() };
                format!("  {game} against {opponent}: won {won}{drawn}, lost {lost}")
            }));
        }
        if let Some(PigDecisions { decisions, mistakes }) = self.pig_decisions {
            let best = decisions.saturating_sub(mistakes);
            lines.push(format!("  Pig decisions: {best} of {decisions} were the best"));
        }
        if let Some(Craps { sessions, money, .. }) = &self.craps {
            let [net, expected] = [money.net_cents, money.expected_net_cents]
                .map(Money::from_cents)
                .map(Money::signed);
            let sessions = counted(*sessions, "session");
            lines.push(format!("  Craps: {net} in {sessions}, expected {expected}"));
        }
        lines
    }
}
