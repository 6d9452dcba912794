//! How one amount is shared among several bets.

use itertools::Itertools;

use super::stakes::{Stakes, UNIT, least_units};
use super::{Amount, CallError, Group, Situation, Subject};
use crate::rules::craps::{Bet, BoxBet, Point, Refusal, units};
use crate::rules::money::Money;
use crate::support::text::listed;

impl Subject {
    /// How many parts of an amount one of its bets takes.
    pub(super) fn parts_of(&self, bet: Bet) -> u32 {
        let Self::Split(parts) = self else { return 1 };
        parts.iter().find(|&&(own, _)| own == bet).map_or(1, |&(_, parts)| parts)
    }
}

impl Situation<'_> {
    /// What an amount means for each of a subject's bets.
    pub(super) fn shares(
        &self,
        subject: &Subject,
        bets: Vec<Bet>,
        amount: Amount,
    ) -> Result<Stakes, CallError> {
        match (subject, amount) {
            (&Subject::Group(group), Amount::Plain(total)) => self.split(group, total),
            (Subject::Hardways | Subject::Split(_), Amount::Plain(total))
            | (_, Amount::Total(total)) => self.divide(subject, &bets, total),
            _ => {
                let stake = |bet| (bet, amount.money().scaled(subject.parts_of(bet), 1));
                Ok(bets.into_iter().map(stake).collect())
            }
        }
    }

    /// In equal parts, unless the bets are placed in different units, as the 5 and the 6 are.
    fn divide(&self, subject: &Subject, bets: &[Bet], total: Money) -> Result<Stakes, CallError> {
        let rules = self.table.rules();
        let unit = |&bet: &Bet| units::unit(bet, None, rules);
        let is_placed = bets.iter().all(|bet| bet.in_box() == Some(BoxBet::Place));
        let is_in_units = is_placed && !bets.iter().map(unit).all_equal();
        let least = |bet: &Bet| {
            if is_in_units {
                unit(bet)
            } else {
                rules.smallest_chip().scaled(subject.parts_of(*bet), 1)
            }
        };
        let step: Money = bets.iter().map(least).sum();
        if total.rounded_down_to(step) != total {
            let step = if is_placed {
                bets.iter().map(unit).sum()
            } else if rules.whole_dollars {
                step
            } else {
                step.scaled(100, 1)
            };
            let below = total.rounded_down_to(step).max(step);
            return Err(CallError::Uneven {
                amount: total,
                nearest: format!("{below} or {}", below + step),
            });
        }
        let times = total.cents() / step.cents();
        Ok(bets.iter().map(|bet| (*bet, Money::from_cents(least(bet).cents() * times))).collect())
    }

    /// Shares an amount among a group. As at a real table, it may leave out the point.
    fn split(&self, group: Group, amount: Money) -> Result<Stakes, CallError> {
        let unit =
            |number: Point| units::unit(Bet::on(BoxBet::Place, number), None, self.table.rules());
        let one_unit_each =
            |numbers: &[Point]| numbers.iter().map(|&number| unit(number)).sum::<Money>();
        let all = group.numbers();
        let mut but_the_point = all.clone();
        but_the_point.retain(|&number| Some(number) != self.table.point());
        for numbers in [&all, &but_the_point] {
            let step = one_unit_each(numbers).cents();
            if amount.cents() % step == 0 {
                let stake =
                    |number| Money::from_cents(unit(number).cents() * (amount.cents() / step));
                return Ok(numbers
                    .iter()
                    .map(|&number| (self.on_number(number), stake(number)))
                    .collect());
            }
        }
        let step = one_unit_each(&all);
        let least = step.scaled(least_units(self.table.rules()), 1);
        let maximum = self.table.rules().maximum;
        if amount > maximum.scaled(all.len() as u32, 1) {
            return Err(Refusal::AboveMaximum(maximum).into());
        }
        let largest_unit = all.iter().map(|&number| unit(number)).fold(UNIT, Money::max);
        let most = step.scaled((maximum.cents() / largest_unit.cents()) as u32, 1);
        if most < least + step {
            return Err(Refusal::AboveMaximum(maximum).into());
        }
        let below = amount.rounded_down_to(step).clamp(least, most - step);
        Err(CallError::Unsplittable { amount, group, nearest: listed([below, below + step]) })
    }
}
