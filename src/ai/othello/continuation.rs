//! How often each move of a position was played, and how those games ended.

use std::cmp::Reverse;
use std::ops::AddAssign;

use super::symmetry::customary;
use crate::rules::othello::{Color, Outcome, Position, Square};
use crate::support::order::Order;

/// Games as one side sees them. Those that have no result are neither won, drawn nor lost.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn of(outcome: Outcome, side: Color) -> Self {
        Self {
            games: 1,
            wins: (outcome == Outcome::WonBy(side)).into(),
            draws: (outcome == Outcome::Drawn).into(),
            losses: (outcome == Outcome::WonBy(!side)).into(),
        }
    }

    /// The share of the points, with a draw as half a win: `48%`, or `-` without any result.
    pub fn percent(self) -> String {
        let decided = self.wins + self.draws + self.losses;
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        if decided == 0 {
            "-".to_owned()
        } else {
            format!("{:.0}%", 100.0 * points / f64::from(decided))
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

/// A move, with the games that went on with it as its player sees them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Continuation {
    pub square: Square,
    pub tally: Tally,
}

/// Adds symmetric moves together, and puts the most played first.
pub fn merged(
    position: &Position,
    played: impl IntoIterator<Item = Continuation>,
) -> Vec<Continuation> {
    let mut merged: Vec<Continuation> = Vec::new();
    for Continuation { square, tally } in played {
        let square = customary(position, square);
        match merged.iter_mut().find(|known| known.square == square) {
            Some(known) => known.tally += tally,
            None => merged.push(Continuation { square, tally }),
        }
    }
    merged.order_by_key(|each| (Reverse(each.tally.games), each.square));
    merged
}

pub fn total(continuations: &[Continuation]) -> u32 {
    continuations.iter().map(|each| each.tally.games).sum()
}
