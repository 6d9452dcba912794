use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(30);

/// A stretch of time over which something that has already happened is shown.
#[derive(Debug, Clone, Copy)]
pub struct Animation {
    start: Instant,
    pub end: Instant,
}

impl Animation {
    pub fn new(start: Instant, length: Duration) -> Self {
        Self { start, end: start + length }
    }

    /// Another that begins when this one ends.
    pub fn then(self, length: Duration) -> Self {
        Self::new(self.end, length)
    }

    pub fn is_over(self, now: Instant) -> bool {
        now >= self.end
    }

    /// From 0 to 1.
    pub fn progress(self, now: Instant) -> f64 {
        if self.is_over(now) {
            1.0
        } else {
            now.saturating_duration_since(self.start)
                .div_duration_f64(self.end - self.start)
                .max(0.0)
        }
    }

    /// From 0 to 1, quickly at first and then ever more slowly.
    pub fn eased(self, now: Instant) -> f64 {
        1.0 - (1.0 - self.progress(now)).powi(2)
    }

    pub fn next_frame(self, now: Instant) -> Instant {
        self.end.min(now + FRAME)
    }
}

/// The column or row that lies a share of the way from one to another.
pub fn between(from: u16, to: u16, share: f64) -> u16 {
    (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u16
}
