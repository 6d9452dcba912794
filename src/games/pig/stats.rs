//! Pig's results added up. These types are also the JSON of `arcade stats`, so their fields' names
//! are fixed.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, to_value};

use super::ai::Strategy;
use super::play::PigPlay;
use super::result::{FirstPersons, PigPlayer, PigResult, WITH_OWN_RULES, WITH_PLAYERS};
use crate::session::people::{self, HeadToHead, People};
use crate::session::results::GameResult;
use crate::session::save::Stored;
use crate::session::{Occupant, Tally};
use crate::store::data::Broken;
use crate::store::results::{Fields, Header};
use crate::support::name::Name;
use crate::support::text::counted;

impl GameResult for PigResult {
    const NAMES: &'static [&'static str] = &[PigPlay::KIND.0];

    fn version(&self) -> i64 {
        let is_own_rule =
            |player: &PigPlayer| matches!(player.kind, Occupant::Computer(Strategy::Own(_)));
        let is_new = self.real_dice || self.head_start || self.players.iter().any(is_own_rule);
        if is_new { WITH_OWN_RULES } else { WITH_PLAYERS }
    }

    fn read(header: &Header, fields: Fields<'_>) -> Result<Self, Broken> {
        if header.version < WITH_PLAYERS {
            fields.parse::<FirstPersons>().map(Self::from)
        } else {
            fields.parse()
        }
    }

    fn tally(results: &[&Self], people: &mut People) -> Box<dyn Tally> {
        Box::new(PigStats::new(results, people))
    }
}

#[derive(Debug, Default, Serialize)]
pub struct PigStats {
    games: usize,
    /// They count only between people, on the page of each.
    real_dice_games: usize,
    /// The games of the first person at this keyboard.
    opponents: BTreeMap<String, OpponentStats>,
    #[serde(skip)]
    head_to_head: HeadToHead,
    /// By the person.
    #[serde(skip)]
    decisions: BTreeMap<String, Decisions>,
}

#[derive(Debug, Default, Serialize)]
struct OpponentStats {
    won: u32,
    lost: u32,
    assisted: u32,
    decisions: u64,
    mistakes: u64,
    /// The share of decisions that were the best one.
    accuracy: Option<f64>,
}

#[derive(Debug, Default, Serialize)]
struct Decisions {
    decisions: u64,
    mistakes: u64,
}

fn as_opponent(name: &Name) -> String {
    let strategy = name.as_str().parse::<Strategy>();
    people::as_opponent(name, strategy.is_ok_and(|strategy| strategy.to_string() == name.as_str()))
}

impl PigStats {
    pub fn new(results: &[&PigResult], people: &mut People) -> Self {
        let mut stats = Self::default();
        for result in results {
            if result.real_dice {
                stats.real_dice_games += 1;
            } else {
                stats.games += 1;
                stats.add_first_person(result);
            }
            if !result.real_dice || result.players.iter().all(PigPlayer::is_person) {
                stats.add_people(result, people);
            }
        }
        stats
    }

    fn add_first_person(&mut self, game: &PigResult) {
        let Some(person) = game.first_person() else { return };
        let opponents: Vec<_> = game.starters().filter(|each| each.seat != person.seat).collect();
        let name = match &opponents[..] {
            [only] => only.kind.to_string(),
            several => format!("{} opponents", several.len()),
        };
        let name =
            if game.variant.is_classic() { name } else { format!("{name} ({})", game.variant) };
        let name = if game.head_start { format!("{name}, head start") } else { name };
        let against = self.opponents.entry(name).or_default();
        *if person.won { &mut against.won } else { &mut against.lost } += 1;
        against.assisted += u32::from(game.assisted);
        against.decisions += u64::from(person.decisions);
        against.mistakes += u64::from(person.mistakes);
        against.accuracy = (against.decisions > 0)
            .then(|| 1.0 - against.mistakes as f64 / against.decisions as f64);
    }

    /// The winner has beaten each of the others, and they have not beaten one another.
    fn add_people(&mut self, result: &PigResult, people: &mut People) {
        let Some(winner) = result.players.iter().position(|player| player.won) else { return };
        let named = result.players.iter().filter_map(|player| player.name.as_ref());
        let mut names = people.listed(named).into_iter();
        let players: Vec<(&PigPlayer, Option<Name>)> = result
            .players
            .iter()
            .map(|player| (player, if player.name.is_some() { names.next() } else { None }))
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
            people.count_game(name);
            if player.won {
                for beaten in players.iter().filter(is_beaten) {
                    self.head_to_head.note(name, opponent(beaten), Ordering::Greater);
                }
            } else {
                self.head_to_head.note(name, opponent(&players[winner]), Ordering::Less);
            }
            if player.decisions > 0 {
                let total = self.decisions.entry(name.to_string()).or_default();
                total.decisions += u64::from(player.decisions);
                total.mistakes += u64::from(player.mistakes);
            }
        }
    }
}

impl Tally for PigStats {
    fn lines(&self) -> Vec<String> {
        let mut lines = vec![format!("{} finished.", counted(self.games, "game"))];
        if self.games > 0 {
            lines.extend([
                String::new(),
                "Against                  Won   Lost  Best decisions  With help".to_owned(),
            ]);
        }
        for (name, against) in &self.opponents {
            let accuracy = against
                .accuracy
                .map_or_else(|| "-".to_owned(), |share| format!("{:.1}%", 100.0 * share));
            lines.push(format!(
                "{name:<24} {:<5} {:<5} {accuracy:<15} {}",
                against.won, against.lost, against.assisted
            ));
        }
        if self.real_dice_games > 0 {
            let games = counted(self.real_dice_games, "game");
            lines.extend([String::new(), format!("Left out: {games} with real dice.")]);
        }
        lines
    }

    fn json(&self) -> serde_json::Result<Value> {
        to_value(self)
    }

    fn lines_about(&self, name: &str) -> Vec<String> {
        let mut lines = self.head_to_head.lines_about(name, PigPlay::KIND);
        if let Some(&Decisions { decisions, mistakes }) = self.decisions.get(name) {
            let best = decisions.saturating_sub(mistakes);
            lines.push(format!("Pig decisions: {best} of {decisions} were the best"));
        }
        lines
    }

    fn json_about(&self, name: &str) -> serde_json::Result<Vec<(&'static str, Value)>> {
        let mut fields = vec![("pig", to_value(self.head_to_head.of(name))?)];
        if let Some(decisions) = self.decisions.get(name) {
            fields.push(("pig_decisions", to_value(decisions)?));
        }
        Ok(fields)
    }
}
