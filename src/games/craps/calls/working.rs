//! Calls that turn bets off and on.

use super::reply::Reason;
use super::{CallError, Reply, Situation, Subject};
use crate::rules::craps::{Bet, Order, Refusal};

impl Situation<'_> {
    pub fn has_off_call(&self) -> bool {
        let is_called_off =
            |bet| self.table.called_on(bet) == Some(false) || self.table.is_off_once(bet);
        self.table.bets().any(|(bet, _)| is_called_off(bet))
    }

    /// Turns one bet on or off. A call that only restores the house rule is withdrawn instead.
    pub fn toggle(&self, bet: Bet) -> Order {
        let by_house =
            self.table.point().is_some() || self.table.rules().works_on_come_out(bet) == Some(true);
        match self.table.called_on(bet) {
            Some(false) => Order::Uncall(bet),
            None if self.table.is_off_once(bet) => Order::Uncall(bet),
            Some(true) if self.table.is_off_once(bet) => Order::Call { bet, working: true },
            Some(true) if !by_house => Order::Uncall(bet),
            _ => Order::Call { bet, working: !self.table.is_working(bet) },
        }
    }

    pub(super) fn off_once(&self, subject: &Subject) -> Result<Reply, CallError> {
        let mut reply = self.call(subject, Some(false))?;
        for order in &mut reply.orders {
            *order = Order::OffOnce(order.bet());
        }
        Ok(reply)
    }

    /// Calls bets working or off, or with neither returns them to the house's rule.
    pub(super) fn call(
        &self,
        subject: &Subject,
        working: Option<bool>,
    ) -> Result<Reply, CallError> {
        let can_be_off = |bet| self.table.rules().works_on_come_out(bet).is_some();
        let bets =
            self.chosen(subject, |bet| *subject == Subject::Everything || can_be_off(bet))?;
        self.check_up(&bets)?;
        let (bets, fixed): (Vec<Bet>, Vec<Bet>) =
            bets.into_iter().partition(|&bet| can_be_off(bet));
        if let Some(&bet) = fixed.first()
            && (bets.is_empty() || subject.names_each_bet())
        {
            return Err(Refusal::AlwaysWorks(bet).into());
        }
        let if_none = match working {
            _ if bets.is_empty() && *subject != Subject::Usual => {
                "there is no such bet on the table"
            }
            _ if bets.is_empty() => {
                "only place, buy, lay, hardway and come-odds bets can be called on or off, and none is up"
            }
            Some(false) => "that is off already",
            Some(true) => "that is working already",
            None if bets.iter().any(|&bet| self.table.is_off(bet)) => {
                "the house has that off until there is a point; say \"working\" to turn it on"
            }
            None => "that is on already",
        };
        let order =
            |bet| working.map_or(Order::Uncall(bet), |working| Order::Call { bet, working });
        let changed = bets
            .into_iter()
            .filter(|&bet| self.table.called_on(bet) != working || self.table.is_off_once(bet));
        let reply = Reply::of(changed.map(order).collect(), if_none)?;
        Ok(if working == Some(false) { reply.noting(Reason::AlwaysWorks, fixed) } else { reply })
    }
}
