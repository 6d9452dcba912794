//! Othello's results, read and added up. The names of the fields are those of the JSON.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use itertools::join;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use serde_json::{Value, json};

use super::coaching::puzzle::Difficulty;
use super::naming::{Called, opponent_in_words};
use super::play::{Bot, Challenge, KIND};
use super::ratings::{self, Ratings};
use super::result::{FinishedGame, OthelloResult, SolvedPuzzle};
use crate::ai::othello::{Estimate, Level, Opponent, RatingHistory};
use crate::rules::othello::Color;
use crate::session::people::{self, HeadToHead, People};
use crate::session::results::{GameResult, Results};
use crate::session::{Chart, Seat, Tally};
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
/// Its opponent is no level.
const WITH_LADDER: i64 = 5;
const WITH_ENGINE: i64 = 7;

/// The lines of the page before the first rating.
const LINES_ABOVE_RATINGS: usize = 4;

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
            Self::Game(finished) if finished.game.has_engine() => WITH_ENGINE,
            Self::Game(finished) if !finished.game.has_level() => WITH_LADDER,
            Self::Game(finished) if !finished.leavers.is_empty() => WITH_LEAVERS,
            Self::Game(finished) if !finished.game.suits_first_format() => WITH_CLOCKS,
            Self::Game(_) | Self::Puzzle(_) => FIRST_VERSION,
        }
    }

    fn read(header: &Header, fields: Fields<'_>) -> Result<Self, Broken> {
        if header.game == PUZZLE {
            fields.parse().map(Self::Puzzle)
        } else {
            let game = FinishedGame::from_shape(fields.parse()?)?;
            Ok(Self::Game(Box::new(game.at(header.finished))))
        }
    }

    fn tally(results: &[&Self], people: &mut People) -> Box<dyn Tally> {
        let mut stats = OthelloStats::default();
        for result in results {
            match result {
                Self::Game(finished) => {
                    stats.add_game(finished);
                    stats.add_people(finished, people);
                }
                Self::Puzzle(puzzle) => stats.add_puzzle(puzzle),
            }
        }
        stats.suggest();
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

#[derive(Debug, Default, Serialize)]
struct OthelloStats {
    /// All finished games; the rest counts only those of a person against the computer.
    games: usize,
    levels: BTreeMap<u8, OpponentStats>,
    #[serde(serialize_with = "by_name")]
    opponents: BTreeMap<Opponent, OpponentStats>,
    /// Wins in a row without help.
    streak: u32,
    best_streak: u32,
    puzzles_solved: BTreeMap<Difficulty, u32>,
    daily_puzzles_solved: usize,
    /// Who gives an even game to whoever last played the computer, and the nearest level.
    suggested_opponent: Option<&'static str>,
    suggested_level: Option<u8>,
    #[serde(skip)]
    last_challenger: Option<Name>,
    #[serde(skip)]
    ratings: Ratings,
    #[serde(skip)]
    days_solved: BTreeSet<Date>,
    #[serde(skip)]
    head_to_head: HeadToHead,
    /// The same with "level 3" for an opponent who is one, as the JSON has always had it.
    #[serde(skip)]
    head_to_head_by_level: HeadToHead,
}

fn by_name<S: serde::Serializer>(
    opponents: &BTreeMap<Opponent, OpponentStats>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(opponents.iter().map(|(opponent, stats)| (opponent.name(), stats)))
}

#[derive(Debug, Default, Clone, Copy, Serialize)]
struct OpponentStats {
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
    fn add_game(&mut self, finished: &FinishedGame) {
        self.games += 1;
        self.ratings.add(finished);
        let Some(Challenge { color, opponent: Bot::Ladder(opponent), result, is_assisted }) =
            finished.challenge
        else {
            return;
        };
        self.last_challenger = Some(finished.game.seats()[color].name.clone());
        let against = self.opponents.entry(opponent).or_default();
        let tally = if color == Color::Black { &mut against.black } else { &mut against.white };
        tally.assisted += u32::from(is_assisted);
        match result {
            Ordering::Greater => tally.won += 1,
            Ordering::Equal => tally.drawn += 1,
            Ordering::Less => tally.lost += 1,
        }
        if let Some(level) = opponent.level() {
            self.levels.insert(level.number(), *against);
        }
        self.streak = if result.is_gt() { self.streak + u32::from(!is_assisted) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn suggest(&mut self) {
        let Some(name) = &self.last_challenger else { return };
        let history = self.ratings.of_person(name).cloned().unwrap_or_default();
        let levels = Opponent::all().filter(|opponent| opponent.level().is_some());
        let nearest = levels.min_by_key(|each| (each.rating() - history.latest().rating).abs());
        self.suggested_opponent = Some(history.even_opponent().name());
        self.suggested_level = nearest.and_then(Opponent::level).map(Level::number);
    }

    fn rating_of(&self, name: &str) -> Option<&RatingHistory> {
        // The games that "You" played stay under that name, but the rating goes with a new one.
        let name = Name::stored(name.to_owned());
        let rated = self.ratings.people().iter().find(|(person, _)| person.is_same_as(&name));
        rated.map(|(_, history)| history)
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
            let other = &seats[!color];
            let level = other.opponent().and_then(Opponent::level);
            let by_level =
                level.map_or_else(|| as_opponent(other), |level| format!("level {level}"));
            self.head_to_head.note(name, as_opponent(other), result);
            self.head_to_head_by_level.note(name, by_level, result);
        };
        for &color in &sides {
            if let Some(result) = finished.result_for(color) {
                note(&seats[color].name, color, result);
            }
        }
        for (leaver, name) in finished.leavers.iter().zip(&names[sides.len()..]) {
            note(name, leaver.seat.into(), Ordering::Less);
        }
    }
}

fn as_opponent(seat: &Seat<Bot>) -> String {
    if !seat.is_person() {
        return seat.name.to_string();
    }
    let name = seat.name.as_str();
    let is_level = name.strip_prefix("level ").is_some_and(|level| level.parse::<Level>().is_ok());
    people::as_opponent(&seat.name, is_level || Opponent::all().any(|each| each.name() == name))
}

/// `640, give or take 120 (provisional)`.
fn rating_in_full(history: &RatingHistory) -> String {
    let provisional = if history.is_provisional() { " (provisional)" } else { "" };
    format!("{}{provisional}", ratings::in_words(history))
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
        if !self.ratings.people().is_empty() {
            lines.extend([String::new(), ratings::SCALE.to_owned()]);
            for (name, history) in self.ratings.people() {
                let whose = Called::person(name).whose_first();
                lines.push(format!("{whose} rating: {}", rating_in_full(history)));
            }
        }
        if !self.opponents.is_empty() {
            lines.push(String::new());
            lines.push("Won-drawn-lost      As Black    As White    With help".to_owned());
        }
        for (&opponent, OpponentStats { black, white }) in &self.opponents {
            let [as_black, as_white] =
                [black, white].map(|tally| format!("{}-{}-{}", tally.won, tally.drawn, tally.lost));
            lines.push(format!(
                "{:<19} {as_black:<11} {as_white:<11} {}",
                opponent_in_words(opponent),
                black.assisted + white.assisted
            ));
        }
        lines
    }

    fn charts(&self) -> Vec<Chart> {
        let chart = |(line, (_, history)): (usize, &(Name, RatingHistory))| {
            let ratings = history.estimates().iter().map(|estimate| estimate.rating.points());
            Chart { line, values: ratings.map(f64::from).collect() }
        };
        (LINES_ABOVE_RATINGS..).zip(self.ratings.people()).map(chart).collect()
    }

    fn json(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }

    fn lines_about(&self, name: &str) -> Vec<String> {
        let rating = self
            .rating_of(name)
            .map(|history| format!("Othello rating: {}", rating_in_full(history)));
        rating.into_iter().chain(self.head_to_head.lines_about(name, KIND)).collect()
    }

    fn json_about(&self, name: &str) -> serde_json::Result<Vec<(&'static str, Value)>> {
        let mut keys = vec![
            (KIND.0, serde_json::to_value(self.head_to_head_by_level.of(name))?),
            ("othello_opponents", serde_json::to_value(self.head_to_head.of(name))?),
        ];
        if let Some(history) = self.rating_of(name) {
            let entry = |Estimate { rating, deviation, .. }: &Estimate| json!({ "rating": rating.points(), "deviation": deviation });
            keys.extend([
                ("rating", history.latest().rating.points().into()),
                ("deviation", history.latest().deviation.into()),
                ("provisional", history.is_provisional().into()),
                ("rating_history", history.estimates().iter().map(entry).collect()),
            ]);
        }
        Ok(keys)
    }
}
