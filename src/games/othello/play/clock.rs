//! A time control, and the two clocks of a game that is played under one.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::records::othello::Timing;
use crate::rules::othello::{ByColor, Color};
use crate::support::toml_text::NotAChoice;

const MOST_MINUTES: u16 = 180;
const MOST_INCREMENT: u16 = 180;

/// It prints and parses as `none`, `15` or `5+3`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum TimeControl {
    #[default]
    Untimed,
    /// Each side has so many minutes for the game, and gains so many seconds with each move.
    Timed { minutes: u16, increment: u16 },
}

impl TimeControl {
    /// The ones that the screens offer.
    pub const USUAL: &[Self] = &[
        Self::Untimed,
        Self::timed(1, 0),
        Self::timed(3, 0),
        Self::timed(3, 2),
        Self::timed(5, 0),
        Self::timed(5, 3),
        Self::timed(10, 0),
        Self::timed(10, 5),
        Self::timed(15, 0),
        Self::timed(20, 0),
        Self::timed(25, 0),
        Self::timed(30, 0),
    ];

    const fn timed(minutes: u16, increment: u16) -> Self {
        Self::Timed { minutes, increment }
    }

    pub fn timing(self) -> Option<Timing> {
        let Self::Timed { minutes, increment } = self else { return None };
        Some(Timing {
            main: Duration::from_secs(60 * u64::from(minutes)),
            increment: Duration::from_secs(increment.into()),
        })
    }

    /// `5 min + 3 s`.
    pub fn in_words(self) -> String {
        match self {
            Self::Untimed => "none".to_owned(),
            Self::Timed { minutes, increment: 0 } => format!("{minutes} min"),
            Self::Timed { minutes, increment } => format!("{minutes} min + {increment} s"),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Untimed => write!(f, "none"),
            Self::Timed { minutes, increment: 0 } => write!(f, "{minutes}"),
            Self::Timed { minutes, increment } => write!(f, "{minutes}+{increment}"),
        }
    }
}

impl FromStr for TimeControl {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let (minutes, increment) = typed.split_once('+').unwrap_or((typed, "0"));
        match (minutes.trim().parse(), increment.trim().parse()) {
            (Ok(minutes @ 1..=MOST_MINUTES), Ok(increment @ 0..=MOST_INCREMENT)) => {
                Ok(Self::Timed { minutes, increment })
            }
            _ if typed.trim().eq_ignore_ascii_case("none") => Ok(Self::Untimed),
            _ => Err(NotAChoice::new(
                typed,
                format_args!(
                    "none, 1 to {MOST_MINUTES} minutes, or minutes+seconds such as 5+3, with up to {MOST_INCREMENT} seconds"
                ),
            )),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub left: ByColor<Duration>,
}

impl Clock {
    /// None for an untimed game.
    pub fn new(control: TimeControl) -> Option<Self> {
        let Timing { main, .. } = control.timing()?;
        Some(Self { control, left: ByColor::from_fn(|_| main) })
    }

    pub fn increment(&self) -> Duration {
        self.control.timing().map(|timing| timing.increment).unwrap_or_default()
    }

    /// `4:59`. It rounds up, so that it reads `0:00` only when the time is gone.
    pub fn face(&self, color: Color) -> String {
        let seconds = self.left[color].as_nanos().div_ceil(1_000_000_000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// How long a side's clock must run for its face to change.
    pub fn until_next_second(&self, color: Color) -> Duration {
        match self.left[color].subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_back_and_absurd_ones_are_refused() {
        for &control in TimeControl::USUAL {
            assert_eq!(control.to_string().parse::<TimeControl>().unwrap(), control);
        }
        assert_eq!(" 5 + 0".parse::<TimeControl>().unwrap().to_string(), "5");
        for bad in ["0", "0+5", "181", "5+181", "5+", "-1", "5+3+1", ""] {
            assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
        }
    }
}
