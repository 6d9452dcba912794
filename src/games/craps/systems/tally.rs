//! Statistics over sessions, in whole numbers so that the order of adding them cannot matter.

use std::collections::BTreeMap;

use super::{End, Ending};
use crate::rules::money::Money;

/// Results are counted exactly up to this many different ones, and then in ever wider bins.
const MOST_BINS: usize = 1 << 14;
/// The half-width of a 95% confidence interval, in standard errors.
const Z_95: f64 = 1.959_964;

#[derive(Debug, Default)]
pub(super) struct Tally {
    sessions: u64,
    rolls: u64,
    ahead: u64,
    broke: u64,
    /// In the order of [`End::ALL`].
    ends: [u64; End::ALL.len()],
    shooters: u64,
    bets: u64,
    wagered: i128,
    drawdown: i128,
    sum: i128,
    sum_of_squares: i128,
    /// Sessions by their net cents shifted right by `bin_shift`.
    bins: BTreeMap<i64, u64>,
    bin_shift: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub sessions: u64,
    pub rolls: u64,
    pub mean_cents: f64,
    /// Half the width of the mean's 95% confidence interval.
    pub margin_cents: f64,
    /// The shares of sessions that ended ahead, and unable to bet.
    pub ahead: f64,
    pub broke: f64,
    pub percentiles: [(u8, Money); 5],
    pub mean_wagered_cents: f64,
    pub mean_drawdown_cents: f64,
    /// How many sessions ended in each way.
    pub ends: Vec<(End, u64)>,
    pub bets_per_shooter: f64,
    /// Each result in cents with its sessions, from the worst up.
    pub(super) results: Vec<(i64, u64)>,
}

impl Tally {
    pub fn add(&mut self, ending: Ending) {
        let cents = ending.net.cents();
        self.sessions += 1;
        self.rolls += ending.rolls;
        self.ahead += u64::from(cents > 0);
        self.broke += u64::from(ending.is_broke);
        self.ends[ending.end as usize] += 1;
        self.shooters += ending.shooters;
        self.bets += ending.bets;
        self.wagered += i128::from(ending.wagered.cents());
        self.drawdown += i128::from(ending.drawdown.cents());
        self.sum += i128::from(cents);
        self.sum_of_squares = self.sum_of_squares.saturating_add(i128::from(cents).pow(2));
        *self.bins.entry(cents >> self.bin_shift).or_default() += 1;
        self.coarsen_to(self.bin_shift);
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.sessions += other.sessions;
        self.rolls += other.rolls;
        self.ahead += other.ahead;
        self.broke += other.broke;
        self.ends = std::array::from_fn(|end| self.ends[end] + other.ends[end]);
        self.shooters += other.shooters;
        self.bets += other.bets;
        self.wagered += other.wagered;
        self.drawdown += other.drawdown;
        self.sum += other.sum;
        self.sum_of_squares = self.sum_of_squares.saturating_add(other.sum_of_squares);
        self.coarsen_to(other.bin_shift);
        let extra_shift = self.bin_shift - other.bin_shift;
        for (bin, sessions) in other.bins {
            *self.bins.entry(bin >> extra_shift).or_default() += sessions;
        }
        self.coarsen_to(self.bin_shift);
        self
    }

    fn coarsen_to(&mut self, least: u32) {
        while self.bin_shift < least || self.bins.len() > MOST_BINS {
            self.bin_shift += 1;
            for (bin, sessions) in std::mem::take(&mut self.bins) {
                *self.bins.entry(bin >> 1).or_default() += sessions;
            }
        }
    }

    /// Each bin's lowest result in cents, with its sessions, from the worst up.
    fn results(&self) -> impl Iterator<Item = (i64, u64)> {
        self.bins.iter().map(|(bin, &sessions)| (bin << self.bin_shift, sessions))
    }

    fn percentile(&self, percent: u8) -> Money {
        let mut left = (self.sessions * u64::from(percent)).div_ceil(100);
        let reached = self.results().find(|&(_, sessions)| {
            left = left.saturating_sub(sessions);
            left == 0
        });
        Money::from_cents(reached.map_or(0, |(cents, _)| cents))
    }

    pub fn summary(&self) -> Summary {
        let sessions = self.sessions.max(1) as f64;
        let mean_cents = self.sum as f64 / sessions;
        let squared_deviations =
            (self.sum_of_squares as f64 - mean_cents * self.sum as f64).max(0.0);
        let variance = squared_deviations / (sessions - 1.0).max(1.0);
        Summary {
            sessions: self.sessions,
            rolls: self.rolls,
            mean_cents,
            margin_cents: Z_95 * (variance / sessions).sqrt(),
            ahead: self.ahead as f64 / sessions,
            broke: self.broke as f64 / sessions,
            percentiles: [5, 25, 50, 75, 95].map(|percent| (percent, self.percentile(percent))),
            mean_wagered_cents: self.wagered as f64 / sessions,
            mean_drawdown_cents: self.drawdown as f64 / sessions,
            ends: End::ALL.iter().copied().zip(self.ends).collect(),
            bets_per_shooter: self.bets as f64 / self.shooters.max(1) as f64,
            results: self.results().collect(),
        }
    }
}

impl FromIterator<Ending> for Summary {
    fn from_iter<I: IntoIterator<Item = Ending>>(endings: I) -> Self {
        let mut tally = Tally::default();
        for ending in endings {
            tally.add(ending);
        }
        tally.summary()
    }
}

impl Summary {
    pub fn mean(&self) -> Money {
        Money::from_cents(self.mean_cents.round() as i64)
    }

    /// The mean, to the dollar.
    pub fn wagered(&self) -> Money {
        Money::from_dollars((self.mean_wagered_cents / 100.0).round() as i64)
    }

    /// The mean, to the dollar.
    pub fn drawdown(&self) -> Money {
        Money::from_dollars((self.mean_drawdown_cents / 100.0).round() as i64)
    }

    pub const fn median(&self) -> Money {
        self.percentiles[2].1
    }

    pub fn margin(&self) -> Money {
        Money::from_cents(self.margin_cents.round() as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(cents: impl IntoIterator<Item = i64>) -> Tally {
        let mut tally = Tally::default();
        for cents in cents {
            tally.add(Ending {
                end: End::Rolls,
                net: Money::from_cents(cents),
                rolls: 2,
                shooters: 1,
                is_broke: cents == -300,
                undecided: Money::ZERO,
                wagered: Money::from_cents(cents.abs()),
                drawdown: Money::from_cents((-cents).max(0)),
                bets: 3,
            });
        }
        tally
    }

    #[test]
    fn a_small_sample_has_the_textbook_figures() {
        let summary = tally([-300, -100, 0, 100, 800]).summary();
        assert_eq!(
            (summary.mean().cents(), summary.margin().cents(), summary.rolls),
            (100, 367, 10)
        );
        assert_eq!((summary.ahead, summary.broke), (0.4, 0.2));
        assert_eq!(summary.percentiles.map(|(_, net)| net.cents()), [-300, -100, 0, 100, 800]);
        assert_eq!((summary.mean_wagered_cents, summary.mean_drawdown_cents), (260.0, 80.0));
        assert_eq!((summary.ends[0], summary.bets_per_shooter), ((End::Rolls, 5), 3.0));
    }

    #[test]
    fn memory_is_bounded_and_the_split_between_threads_does_not_show() {
        let whole = tally(-50_000..50_000);
        assert!(whole.bins.len() <= MOST_BINS);
        assert_eq!(tally(49_000..50_000).merged(tally(-50_000..49_000)).summary(), whole.summary());
    }
}
