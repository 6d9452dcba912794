//! House edges, worked out by following a bet's verdicts through every run of the dice.

use std::collections::HashMap;

use num_traits::{FromPrimitive, Num};

use super::verdict::{Marks, Payout, Verdict, decide, next_puck};
use super::{Bet, Commission, HouseRules, Point};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// Exact fractions for the odds table, or floats where speed matters.
pub trait Share: Num + Clone + FromPrimitive {
    fn ratio(numerator: u32, denominator: u32) -> Self {
        let whole = |value| Self::from_u32(value).unwrap_or_else(Self::zero);
        whole(numerator) / whole(denominator)
    }
}

impl<N: Num + Clone + FromPrimitive> Share for N {}

/// Whether a don't bet's push on 12 counts as a bet made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BarredTwelve {
    LeftOut,
    Counted,
}

/// The expected loss on a working bet, as a share of what the player puts up for it.
pub fn house_edge<N: Share>(bet: Bet, rules: &HouseRules, twelve: BarredTwelve) -> N {
    // The fraction does not depend on the point, but the line odds exist only with one.
    let bet = match bet {
        Bet::PassOdds => Bet::ComeOdds(Point::Four),
        Bet::DontPassOdds => Bet::DontComeOdds(Point::Four),
        other => other,
    };
    let gain: N = Chain { rules, twelve, stake: None, known: HashMap::new() }
        .expected_gain(bet, Marks::default());
    let (numerator, denominator) = rules.commission_rate(bet, Commission::UpFront);
    let commission = N::ratio(numerator, denominator);
    (commission.clone() - gain) / (N::one() + commission)
}

/// What a stake loses on average, in cents, by the time that it is decided. Rounding counts only
/// where it is to the dollar. Odds on the line must be given as their bet in a number's box.
pub fn expected_loss(bet: Bet, stake: Money, rules: &HouseRules, twelve: BarredTwelve) -> f64 {
    let commission = rules.commission_on(bet, stake, Commission::UpFront);
    if !rules.whole_dollars || stake <= Money::ZERO {
        return house_edge::<f64>(bet, rules, twelve) * (stake + commission).cents() as f64;
    }
    let mut chain = Chain { rules, twelve, stake: Some(stake), known: HashMap::new() };
    let gain: f64 = chain.expected_gain(bet, Marks::default());
    commission.cents() as f64 - gain * stake.cents() as f64
}

struct Chain<'a, N> {
    rules: &'a HouseRules,
    twelve: BarredTwelve,
    /// The stake whose rounded payouts count; none for payouts that are not rounded.
    stake: Option<Money>,
    known: HashMap<(Bet, Marks), N>,
}

/// A value of the form `fixed + again × (the bet's value on a come-out roll)`.
#[derive(Clone)]
struct Linear<N> {
    fixed: N,
    again: N,
}

impl<N: Share> Chain<'_, N> {
    /// The expected gain for each unit staked, from a come-out roll.
    fn expected_gain(&mut self, bet: Bet, marks: Marks) -> N {
        if let Some(known) = self.known.get(&(bet, marks)) {
            return known.clone();
        }
        let Linear { fixed, again } = self.after_next_roll(bet, marks, None);
        let gain = fixed / (N::one() - again);
        self.known.insert((bet, marks), gain.clone());
        gain
    }

    /// What a win pays for each unit staked.
    fn winnings(&self, bet: Bet, payout: Payout) -> N {
        if let Some(stake) = self.stake {
            let cents = |amount: Money| N::from_i64(amount.cents()).unwrap_or_else(N::zero);
            return cents(self.rules.winnings(bet, stake, payout)) / cents(stake);
        }
        let (numerator, denominator) = self.rules.commission_rate(bet, Commission::OnWin);
        N::ratio(payout.0, payout.1) - N::ratio(numerator, denominator)
    }

    /// The mean over the rolls that change something; the others only delay.
    fn after_next_roll(&mut self, bet: Bet, marks: Marks, puck: Option<Point>) -> Linear<N> {
        let follows_puck = matches!(bet, Bet::Pass | Bet::DontPass | Bet::Fire);
        let mut cases: Vec<((Verdict, Option<Point>), u32)> = Vec::new();
        for roll in Roll::all() {
            let case = (
                decide(bet, marks, puck, roll, self.rules),
                if follows_puck { next_puck(puck, roll, self.rules) } else { None },
            );
            match cases.iter_mut().find(|(known, _)| *known == case) {
                Some((_, ways)) => *ways += 1,
                None => cases.push((case, 1)),
            }
        }
        cases.retain(|&(case, _)| {
            case != (Verdict::Wait, puck)
                && (case.0 != Verdict::Barred || self.twelve == BarredTwelve::Counted)
        });
        let all_ways = cases.iter().map(|(_, ways)| ways).sum();

        let mut mean = Linear { fixed: N::zero(), again: N::zero() };
        for (case, ways) in cases {
            let settled = |fixed| Linear { fixed, again: N::zero() };
            let value = match case {
                (Verdict::Wait, None) => Linear { fixed: N::zero(), again: N::one() },
                (Verdict::Wait, point) => self.after_next_roll(bet, marks, point),
                (Verdict::Mark(marks), _) => settled(self.expected_gain(bet, marks)),
                (Verdict::Travel(spot), _) => settled(self.expected_gain(spot, marks)),
                (Verdict::Win(payout), _) => settled(self.winnings(bet, payout)),
                (Verdict::Lose, _) => settled(N::zero() - N::one()),
                (Verdict::Push | Verdict::Barred, _) => settled(N::zero()),
            };
            let chance = N::ratio(ways, all_ways);
            mean.fixed = mean.fixed + chance.clone() * value.fixed;
            mean.again = mean.again + chance * value.again;
        }
        mean
    }
}
