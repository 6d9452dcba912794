//! Calls that turn bets off and on.

use super::orders::{Orders, Situation, or_else};
use super::{CallError, Subject};
use crate::rules::craps::{Bet, Order};

impl Situation<'_> {
    pub(super) fn called_off(&self) -> Vec<Bet> {
        self.bets_up(|bet| self.table.called_on(bet) == Some(false))
    }

    pub fn has_off_call(&self) -> bool {
        !self.called_off().is_empty()
    }

    pub(super) fn off(&self, bet: Bet) -> Option<Order> {
        (self.table.called_on(bet) != Some(false)).then_some(Order::Call { bet, working: false })
    }

    pub(super) fn on(&self, bet: Bet) -> Option<Order> {
        match self.table.called_on(bet) {
            Some(false) => Some(Order::Uncall(bet)),
            _ => self.table.is_off(bet).then_some(Order::Call { bet, working: true }),
        }
    }

    /// Turns one bet on or off. A call that only restores the house rule is withdrawn instead.
    pub fn toggle(&self, bet: Bet) -> Order {
        let by_house =
            self.table.puck().is_some() || self.table.rules().works_on_come_out(bet) == Some(true);
        match self.table.called_on(bet) {
            Some(false) => Order::Uncall(bet),
            Some(true) if !by_house => Order::Uncall(bet),
            _ => Order::Call { bet, working: !self.table.is_working(bet) },
        }
    }

    pub(super) fn call(
        &self,
        subject: &Subject,
        if_so: &'static str,
        order: impl Fn(Bet) -> Option<Order>,
    ) -> Orders {
        let can_be_off = |bet| self.table.rules().works_on_come_out(bet).is_some();
        let mut bets = self.named(subject, can_be_off)?;
        if !matches!(subject, Subject::Bets(bets) if bets.len() == 1) {
            bets.retain(|&bet| self.is_up(bet) && can_be_off(bet));
        }
        if bets.is_empty() {
            return Err(CallError::Nothing(
                "only place, buy, lay, hardway and come-odds bets can be called on or off, and none is up",
            ));
        }
        or_else(bets.into_iter().filter_map(order).collect(), if_so)
    }
}
