//! Results added up. These types are also the JSON of `arcade stats`, so their names are fixed.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::GameKind;
use super::people::{CrapsMoney, People};
use crate::ai::othello::Level;
use crate::ai::othello::puzzle::Difficulty;
use crate::games::othello::play::Challenge;
use crate::rules::money::Money;
use crate::rules::othello::Color;
use crate::store::results::{CrapsResult, Entry, GameResult, PigResult};
use crate::support::text::{counted, joined};

#[derive(Debug, Default, Serialize)]
pub struct Stats {
    othello: OthelloStats,
    pig: PigStats,
    craps: CrapsStats,
    people: People,
}

#[derive(Debug, Default, Serialize)]
struct OthelloStats {
    /// All finished games; the rest counts only those of a person against the computer.
    games: usize,
    levels: BTreeMap<u8, LevelStats>,
    /// Wins in a row without help.
    streak: u32,
    best_streak: u32,
    puzzles_solved: BTreeMap<Difficulty, u32>,
    daily_puzzles_solved: usize,
    suggested_level: Option<u8>,
}

#[derive(Debug, Default, Serialize)]
struct LevelStats {
    black: Tally,
    white: Tally,
}

#[derive(Debug, Default, Clone, Copy, Serialize)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
    assisted: u32,
}

#[derive(Debug, Default, Serialize)]
struct PigStats {
    games: usize,
    opponents: BTreeMap<String, OpponentStats>,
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
struct CrapsStats {
    sessions: usize,
    rolls: u64,
    longest_hand: u32,
    #[serde(flatten)]
    money: CrapsMoney,
}

impl OthelloStats {
    fn add(&mut self, challenge: Option<Challenge>, last_loss: &mut Option<Level>) {
        self.games += 1;
        let Some(Challenge { color, level, result, is_assisted }) = challenge else { return };
        let at_level = self.levels.entry(level.number()).or_default();
        let tally = if color == Color::Black { &mut at_level.black } else { &mut at_level.white };
        tally.assisted += u32::from(is_assisted);
        match result {
            Ordering::Greater => tally.won += 1,
            Ordering::Equal => tally.drawn += 1,
            Ordering::Less => tally.lost += 1,
        }
        // Up after a win without help, and down after two losses running at one level.
        let lost_before = std::mem::replace(last_loss, result.is_lt().then_some(level));
        let step = match result {
            Ordering::Greater if !is_assisted => 1,
            Ordering::Less if lost_before == Some(level) => -1,
            _ => 0,
        };
        let suggested = level.number().saturating_add_signed(step);
        self.suggested_level = Some(suggested.clamp(1, Level::STRONGEST.number()));
        self.streak = if result.is_gt() { self.streak + u32::from(!is_assisted) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn suggested(&self) -> Option<Level> {
        Level::new(self.suggested_level?).ok()
    }

    fn lines(&self) -> Vec<String> {
        let puzzles = Difficulty::ALL
            .iter()
            .map(|kind| format!("{} {kind}", self.puzzles_solved.get(kind).unwrap_or(&0)));
        let mut lines = vec![
            format!(
                "{} finished. Winning streak {}, best {}.",
                counted(self.games, "game"),
                self.streak,
                self.best_streak
            ),
            format!(
                "Puzzles solved: {}; {} of the day.",
                joined(puzzles, ", "),
                self.daily_puzzles_solved
            ),
        ];
        if let Some(level) = self.suggested() {
            lines.push(format!("Suggested next: level {level}, {}.", level.name()));
            lines.extend([
                String::new(),
                "Won-drawn-lost  As Black    As White    With help".to_owned(),
            ]);
        }
        for level in Level::all() {
            if let Some(LevelStats { black, white }) = self.levels.get(&level.number()) {
                let [as_black, as_white] = [black, white]
                    .map(|tally| format!("{}-{}-{}", tally.won, tally.drawn, tally.lost));
                lines.push(format!(
                    "{level:>2} {:<12} {as_black:<11} {as_white:<11} {}",
                    level.name(),
                    black.assisted + white.assisted
                ));
            }
        }
        lines
    }
}

impl PigStats {
    fn add(&mut self, game: &PigResult) {
        self.games += 1;
        let Some(person) = game.first_person() else { return };
        let opponents: Vec<_> = game.starters().filter(|each| each.seat != person.seat).collect();
        let name = match &opponents[..] {
            [only] => only.kind.to_string(),
            several => format!("{} opponents", several.len()),
        };
        let name =
            if game.variant.is_classic() { name } else { format!("{name} ({})", game.variant) };
        let against = self.opponents.entry(name).or_default();
        *if person.won { &mut against.won } else { &mut against.lost } += 1;
        against.assisted += u32::from(game.assisted);
        against.decisions += u64::from(person.decisions);
        against.mistakes += u64::from(person.mistakes);
        against.accuracy = (against.decisions > 0)
            .then(|| 1.0 - against.mistakes as f64 / against.decisions as f64);
    }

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
        lines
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

    fn lines(&self) -> Vec<String> {
        let net = Money::from_cents(self.money.net_cents);
        let expected = Money::from_cents(self.money.expected_net_cents);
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
        lines
    }
}

impl Stats {
    /// Adds up entries that are in the order of their finishing.
    pub fn new(entries: &[Entry]) -> Self {
        let mut stats = Self::default();
        let mut days = BTreeSet::new();
        let mut last_loss = None;
        for entry in entries {
            match &entry.result {
                GameResult::Othello(game) => {
                    stats.othello.add(game.challenge, &mut last_loss);
                    stats.people.add_othello(game);
                }
                GameResult::Puzzle(puzzle) if puzzle.day.is_none_or(|day| days.insert(day)) => {
                    *stats.othello.puzzles_solved.entry(puzzle.difficulty).or_default() += 1;
                }
                GameResult::Puzzle(_) => {}
                GameResult::Pig(game) => {
                    stats.pig.add(game);
                    stats.people.add_pig(game);
                }
                GameResult::Craps(session) => {
                    stats.craps.add(session);
                    stats.people.add_craps(session);
                }
            }
        }
        stats.othello.daily_puzzles_solved = days.len();
        stats
    }

    /// The page of each person's results against each opponent.
    pub fn people_lines(&self) -> Vec<String> {
        self.people.lines()
    }

    /// The Othello level to play next.
    pub fn suggested_level(&self) -> Option<Level> {
        self.othello.suggested()
    }

    /// One game's page, for the screen and the command line alike.
    pub fn lines(&self, kind: GameKind) -> Vec<String> {
        match kind {
            GameKind::Othello => self.othello.lines(),
            GameKind::Pig => self.pig.lines(),
            GameKind::Craps => self.craps.lines(),
        }
    }
}
