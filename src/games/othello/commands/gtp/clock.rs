//! GTP's clock: main time, and then Canadian byo-yomi, in which each period is for so many moves.

use std::time::Duration;

use crate::games::othello::pacing;

/// Time for so many moves, or with none for the rest of the main time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Period {
    pub time: Duration,
    pub moves: u32,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Settings {
    pub main: Duration,
    pub overtime: Period,
}

impl Settings {
    /// The protocol's way to say that there is no limit.
    const fn is_unlimited(&self) -> bool {
        !self.overtime.time.is_zero() && self.overtime.moves == 0
    }

    fn overtime(&self) -> Option<Period> {
        Some(self.overtime).filter(|period| !period.time.is_zero() && period.moves > 0)
    }
}

/// One side's clock. It runs by itself for a controller that never sends `time_left`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Clock(Option<Period>);

impl Clock {
    pub fn new(settings: &Settings) -> Self {
        if settings.main.is_zero() {
            Self(settings.overtime())
        } else {
            Self::told(Period { time: settings.main, moves: 0 }, settings)
        }
    }

    pub fn told(left: Period, settings: &Settings) -> Self {
        Self(if settings.is_unlimited() { None } else { Some(left) })
    }

    /// The time to think; none without a limit.
    pub fn allotment(self, settings: &Settings, empties: u8) -> Option<Duration> {
        let share = |period: Period| pacing::share_of_period(period.time, period.moves);
        Some(match self.0? {
            Period { time, moves: 0 } => {
                let in_overtime = settings.overtime().map(share).unwrap_or_default();
                pacing::allotment(time, Duration::ZERO, empties).max(in_overtime)
            }
            period => share(period),
        })
    }

    pub fn spend(&mut self, mut time: Duration, settings: &Settings) {
        let Some(left) = &mut self.0 else { return };
        if left.moves == 0
            && time >= left.time
            && let Some(overtime) = settings.overtime()
        {
            time = time.saturating_sub(left.time);
            *left = overtime;
        }
        left.time = left.time.saturating_sub(time);
        match left.moves {
            0 => {}
            1 => *left = settings.overtime().unwrap_or(Period { moves: 0, ..*left }),
            _ => left.moves -= 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn period(seconds: u64, moves: u32) -> Period {
        Period { time: Duration::from_secs(seconds), moves }
    }

    #[test]
    fn main_time_runs_into_periods_which_begin_afresh() {
        let settings = Settings { main: Duration::from_secs(10), overtime: period(30, 2) };
        let mut clock = Clock::new(&settings);
        for (spent, left) in [(4, period(6, 0)), (8, period(28, 1)), (20, period(30, 2))] {
            clock.spend(Duration::from_secs(spent), &settings);
            assert_eq!(clock, Clock(Some(left)));
            assert!(clock.allotment(&settings, 40).unwrap() < Duration::from_secs(28));
        }
    }

    #[test]
    fn overtime_without_moves_is_no_limit_and_nor_is_no_time_at_all() {
        let unlimited = Settings { main: Duration::from_secs(5), overtime: period(1, 0) };
        assert_eq!(Clock::new(&unlimited), Clock(None));
        assert_eq!(Clock::told(period(1, 0), &unlimited), Clock(None));
        assert_eq!(Clock::new(&Settings::default()), Clock(None));
        assert_eq!(Clock::told(period(1, 0), &Settings::default()), Clock(Some(period(1, 0))));
    }
}
