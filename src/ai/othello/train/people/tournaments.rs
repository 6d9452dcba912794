//! Tournament games between people, and who played them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::ai::othello::train::load;
use crate::rules::othello::{Game, Outcome};

/// The games of this year and later are kept out of training.
pub const FIRST_HELD_OUT_YEAR: u16 = 2022;

/// A game between two people.
#[derive(Debug, Clone)]
pub struct TournamentGame {
    /// The moves.
    pub game: Game,
    /// When it was played.
    pub year: u16,
    /// The numbers of Black and White.
    pub(super) players: [usize; 2],
    pub(super) outcome: Outcome,
}

/// Reads the games, in the order of their years, and leaves out those of programs. The file of
/// players has a line for each game: its year, its event, Black and White. A person begins with `p`.
pub fn read(games: &[PathBuf], players: &Path) -> anyhow::Result<Vec<TournamentGame>> {
    let records = load(games)?;
    let lines = std::fs::read_to_string(players).with_context(|| players.display().to_string())?;
    ensure!(lines.lines().count() == records.len(), "the players need one line for each game");

    let mut numbers = HashMap::new();
    let mut between_people = Vec::new();
    for (line, record) in lines.lines().zip(records) {
        let [year, _, black, white] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("`{line}` is not a year, an event and two players");
        };
        if black.starts_with('p') && white.starts_with('p') {
            let number = |name| {
                let next = numbers.len();
                *numbers.entry(name).or_insert(next)
            };
            between_people.push(TournamentGame {
                game: record.game().clone(),
                year: year.parse().with_context(|| format!("`{year}` is not a year"))?,
                players: [black, white].map(number),
                outcome: record.outcome(),
            });
        }
    }
    between_people.sort_by_key(|each| each.year);
    Ok(between_people)
}
