//! What every idea is given, and what it gives back.

use super::line::Line;
use super::{Demonstration, Kind, Reason};
use crate::rules::othello::{Color, Square, Squares};
use crate::support::text::counted;

/// How much of the difference between two moves a finding explains. A corner given away at once is
/// about 100.
pub type Weight = usize;

/// Two moves in one position.
pub struct Comparison<'a> {
    pub worse: Line<'a>,
    pub better: Line<'a>,
    /// The first move of the worse line.
    pub bad: Square,
    /// The first move of the better line.
    pub good: Square,
    pub mover: Color,
    pub opponent: Color,
    pub empties: u8,
}

impl<'a> Comparison<'a> {
    pub fn new(worse: Line<'a>, better: Line<'a>) -> Self {
        let mover = worse.before.turn();
        let empties = worse.before.empties();
        let (bad, good) = (worse.square, better.square);
        Self { worse, better, bad, good, mover, opponent: !mover, empties }
    }

    /// How much further a side is ahead by some count in the better line than in the worse.
    pub fn surplus(&self, side: Color, count: impl Fn(Line, Color) -> usize) -> usize {
        (count(self.better, side) + count(self.worse, !side))
            .saturating_sub(count(self.worse, side) + count(self.better, !side))
    }
}

/// A difference between the two moves, in words for either.
pub struct Finding {
    pub weight: Weight,
    /// Said against the worse move.
    pub fault: Reason,
    /// Said for the better move.
    pub merit: Reason,
}

impl Finding {
    pub fn new(
        kind: Kind,
        weight: Weight,
        fault: String,
        merit: String,
        shown: Demonstration,
    ) -> Self {
        let merit = Reason::plain(kind.as_merit(), merit, shown.clone());
        Self { weight, fault: Reason::plain(kind, fault, shown), merit }
    }

    /// For a merit that speaks of other play than the fault does.
    pub fn with_merit_shown(mut self, shown: Demonstration) -> Self {
        self.merit.demonstration = shown;
        self
    }

    /// Adds squares that both sentences describe without naming them.
    pub fn about(self, squares: Squares) -> Self {
        self.about_each(squares, squares)
    }

    pub fn about_each(mut self, in_fault: Squares, in_merit: Squares) -> Self {
        self.fault.squares.0 |= in_fault.0;
        self.merit.squares.0 |= in_merit.0;
        self
    }
}

/// A small count after a larger one: `none`, `only 2`.
pub fn only(count: usize) -> String {
    if count == 0 { "none".to_owned() } else { format!("only {count}") }
}

/// `no disc`, `only 2 discs`.
pub fn few_of(count: usize, noun: &str) -> String {
    if count == 0 { format!("no {noun}") } else { format!("only {}", counted(count, noun)) }
}
