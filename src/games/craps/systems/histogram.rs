//! Bins for the results of sessions, which are the same for all the strategies that are compared.

use super::Summary;
use crate::rules::money::Money;

const MOST_BARS: i64 = 12;

/// The sessions whose result was at least `from` and less than `to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bar {
    pub from: Money,
    pub to: Money,
    pub sessions: u64,
}

/// A histogram for each summary. No bin begins below the loss of the whole bankroll.
pub fn histograms(summaries: &[Summary], bankroll: Money) -> Vec<Vec<Bar>> {
    let least = -bankroll.cents();
    // A result that was rounded down into its band may lie below that.
    let results = |summary: &'_ Summary| -> Vec<(i64, u64)> {
        summary.results.iter().map(|&(cents, sessions)| (cents.max(least), sessions)).collect()
    };
    let all: Vec<Vec<(i64, u64)>> = summaries.iter().map(results).collect();
    let cents = || all.iter().flatten().map(|&(cents, _)| cents);
    let (worst, best) = (cents().min().unwrap_or(0), cents().max().unwrap_or(0));
    let mut round_widths =
        (2..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
    let bars_at = |width: i64| best.div_euclid(width) - worst.div_euclid(width) + 1;
    let width = round_widths.find(|&width| bars_at(width) <= MOST_BARS).unwrap_or(i64::MAX / 4);
    let histogram = |results: &Vec<(i64, u64)>| {
        let bar = |index: i64| {
            let inside = results.iter().filter(|(cents, _)| cents.div_euclid(width) == index);
            Bar {
                from: Money::from_cents(index.saturating_mul(width).max(least)),
                to: Money::from_cents((index + 1).saturating_mul(width)),
                sessions: inside.map(|(_, sessions)| sessions).sum(),
            }
        };
        (worst.div_euclid(width)..=best.div_euclid(width)).map(bar).collect()
    };
    all.iter().map(histogram).collect()
}
