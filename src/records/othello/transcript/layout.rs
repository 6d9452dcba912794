//! Whether a text has a game on each line, or games that run over several.

use super::current::Current;
use super::opening::opening_steps;
use super::runs::{Run, SEVERAL};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    GameALine,
    /// A game goes on from line to line for as long as it can.
    Flowing,
}

/// What the lines so far say of the layout.
#[derive(Default)]
pub(super) struct Survey {
    games: usize,
    others: usize,
    /// Some line is no game, but carries one on.
    is_wrapped: bool,
}

impl Survey {
    pub const fn layout(&self) -> Layout {
        let Survey { games, others, is_wrapped } = *self;
        if games > others && !is_wrapped { Layout::GameALine } else { Layout::Flowing }
    }

    pub fn note(&mut self, game: Option<&Current>, line: usize, run: &Run<'_, '_>) {
        if game.is_some_and(|game| game.last_line == line) {
            return;
        }
        let whole = run.steps.len();
        let as_opening = opening_steps(run.steps);
        self.is_wrapped |=
            as_opening < whole && game.is_some_and(|game| game.takes(run.steps) == whole);
        // Two moves a line is a score sheet, and `e6 f4` there looks like a game by chance.
        let is_sheet = whole < SEVERAL && !run.is_one_word;
        if !is_sheet && as_opening >= whole.min(SEVERAL) {
            self.games += 1;
        } else {
            self.others += 1;
        }
    }
}
