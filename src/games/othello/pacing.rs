//! How the computer shares out its clock.

use std::time::Duration;

/// Kept back for a busy machine, and for the time that a move takes to arrive.
const RESERVE: Duration = Duration::from_secs(2);
/// From here the game is solved in no time.
const SOLVED_FROM: u8 = 16;
/// The share of the clock that is kept for the ending, in moves.
const MOVES_FOR_THE_ENDING: u32 = 3;

fn usable(left: Duration) -> Duration {
    left.saturating_sub(RESERVE.min(left / 2))
}

/// The time to think about a move, when the clock must last for the rest of the game.
pub fn allotment(left: Duration, increment: Duration, empties: u8) -> Duration {
    let moves = u32::from(empties.saturating_sub(SOLVED_FROM) / 2) + MOVES_FOR_THE_ENDING;
    // The increment comes after the move, so it cannot be spent before it is on the clock.
    (usable(left) / moves + increment).min(usable(left) / MOVES_FOR_THE_ENDING)
}

/// The same when it must last for so many moves, as in byo-yomi.
pub fn share_of_period(left: Duration, moves: u32) -> Duration {
    usable(left) / moves.max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_outlasts_a_game_in_which_every_move_is_ours_and_comes_late() {
        const LATENESS: Duration = Duration::from_millis(20);
        for (seconds, increment) in [(10, 0), (60, 0), (60, 60), (1500, 0), (3, 1)] {
            let increment = Duration::from_secs(increment);
            let mut left = Duration::from_secs(seconds);
            for empties in (1..=60).rev() {
                let thought = allotment(left, increment, empties);
                let spent = if empties > SOLVED_FROM { thought } else { thought.min(LATENESS) };
                left = left.checked_sub(spent + LATENESS).unwrap() + increment;
            }
        }
        let first = allotment(Duration::from_secs(300), Duration::ZERO, 60);
        assert!((10..15).contains(&first.as_secs()), "{first:?}");
    }
}
