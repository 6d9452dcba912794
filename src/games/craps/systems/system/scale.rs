//! Raising a system's amounts to a table's minimum.

use std::fmt;

use super::{Odds, Spot, Step, System};
use crate::games::craps::calls::{Amount, Press};
use crate::rules::craps::{HouseRules, units};
use crate::rules::money::Money;

/// What was written as `unit` is bet as `minimum`.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    unit: Money,
    minimum: Money,
}

impl Scale {
    pub fn of(self, amount: Money) -> Money {
        // Both are at most `Money::LIMIT`, whose cents fit.
        amount.scaled(self.minimum.cents() as u32, self.unit.cents() as u32)
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "At this table each {} becomes {}.", self.unit, self.minimum)
    }
}

impl System {
    /// None if the system has no unit, or the table takes it as it is written.
    pub fn scale_for(&self, rules: &HouseRules) -> Option<Scale> {
        let unit = self.unit.filter(|&unit| unit < rules.minimum)?;
        let is_too_small =
            |spot: &Spot| spot.stakes.iter().any(|&stake| stake < rules.minimum_for(spot.bet));
        let mut spots = self.rules.iter().flat_map(|rule| &rule.spots);
        spots.any(is_too_small).then_some(Scale { unit, minimum: rules.minimum })
    }

    /// Multiplies every amount, and rounds each stake up to a proper one.
    pub fn scale(&mut self, scale: Scale, rules: &HouseRules) {
        self.is_scaled = true;
        let mut amounts = vec![&mut self.stop_win, &mut self.stop_loss, &mut self.budget];
        let exits = self.stages.iter_mut().flat_map(|stage| &mut stage.exits);
        let mut conditions: Vec<_> =
            exits.map(|(condition, _)| condition).chain(&mut self.restart).collect();
        for rule in &mut self.rules {
            for spot in &mut rule.spots {
                for stake in &mut spot.stakes {
                    *stake = units::proper(spot.bet, scale.of(*stake), None, rules);
                }
            }
            if let Some(Odds::Amount(amount)) = &mut rule.odds {
                *amount = scale.of(*amount).rounded_up_to(Money::DOLLAR);
            }
            for step in [&mut rule.progression.after_win, &mut rule.progression.after_loss] {
                if let Step::Press(Press::By(amount) | Press::To(amount)) = step {
                    *amount = Amount::Each(scale.of(amount.money()).rounded_up_to(Money::DOLLAR));
                }
            }
            amounts.push(&mut rule.progression.goal);
            let own = [&mut rule.when, &mut rule.only_while, &mut rule.working];
            conditions.extend(own.into_iter().flatten());
        }
        for amount in amounts.into_iter().flatten() {
            *amount = scale.of(*amount).rounded_up_to(Money::DOLLAR);
        }
        for condition in conditions {
            condition.scale(scale);
        }
    }
}
