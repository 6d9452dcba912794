//! Proper stakes: those that a bet pays in whole dollars, with nothing rounded away.

use super::verdict::{Marks, Payout, Verdict, decide};
use super::{Bet, HouseRules, Point};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// The most that the next roll could pay a bet; none if it cannot win yet.
pub fn payout(bet: Bet, puck: Option<Point>, rules: &HouseRules) -> Option<Payout> {
    let wins =
        Roll::all().filter_map(|roll| match decide(bet, Marks::default(), puck, roll, rules) {
            Verdict::Win(payout) => Some(payout),
            _ => None,
        });
    wins.max_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)))
}

/// What proper stakes are multiples of: $6 on the 6, since that pays 7:6.
pub fn unit(bet: Bet, puck: Option<Point>, rules: &HouseRules) -> Money {
    Money::from_dollars(payout(bet, puck, rules).map_or(1, |Payout(_, stake)| stake.into()))
}

/// The smallest proper stake that is at least an amount and the table's minimum.
pub fn proper(bet: Bet, least: Money, puck: Option<Point>, rules: &HouseRules) -> Money {
    least.max(rules.minimum_for(bet)).rounded_up_to(unit(bet, puck, rules))
}
