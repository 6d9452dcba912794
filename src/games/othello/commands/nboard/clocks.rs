//! The clocks of NBoard's game: its time control, less what each move says that it took.

use std::time::Duration;

use crate::games::othello::pacing;
use crate::records::othello::{Timing, read_time};
use crate::rules::othello::{ByColor, Color, Position};

/// NBoard lets a game go on after its time is up.
const LEAST_THOUGHT: Duration = Duration::from_millis(10);

/// What each side has left. A side without a limit has none.
#[derive(Default)]
pub struct Clocks(ByColor<Option<Timing>>);

impl Clocks {
    /// From the names and values of a game's properties.
    pub fn of_game<'a>(properties: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut clocks = Self::default();
        for (name, value) in properties {
            match name.trim_start_matches(['(', ';']) {
                "TI" => clocks.0 = ByColor::from_fn(|_| Timing::from_ggf(value)),
                "TB" => clocks.0.black = Timing::from_ggf(value),
                "TW" => clocks.0.white = Timing::from_ggf(value),
                "B" => clocks.charge(Color::Black, value),
                "W" => clocks.charge(Color::White, value),
                _ => {}
            }
        }
        clocks
    }

    /// For a move such as `F5/1.20/3.5`, whose last part is its time.
    pub fn charge(&mut self, mover: Color, written: &str) {
        if let Some(clock) = &mut self.0[mover]
            && let Some(spent) = written.split('/').nth(2).and_then(read_time)
        {
            clock.main = clock.main.saturating_sub(spent) + clock.increment;
        }
    }

    pub fn allotment(&self, position: &Position) -> Option<Duration> {
        let Timing { main, increment } = self.0[position.turn()]?;
        Some(pacing::allotment(main, increment, position.empties()).max(LEAST_THOUGHT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_is_charged_for_its_own_moves_and_no_time_is_no_limit() {
        let left = |properties: &[(&str, &str)]| {
            let Clocks(clocks) = Clocks::of_game(properties.iter().copied());
            Color::BOTH.map(|color| clocks[color].map(|clock| clock.main.as_secs()))
        };
        let moves = [("TI", "05:00/0:03/02:00"), ("B", "F5//1:10.5"), ("W", "D6/1.5/8")];
        assert_eq!(left(&moves), [Some(232), Some(295)]);
        assert_eq!(left(&[("TI", "0"), ("TW", "90"), ("W", "D6")]), [None, Some(90)]);
    }
}
