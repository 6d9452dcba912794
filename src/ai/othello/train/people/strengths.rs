//! Fits each person's strength in each year to their results, by Whole-History Rating (Coulom, 2008).

use std::collections::BTreeMap;

use super::tournaments::{FIRST_HELD_OUT_YEAR, TournamentGame};
use crate::ai::othello::Rating;
use crate::rules::othello::{Color, Outcome};

/// Rating points in one unit of the logit.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
/// How far newcomers' strengths spread, and how far a strength drifts in a year.
const NEWCOMER_DEVIATION: f64 = 350.0 / POINTS;
const YEARLY_DEVIATION: f64 = 70.0 / POINTS;
const SWEEPS: usize = 600;
/// The median player in so many years before the held-out ones has the typical rating.
const TYPICAL_YEARS: u16 = 10;

/// One person in one year.
#[derive(Default)]
struct Season {
    /// Each opponent's season, and the score against them.
    results: Vec<(usize, f64)>,
    /// The same person's seasons before and after, and the precision of the tie to each.
    neighbours: Vec<(usize, f64)>,
    is_first: bool,
}

/// The ratings of Black and White in each game.
pub fn fit(games: &[TournamentGame]) -> Vec<[Rating; 2]> {
    let keys = |game: &TournamentGame| game.players.map(|player| (player, game.year));
    let mut numbers: BTreeMap<_, usize> = games.iter().flat_map(keys).map(|key| (key, 0)).collect();
    let mut seasons: Vec<Season> = Vec::new();
    let mut previous = None;
    for (&(player, year), number) in &mut numbers {
        *number = seasons.len();
        let mut season = Season::default();
        match previous.replace((player, year)) {
            Some((same, earlier)) if same == player => {
                let precision = 1.0 / (f64::from(year - earlier) * YEARLY_DEVIATION.powi(2));
                season.neighbours.push((*number - 1, precision));
                seasons[*number - 1].neighbours.push((*number, precision));
            }
            _ => season.is_first = true,
        }
        seasons.push(season);
    }

    let seasons_of = |game| keys(game).map(|key| numbers[&key]);
    for game in games {
        let [black, white] = seasons_of(game);
        let score = match game.outcome {
            Outcome::WonBy(Color::Black) => 1.0,
            Outcome::WonBy(Color::White) => 0.0,
            Outcome::Drawn => 0.5,
            Outcome::Unknown => continue,
        };
        seasons[black].results.push((white, score));
        seasons[white].results.push((black, 1.0 - score));
    }

    let strengths = likeliest(&seasons);
    let typical_years = FIRST_HELD_OUT_YEAR - TYPICAL_YEARS..FIRST_HELD_OUT_YEAR;
    let recent = games.iter().filter(|game| typical_years.contains(&game.year));
    let mut recent: Vec<f64> = recent.flat_map(seasons_of).map(|each| strengths[each]).collect();
    recent.sort_by(f64::total_cmp);
    let median = recent.get(recent.len() / 2).copied().unwrap_or(0.0);
    let typical = f64::from(Rating::TYPICAL.points());
    let rating = |season: usize| Rating::nearest(typical + POINTS * (strengths[season] - median));
    games.iter().map(|game| seasons_of(game).map(rating)).collect()
}

/// Takes a step of Newton's method for one season after another.
fn likeliest(seasons: &[Season]) -> Vec<f64> {
    let mut strengths = vec![0.0_f64; seasons.len()];
    for _ in 0..SWEEPS {
        for (number, season) in seasons.iter().enumerate() {
            let own = strengths[number];
            let mut curvature = if season.is_first { NEWCOMER_DEVIATION.powi(-2) } else { 0.0 };
            let mut slope = -own * curvature;
            for &(neighbour, precision) in &season.neighbours {
                slope += (strengths[neighbour] - own) * precision;
                curvature += precision;
            }
            for &(opponent, score) in &season.results {
                let expected = 1.0 / (1.0 + (strengths[opponent] - own).exp());
                slope += score - expected;
                curvature += expected * (1.0 - expected);
            }
            strengths[number] += (slope / curvature).clamp(-1.0, 1.0);
        }
    }
    strengths
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::rules::othello::Game;

    #[test]
    fn results_give_back_the_strengths_that_made_them() {
        let truth = [1700.0, 2000.0, 2200.0].map(Rating::nearest);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let game = |number: usize| {
            let players = [number % 3, (number + 1) % 3];
            let black_wins = rng.random_bool(truth[players[0]].expected_score(truth[players[1]]));
            let winner = if black_wins { Color::Black } else { Color::White };
            let outcome = Outcome::WonBy(winner);
            TournamentGame { game: Game::default(), year: 2020, players, outcome }
        };
        let ratings = fit(&(0..3000).map(game).collect::<Vec<_>>());
        for (fitted, truth) in ratings.iter().zip(truth) {
            assert!((fitted[0] - truth).abs() < 40, "{fitted:?} for {truth}");
        }
    }
}
