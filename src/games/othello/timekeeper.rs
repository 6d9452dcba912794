//! Runs the clocks of a timed game of Othello.

use std::time::{Duration, Instant};

use super::play::OthelloPlay;

/// A running clock wakes the arcade every second. A longer gap than this means that the program was
/// suspended, and nobody could have moved.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

#[derive(Default)]
pub struct Timekeeper {
    /// None while no clock runs.
    counted_until: Option<Instant>,
}

impl Timekeeper {
    /// Charges the side to move for the time since the last input, and says whether that was the
    /// last of its time.
    pub fn count(&mut self, play: &mut OthelloPlay, now: Instant) -> bool {
        let Some(since) = self.counted_until.take() else { return false };
        play.spend(now.duration_since(since).min(LONGEST_GAP));
        play.time_left() == Some(Duration::ZERO)
    }

    pub fn run(&mut self, play: &OthelloPlay, now: Instant) {
        self.counted_until = play.time_left().map(|_| now);
    }

    pub fn wake_at(&self, play: &OthelloPlay) -> Option<Instant> {
        Some(self.counted_until? + play.clock()?.until_next_second(play.game().position().turn()))
    }
}
