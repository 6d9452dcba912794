//! How a game ends, and how it counts.

use std::cmp::Ordering;

use super::Bot;
use crate::rules::othello::{ByColor, Color, Position};
use crate::session::Seat;

/// Why a game ends before it is played out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Early,
    /// The side to move has no time left.
    OutOfTime,
    Resigned(Color),
}

impl Stop {
    /// The side that loses by it.
    pub fn loser(self, end: &Position) -> Option<Color> {
        match self {
            Self::Early => None,
            Self::OutOfTime => Some(end.settled().turn()),
            Self::Resigned(color) => Some(color),
        }
    }
}

/// How a game counts in the results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unaided,
    /// A hint, the coach, undo, a handicap or a loaded position helped.
    Assisted,
    /// A what-if, or play after the game's one result. It does not count.
    Study,
}

/// How a game went for the person who played the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub color: Color,
    pub opponent: Bot,
    pub result: Ordering,
    pub is_assisted: bool,
}

impl Challenge {
    /// None unless one person played the computer. To stop early is to concede the game, or a
    /// brief lead would count as a win.
    pub fn of(
        seats: &ByColor<Seat<Bot>>,
        end: &Position,
        stop: Option<Stop>,
        standing: Standing,
    ) -> Option<Self> {
        let color = Color::BOTH.into_iter().find(|&color| seats[color].is_person())?;
        let opponent = *seats[!color].style()?;
        let result = result_for(color, end, stop).unwrap_or(Ordering::Less);
        Some(Self { color, opponent, result, is_assisted: standing != Standing::Unaided })
    }
}

/// Whether a side has won, drawn or lost; none if the game has no winner and is no draw.
pub fn result_for(color: Color, end: &Position, stop: Option<Stop>) -> Option<Ordering> {
    match stop.and_then(|stop| stop.loser(end)) {
        Some(loser) => Some(if loser == color { Ordering::Less } else { Ordering::Greater }),
        None => end.is_over().then(|| end.count(color).cmp(&end.count(!color))),
    }
}
