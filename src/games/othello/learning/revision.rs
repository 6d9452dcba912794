//! When something that was missed is asked again.

use jiff::ToSpan;
use jiff::civil::Date;

/// The days until it returns, after no, one and two right answers in a row. A third ends it.
const INTERVALS: [i64; 3] = [1, 3, 7];

/// Whether an exercise was solved at the first try, without a hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Clean,
    Missed,
}

/// The right answers in a row after another answer, and the day on which it is due. None once it
/// has been learnt.
pub fn after(streak: u8, answer: Answer, today: Date) -> Option<(u8, Date)> {
    let streak = if answer == Answer::Clean { streak.saturating_add(1) } else { 0 };
    Some((streak, today.saturating_add(INTERVALS.get(usize::from(streak))?.days())))
}
