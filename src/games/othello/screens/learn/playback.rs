//! A reason's line, played out move by move.

use std::time::{Duration, Instant};

use crate::games::othello::coaching::reasons::Demonstration;
use crate::games::othello::screens::board::{self, Board};
use crate::games::othello::screens::words;
use crate::rules::othello::Squares;
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::widgets::timing::Animation;

/// How long each move stays in view.
const PACE: Duration = Duration::from_millis(1100);

pub struct Playback {
    demonstration: Demonstration,
    /// How many of the line's moves are on the board.
    shown: usize,
    next_move_at: Option<Instant>,
    pub flip: Option<Animation>,
}

impl Playback {
    /// Begins with so many moves on the board.
    pub fn new(demonstration: Demonstration, shown: usize, cx: &Context<'_, impl Access>) -> Self {
        let mut playback = Self { demonstration, shown, next_move_at: None, flip: None };
        playback.await_next_move(cx);
        playback
    }

    fn await_next_move(&mut self, cx: &Context<'_, impl Access>) {
        self.next_move_at = (!self.is_at_end()).then(|| cx.now() + cx.personal.look.pace(PACE));
    }

    pub fn is_at_end(&self) -> bool {
        self.shown >= self.demonstration.line.moves().len()
    }

    /// The squares are marked once the thing has happened.
    pub fn board(&self) -> Board {
        let so_far = self.demonstration.line.truncated(self.shown);
        Board {
            position: so_far.position(),
            last: so_far.moves().last().copied(),
            flip: self.flip,
            lit: if self.is_at_end() { self.demonstration.marked } else { Squares::default() },
            // What is still to come.
            line: self.demonstration.line.moves().iter().skip(self.shown).copied().collect(),
            ..Board::default()
        }
    }

    pub fn moves_told(&self) -> String {
        if self.shown == 0 {
            return "This is the position before the move.".to_owned();
        }
        let position = self.board().position;
        let result = if position.is_over() {
            format!(" {}.", words::standing(&position))
        } else {
            String::new()
        };
        format!("Played out: {}.{result}", self.demonstration.told(self.shown))
    }

    /// Steps by hand, which ends the playing out.
    pub fn step(&mut self, by: isize) {
        let length = self.demonstration.line.moves().len();
        self.shown = self.shown.saturating_add_signed(by).min(length);
        self.next_move_at = None;
    }

    pub fn tick(&mut self, cx: &Context<'_, impl Access>) {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        while self.next_move_at.is_some_and(|due| cx.now() >= due) {
            self.shown += 1;
            self.flip = Some(cx.animation(board::FLIP));
            self.await_next_move(cx);
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now)).or(self.next_move_at)
    }
}
