//! Sessions added up. The fields' names are keys in the JSON of `arcade stats`, and so are fixed.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::play::CRAPS;
use super::result::{CrapsPlayer, CrapsResult, OnePerson, WITH_PLAYERS, WITH_REAL_DICE};
use crate::rules::money::Money;
use crate::session::Tally;
use crate::session::people::People;
use crate::session::results::GameResult;
use crate::store::data::Broken;
use crate::store::results::{Fields, Header};
use crate::support::text::counted;

impl GameResult for CrapsResult {
    const NAMES: &'static [&'static str] = &[CRAPS.0];

    fn version(&self) -> i64 {
        if self.real_dice { WITH_REAL_DICE } else { WITH_PLAYERS }
    }

    fn read(header: &Header, fields: Fields<'_>) -> Result<Self, Broken> {
        if header.version < WITH_PLAYERS {
            fields.parse::<OnePerson>().map(Self::from)
        } else {
            fields.parse()
        }
    }

    fn tally(results: &[&Self], people: &mut People) -> Box<dyn Tally> {
        let real_dice_sessions = results.iter().filter(|session| session.real_dice).count();
        let mut stats = CrapsStats { real_dice_sessions, ..CrapsStats::default() };
        for session in results.iter().filter(|session| !session.real_dice) {
            stats.add(session);
            stats.add_people(session, people);
        }
        Box::new(stats)
    }
}

#[derive(Default, Serialize)]
struct CrapsStats {
    sessions: usize,
    rolls: u64,
    longest_hand: u32,
    /// They are in no other figure.
    real_dice_sessions: usize,
    #[serde(flatten)]
    money: MoneyStats,
    #[serde(skip)]
    people: BTreeMap<String, PersonStats>,
}

#[derive(Default, Serialize)]
struct PersonStats {
    sessions: usize,
    rolls: u64,
    #[serde(flatten)]
    money: MoneyStats,
}

#[derive(Default, Serialize)]
#[expect(clippy::struct_field_names, reason = "they are the JSON keys")]
struct MoneyStats {
    best_bankroll_cents: i64,
    net_cents: i64,
    expected_net_cents: i64,
}

impl MoneyStats {
    fn add(&mut self, player: &CrapsPlayer) {
        self.best_bankroll_cents = self.best_bankroll_cents.max(player.best_bankroll_cents);
        self.net_cents = self.net_cents.saturating_add(player.net_cents);
        self.expected_net_cents = self.expected_net_cents.saturating_add(player.expected_net_cents);
    }

    const fn net(&self) -> Money {
        Money::from_cents(self.net_cents)
    }

    const fn expected(&self) -> Money {
        Money::from_cents(self.expected_net_cents)
    }
}

impl CrapsStats {
    fn add(&mut self, session: &CrapsResult) {
        self.sessions += 1;
        self.rolls += u64::from(session.rolls);
        self.longest_hand = self.longest_hand.max(session.longest_hand);
        // A guest's money is their own, and is under their name.
        for player in session.players.iter().filter(|player| !player.guest) {
            self.money.add(player);
        }
    }

    fn add_people(&mut self, session: &CrapsResult, people: &mut People) {
        let named = || session.players.iter().filter(|player| player.name.is_some());
        let names = people.listed(named().filter_map(|player| player.name.as_ref()));
        for (player, name) in named().zip(&names) {
            people.count_game(name);
            let person = self.people.entry(name.to_string()).or_default();
            person.sessions += 1;
            person.rolls += u64::from(player.rolls);
            person.money.add(player);
        }
    }
}

impl Tally for CrapsStats {
    fn lines(&self) -> Vec<String> {
        let (net, expected) = (self.money.net(), self.money.expected());
        let mut lines = vec![format!(
            "{} finished, with {}.",
            counted(self.sessions, "session"),
            counted(self.rolls as usize, "roll")
        )];
        if self.sessions > 0 {
            lines.extend([
                String::new(),
                format!("Best bankroll   {}", Money::from_cents(self.money.best_bankroll_cents)),
                format!("Longest hand    {}", counted(self.longest_hand as usize, "roll")),
                format!("Result          {}", net.signed()),
                format!("Expected        {}", expected.signed()),
                format!("Luck            {}", (net - expected).signed()),
            ]);
        }
        if self.real_dice_sessions > 0 {
            let sessions = counted(self.real_dice_sessions, "session");
            lines.extend([String::new(), format!("Left out: {sessions} with real dice.")]);
        }
        lines
    }

    fn json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }

    fn lines_about(&self, name: &str) -> Vec<String> {
        let Some(PersonStats { sessions, money, .. }) = self.people.get(name) else {
            return Vec::new();
        };
        let (net, expected) = (money.net().signed(), money.expected().signed());
        vec![format!("Craps: {net} in {}, expected {expected}", counted(*sessions, "session"))]
    }

    fn json_about(&self, name: &str) -> serde_json::Result<Vec<(&'static str, Value)>> {
        let Some(person) = self.people.get(name) else { return Ok(Vec::new()) };
        Ok(vec![(CRAPS.0, serde_json::to_value(person)?)])
    }
}
