//! Telling somebody who has looked away that a hosted table waits for them.

use std::time::{Duration, Instant};

/// Somebody who has pressed a key more lately is watching.
const LONG_WAIT: Duration = Duration::from_secs(15);

pub struct Alert {
    last_input: Instant,
    is_awaited: bool,
    is_raised: bool,
}

impl Alert {
    pub const fn new(now: Instant) -> Self {
        Self { last_input: now, is_awaited: false, is_raised: false }
    }

    pub const fn note_input(&mut self, now: Instant) {
        (self.last_input, self.is_raised) = (now, false);
    }

    pub fn follow(&mut self, is_awaited: bool, now: Instant) {
        if std::mem::replace(&mut self.is_awaited, is_awaited) != is_awaited {
            self.is_raised = is_awaited && now.duration_since(self.last_input) >= LONG_WAIT;
        }
    }

    /// For the terminal's title.
    pub fn text(&self) -> Option<&'static str> {
        self.is_raised.then_some("Your turn - arcade")
    }
}
