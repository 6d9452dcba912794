//! What can keep a bet from ever being made.

use super::{Rule, Spot, System};
use crate::games::craps::systems::error::NeverBet;
use crate::games::craps::systems::{Simulation, StrategyError};
use crate::rules::craps::{Bet, HouseRules, Point, Refusal, Table, Variant};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

impl System {
    /// Leaves out the rules that rule themselves out, and says why.
    pub fn remove_idle_bets(&mut self) -> Vec<NeverBet> {
        let reasons = self.rules.iter().filter_map(|rule| rule.check_timing().err()).collect();
        self.rules.retain(|rule| rule.check_timing().is_ok());
        for (index, spot) in self.rules.iter_mut().flat_map(|rule| &mut rule.spots).enumerate() {
            spot.index = index;
        }
        reasons
    }
}

impl Rule {
    /// Fails if the rule can never bet, whatever the table and the bankroll.
    fn check_timing(&self) -> Result<(), NeverBet> {
        let bet = self.spots[0].bet;
        let is_standard = HouseRules::default().offers(bet);
        let variant = if is_standard { Variant::Standard } else { Variant::Crapless };
        let come_out = Table::new(HouseRules { variant, ..HouseRules::default() }, Money::ZERO);
        let point = with_a_point(come_out.clone());
        if self.most == Some(0) {
            Err(NeverBet::MostIsZero(bet))
        } else if self.may_bet_at(bet, &come_out) || self.may_bet_at(bet, &point) {
            Ok(())
        } else if self.may_be_due_at(&come_out) {
            Err(NeverBet::NeedsPoint(bet))
        } else if self.may_be_due_at(&point) {
            Err(NeverBet::NeedsComeOut(bet))
        } else {
            Err(NeverBet::NeverDue(bet))
        }
    }

    /// Fails if a table does not take the bets. Later stakes stop at its maximum.
    pub fn check_table(&self, rules: &HouseRules) -> Result<(), StrategyError> {
        for &Spot { bet, ref stakes, .. } in &self.spots {
            if !rules.offers(bet) {
                return Err(Refusal::NotOffered(bet).into());
            }
            let minimum = rules.minimum_for(bet);
            let maximum = rules.maximum;
            for (place, &amount) in stakes.iter().enumerate() {
                if amount < minimum {
                    return Err(StrategyError::BelowMinimum { bet, amount, minimum });
                } else if place == 0 && amount > maximum {
                    return Err(StrategyError::AboveMaximum { bet, amount, maximum });
                } else if rules.in_chips(amount) != amount {
                    return Err(StrategyError::HasCents(bet, amount));
                }
            }
        }
        Ok(())
    }

    /// Fails if a spot could not be the first bet in play in a session.
    pub fn check_opening(
        &self,
        spot: &Spot,
        simulation: &Simulation,
        budget: Option<Money>,
    ) -> Result<(), NeverBet> {
        let bet = spot.bet;
        let mut table = Table::new(simulation.rules, simulation.bankroll);
        let needs_point = !self.may_bet_at(bet, &table);
        if needs_point {
            table = with_a_point(table);
        }
        table.bet(bet, spot.first_stake()).map_err(|refusal| match refusal {
            Refusal::CannotAfford { needed, available } => {
                NeverBet::Unaffordable { bet, cost: needed, bankroll: available }
            }
            _ => NeverBet::Refused(bet, refusal),
        })?;
        let cost = table.cost(bet, spot.first_stake());
        if let Some(budget) = budget.filter(|&budget| budget < cost) {
            return Err(NeverBet::OverBudget { bet, cost, budget });
        }
        let waits = needs_point || table.is_off(bet) && self.working.is_none();
        if waits && simulation.rolls == 1 { Err(NeverBet::OneRoll(bet)) } else { Ok(()) }
    }

    fn may_be_due_at(&self, table: &Table) -> bool {
        let mut conditions = self.when.iter().chain(&self.only_while);
        conditions.all(|condition| condition.may_hold(table.point().is_some()))
    }

    fn may_bet_at(&self, bet: Bet, table: &Table) -> bool {
        self.may_be_due_at(table) && table.check_timing(bet).is_ok()
    }
}

/// An empty table, after a come-out roll that has set a point.
fn with_a_point(mut table: Table) -> Table {
    if let Some(roll) =
        Roll::all().find(|roll| Point::new(roll.total()).is_some_and(Point::is_standard))
    {
        table.roll(roll);
    }
    table
}
