//! Othello's results, read and added up. The names of the fields are those of the JSON.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use itertools::join;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use serde_json::Value;

use super::coaching::puzzle::Difficulty;
use super::play::{Challenge, KIND};
use super::result::{FinishedGame, OthelloResult, SolvedPuzzle};
use crate::ai::othello::Level;
use crate::rules::othello::Color;
use crate::session::people::{self, HeadToHead, People};
use crate::session::results::{GameResult, Results};
use crate::session::{Seat, Tally};
use crate::store::data::Broken;
use crate::store::results::{Fields, Header};
use crate::support::name::Name;
use crate::support::text::counted;

const PUZZLE: &str = "puzzle";

/// Every release reads a result of this version.
const FIRST_VERSION: i64 = 1;
/// An older release would misjudge a game that was dealt its first moves or was not decided on the
/// board.
const WITH_CLOCKS: i64 = 3;
const WITH_LEAVERS: i64 = 4;

impl GameResult for OthelloResult {
    const NAMES: &'static [&'static str] = &[KIND.0, PUZZLE];

    fn name(&self) -> &'static str {
        match self {
            Self::Game(_) => KIND.0,
            Self::Puzzle(_) => PUZZLE,
        }
    }

    fn version(&self) -> i64 {
        match self {
            Self::Game(finished) if !finished.leavers.is_empty() => WITH_LEAVERS,
            Self::Game(finished) if !finished.game.suits_first_format() => WITH_CLOCKS,
            Self::Game(_) | Self::Puzzle(_) => FIRST_VERSION,
        }
    }

    fn read(header: &Header, fields: Fields<'_>) -> Result<Self, Broken> {
        if header.game == PUZZLE {
            fields.parse().map(Self::Puzzle)
        } else {
            FinishedGame::from_shape(fields.parse()?).map(Box::new).map(Self::Game)
        }
    }

    fn tally(results: &[&Self], people: &mut People) -> Box<dyn Tally> {
        let mut stats = OthelloStats::default();
        for result in results {
            match result {
                Self::Game(finished) => {
                    stats.add_game(finished.challenge);
                    stats.add_people(finished, people);
                }
                Self::Puzzle(puzzle) => stats.add_puzzle(puzzle),
            }
        }
        Box::new(stats)
    }
}

/// Oldest first, each with the time of its end.
pub fn finished_games(
    results: &Results,
) -> impl DoubleEndedIterator<Item = (Timestamp, &FinishedGame)> {
    results.of().filter_map(|(time, result)| match result {
        OthelloResult::Game(finished) => Some((time, finished.as_ref())),
        OthelloResult::Puzzle(_) => None,
    })
}

/// The level to play next.
pub fn suggested_level(results: &Results) -> Option<Level> {
    let mut stats = OthelloStats::default();
    for (_, finished) in finished_games(results) {
        stats.add_game(finished.challenge);
    }
    stats.suggested()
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
    /// The level of the last game against the computer, if that was lost.
    #[serde(skip)]
    last_loss: Option<Level>,
    #[serde(skip)]
    days_solved: BTreeSet<Date>,
    #[serde(skip)]
    head_to_head: HeadToHead,
}

#[derive(Debug, Default, Serialize)]
struct LevelStats {
    black: SideStats,
    white: SideStats,
}

#[derive(Debug, Default, Clone, Copy, Serialize)]
struct SideStats {
    won: u32,
    drawn: u32,
    lost: u32,
    assisted: u32,
}

impl OthelloStats {
    fn add_game(&mut self, challenge: Option<Challenge>) {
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
        let lost_before = std::mem::replace(&mut self.last_loss, result.is_lt().then_some(level));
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

    /// A puzzle of the day counts once.
    fn add_puzzle(&mut self, puzzle: &SolvedPuzzle) {
        if puzzle.day.is_none_or(|day| self.days_solved.insert(day)) {
            *self.puzzles_solved.entry(puzzle.difficulty).or_default() += 1;
        }
        self.daily_puzzles_solved = self.days_solved.len();
    }

    /// Somebody who left the game has lost it.
    fn add_people(&mut self, finished: &FinishedGame, people: &mut People) {
        let mut seats = finished.game.seats();
        let sides: Vec<Color> =
            Color::BOTH.into_iter().filter(|&color| seats[color].is_person()).collect();
        let leavers = finished.leavers.iter().map(|leaver| &leaver.name);
        let names = people.listed(sides.iter().map(|&color| &seats[color].name).chain(leavers));
        for (&color, name) in sides.iter().zip(&names) {
            seats[color].name = name.clone();
        }
        let mut note = |name: &Name, color: Color, result| {
            people.count_game(name);
            self.head_to_head.note(name, as_opponent(&seats[!color]), result);
        };
        if let Some(for_black) = finished.for_black {
            for &color in &sides {
                let result = if color == Color::Black { for_black } else { for_black.reverse() };
                note(&seats[color].name, color, result);
            }
        }
        for (leaver, name) in finished.leavers.iter().zip(&names[sides.len()..]) {
            note(name, leaver.seat.into(), Ordering::Less);
        }
    }
}

fn as_opponent(seat: &Seat<Level>) -> String {
    if let Some(level) = seat.style() {
        return format!("level {level}");
    }
    let level = seat.name.as_str().strip_prefix("level ");
    people::as_opponent(&seat.name, level.is_some_and(|level| level.parse::<Level>().is_ok()))
}

impl Tally for OthelloStats {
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
                join(puzzles, ", "),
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

    fn json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }

    fn lines_about(&self, name: &str) -> Vec<String> {
        self.head_to_head.lines_about(name, KIND)
    }

    fn json_about(&self, name: &str) -> serde_json::Result<Vec<(&'static str, Value)>> {
        Ok(vec![(KIND.0, serde_json::to_value(self.head_to_head.of(name))?)])
    }
}
