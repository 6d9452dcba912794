//! Calls that say how much: new bets, groups of numbers, and regressions.

use super::orders::{Orders, Situation, is_on_a_number, or_else};
use super::{CallError, Group, Subject};
use crate::rules::craps::{Bet, BoxBet, Number, Order, Refusal, units};
use crate::rules::money::Money;
use crate::text::listed;

/// The $5 on the 5 and the $6 on the 6 are one unit each.
pub(super) const UNIT: Money = Money::from_dollars(5);

impl Situation<'_> {
    /// Shares an amount among a group. As at a real table, it may leave out the point.
    fn split(&self, group: Group, amount: Money) -> Result<Vec<(Bet, Money)>, CallError> {
        let unit =
            |number: Number| units::unit(Bet::on(BoxBet::Place, number), None, self.table.rules());
        let one_unit_each =
            |numbers: &[Number]| numbers.iter().map(|&number| unit(number)).sum::<Money>();
        let all = group.numbers();
        let mut but_the_point = all.clone();
        but_the_point.retain(|&number| Some(number) != self.table.puck());
        for numbers in [&all, &but_the_point] {
            let step = one_unit_each(numbers).cents();
            if amount > Money::ZERO && amount.cents() % step == 0 {
                let stake =
                    |number| Money::from_cents(unit(number).cents() * (amount.cents() / step));
                return Ok(numbers
                    .iter()
                    .map(|&number| (self.on_number(number), stake(number)))
                    .collect());
            }
        }
        let step = one_unit_each(&all);
        let least = step.scaled(self.least_units(), 1);
        let maximum = self.table.rules().maximum;
        if amount > maximum.scaled(all.len() as u32, 1) {
            return Err(Refusal::AboveMaximum(maximum).into());
        }
        let below = amount.rounded_down_to(step).max(least);
        Err(CallError::Unsplittable { amount, group, nearest: listed([below, below + step]) })
    }

    /// How many units make the table's minimum.
    fn least_units(&self) -> u32 {
        (self.table.rules().minimum.rounded_up_to(UNIT).cents() / UNIT.cents()).max(1) as u32
    }

    /// A bet at the table's minimum: `$15` on the 5 and `$18` on the 6.
    fn least_stake(&self, bet: Bet) -> Money {
        match bet.on_number() {
            Some((BoxBet::Place | BoxBet::Buy, _)) => {
                self.proper(bet, UNIT.scaled(self.least_units(), 1))
            }
            _ => self.proper(bet, Money::DOLLAR),
        }
    }

    fn stakes(
        &self,
        subject: &Subject,
        amount: Option<Money>,
    ) -> Result<Vec<(Bet, Money)>, CallError> {
        if let (&Subject::Group(group), Some(amount)) = (subject, amount) {
            return self.split(group, amount);
        }
        let bets = self.named(subject, is_on_a_number)?.into_iter();
        Ok(bets.map(|bet| (bet, amount.unwrap_or_else(|| self.least_stake(bet)))).collect())
    }

    pub(super) fn bet(&self, subject: &Subject, amount: Option<Money>) -> Orders {
        if matches!(subject, Subject::Odds | Subject::ComeOdds) {
            let on_dont_side = self.is_up(Bet::DontPass) && !self.is_up(Bet::Pass);
            let line_odds = if on_dont_side { Bet::DontPassOdds } else { Bet::PassOdds };
            return match (subject, amount) {
                (Subject::Odds, Some(amount)) => Ok(vec![Order::Bet(line_odds, amount)]),
                _ => Err(CallError::Nothing(
                    "say max odds, or drop chips on the come bet to add its odds",
                )),
            };
        }
        Ok(self
            .stakes(subject, amount)?
            .into_iter()
            .map(|(bet, stake)| Order::Bet(bet, stake))
            .collect())
    }

    pub(super) fn bring_to(&self, bet: Bet, wanted: Money) -> Option<Order> {
        let staked = self.table.stake(bet);
        match wanted.cmp(&staked) {
            std::cmp::Ordering::Greater => Some(Order::Bet(bet, wanted - staked)),
            std::cmp::Ordering::Less => Some(Order::Reduce(bet, staked - wanted)),
            std::cmp::Ordering::Equal => None,
        }
    }

    pub(super) fn regress(&self, subject: &Subject, amount: Option<Money>) -> Orders {
        let mut stakes = self.stakes(subject, amount)?;
        if amount.is_none() {
            stakes.retain(|&(bet, _)| self.is_up(bet));
        }
        if stakes.is_empty() {
            return Err(CallError::Nothing("there is no place or buy bet to regress"));
        }
        if *subject == Subject::Usual {
            // "Regress to 10" means $12 on the 6.
            for (bet, stake) in &mut stakes {
                *stake = self.proper(*bet, *stake);
            }
        }
        let orders = stakes.into_iter().filter_map(|(bet, stake)| self.bring_to(bet, stake));
        let mut orders: Vec<Order> =
            orders.filter(|order| amount.is_some() || matches!(order, Order::Reduce(..))).collect();
        if matches!(subject, Subject::Group(_)) && amount.is_some() {
            let kept = self.stakes(subject, amount)?;
            let others =
                self.bets_up(|bet| is_on_a_number(bet) && kept.iter().all(|(own, _)| *own != bet));
            orders.extend(others.into_iter().map(Order::Take));
        }
        // What comes down pays for what goes up.
        orders.sort_by_key(|order| matches!(order, Order::Bet(..)));
        or_else(
            orders,
            if amount.is_some() {
                "the bets are like that already"
            } else {
                "the bets are at the table's minimum already"
            },
        )
    }
}
