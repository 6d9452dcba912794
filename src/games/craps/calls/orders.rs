//! The orders that a call means at a table.

use super::reply::Reason;
use super::{Call, CallError, Reply, Sentence, Subject};
use crate::rules::craps::{Bet, Order, Refusal, Table, units};
use crate::rules::money::Money;
use crate::support::order::Order as _;

/// What the dealer knows when a call comes.
pub struct Situation<'a> {
    pub table: &'a Table,
    /// The player's latest orders since the roll, which "it" may mean.
    pub last_orders: &'a [Order],
}

impl Situation<'_> {
    /// Each call finds the table as those before it have left it.
    pub fn answer(&self, Sentence(calls): &Sentence) -> Result<Reply, CallError> {
        let (mut whole, mut table, mut last) = (Reply::default(), self.table.clone(), None);
        for call in calls {
            let last_orders = last.map_or(self.last_orders, |start| &whole.orders[start..]);
            let reply =
                Situation { table: &table, last_orders }.reply(call).map_err(|why| match why {
                    CallError::Refused(Refusal::CannotAfford { needed, available }) => {
                        let (had, spent) =
                            (self.table.bankroll(), self.table.bankroll() - available);
                        Refusal::CannotAfford { needed: needed + spent, available: had }.into()
                    }
                    _ => why,
                })?;
            table = table.after(&reply.orders)?;
            last = Some(whole.orders.len());
            whole.orders.extend(reply.orders);
            whole.remarks.extend(reply.remarks);
        }
        Ok(whole)
    }

    /// Orders that the table takes, every one of them.
    pub fn reply(&self, call: &Call) -> Result<Reply, CallError> {
        let reply = match call {
            Call::Bet(subject, amount) => self.bet(subject, *amount),
            Call::Make(subject, amount) => self.make(subject, *amount),
            Call::Press(subject, press) => self.press(subject, *press),
            Call::Regress(subject, regress) => self.regress(subject, *regress),
            Call::RegressToGroup(group, amount) => self.regress_to_group(*group, *amount),
            Call::SameBet => self.same_bet(),
            Call::Move(subject, totals) => self.move_bets(subject, totals),
            Call::Off(subject) => self.call(subject, Some(false)),
            Call::OffOnce(subject) => self.off_once(subject),
            Call::On(subject) => self.call(subject, None),
            Call::Working(subject) => self.call(subject, Some(true)),
            Call::Down(subject) => self.down(subject),
            Call::Odds(multiple) => self.odds(*multiple),
        }?;
        let after = self.table_after(&reply.orders)?;
        let is_ordered = |bet| reply.orders.iter().any(|order| order.bet() == bet);
        let taken_along =
            self.bets_up(|bet| after.stake(bet) < self.table.stake(bet) && !is_ordered(bet));
        Ok(reply.noting(Reason::WithFlatBet, taken_along))
    }

    fn table_after(&self, orders: &[Order]) -> Result<Table, Refusal> {
        match self.table.after(orders) {
            // The dealer names the price of the whole call, not of the bet that the money fails at.
            Err(Refusal::CannotAfford { .. }) if orders.len() > 1 => {
                let cost = |order: &Order| match *order {
                    Order::Bet(bet, amount) => self.table.cost(bet, amount),
                    Order::Reduce(bet, amount) => -self.table.cost(bet, amount),
                    Order::Take(bet) => -self.table.cost(bet, self.table.stake(bet)),
                    _ => Money::ZERO,
                };
                let needed = orders.iter().map(cost).sum();
                Err(Refusal::CannotAfford { needed, available: self.table.bankroll() })
            }
            outcome => outcome,
        }
    }

    pub(super) fn proper(&self, bet: Bet, least: Money) -> Money {
        let rules = self.table.rules();
        units::proper(bet, least, self.table.point(), rules).rounded_up_to(rules.step_of(bet))
    }

    /// Unless they are named, the line and come bets stay, with their odds.
    fn down(&self, subject: &Subject) -> Result<Reply, CallError> {
        let is_loose = |bet: Bet| {
            !bet.is_odds() && bet.odds().is_none() && !matches!(bet, Bet::Come | Bet::DontCome)
        };
        let bets = self.chosen(subject, |bet| *subject == Subject::Everything || is_loose(bet))?;
        self.check_up(&bets)?;
        let stuck = self.table.cashed_out();
        let (contracts, mut free): (Vec<Bet>, Vec<Bet>) =
            bets.into_iter().partition(|&bet| stuck.stake(bet) > Money::ZERO);
        if let Some(&contract) = contracts.first()
            && (free.is_empty() || subject.names_each_bet())
        {
            return Err(Refusal::Contract(contract).into());
        }
        // Odds first, since taking their flat bet down would take them along.
        free.order_by_key(|bet| !bet.is_odds());
        let if_none = if self.table.bets().next().is_none() {
            "there is nothing on the table"
        } else if *subject != Subject::Usual {
            "there is no such bet on the table"
        } else if stuck.on_table() == self.table.on_table() {
            "your bets are in play now, and cannot come down until they win or lose"
        } else {
            "there is no such bet up; say \"all down\" for the line bets and odds too"
        };
        let orders = free.into_iter().map(Order::Take).collect();
        Ok(Reply::of(orders, if_none)?.noting(Reason::Contract, contracts))
    }
}
