//! A call that takes bets from their numbers to others.

use super::subjects::is_on_a_number;
use super::{CallError, Reply, Situation, Subject};
use crate::rules::craps::{Bet, BoxBet, Hardway, Order, Point, units};
use crate::rules::money::Money;

/// The bet of the same kind on another total.
fn moved(bet: Bet, total: u8) -> Option<Bet> {
    match (bet, bet.in_box()) {
        (Bet::Hard(_), _) => {
            Hardway::ALL.into_iter().find(|way| way.total() == total).map(Bet::Hard)
        }
        (_, Some(kind @ (BoxBet::Place | BoxBet::Buy | BoxBet::Lay))) => {
            Some(Bet::on(kind, Point::new(total)?))
        }
        _ => None,
    }
}

impl Situation<'_> {
    pub(super) fn move_bets(&self, subject: &Subject, totals: &[u8]) -> Result<Reply, CallError> {
        let bets = self.chosen(subject, is_on_a_number)?;
        self.check_up(&bets)?;
        if bets.len() != totals.len() {
            return Err(CallError::Nothing("name one number for each bet that moves"));
        }
        // They all come down first, since one may go where another was.
        let mut orders: Vec<Order> = bets.iter().copied().map(Order::Take).collect();
        for (&from, &total) in bets.iter().zip(totals) {
            let to = moved(from, total).filter(|&to| to != from);
            let to = to.ok_or(CallError::CannotMove { bet: from, total })?;
            orders.push(Order::Bet(to, self.stake_moved(from, to)));
            orders
                .extend(self.table.called_on(from).map(|working| Order::Call { bet: to, working }));
            orders.extend(self.table.is_off_once(from).then_some(Order::OffOnce(to)));
        }
        Ok(orders.into())
    }

    /// A place bet keeps its units, so $10 on the 5 becomes $12 on the 6.
    fn stake_moved(&self, from: Bet, to: Bet) -> Money {
        let stake = self.table.stake(from);
        let [old, new] = [from, to].map(|bet| units::unit(bet, None, self.table.rules()));
        let is_in_units =
            from.in_box() == Some(BoxBet::Place) && stake.rounded_down_to(old) == stake;
        if is_in_units {
            self.proper(to, stake.scaled(new.cents() as u32, old.cents() as u32))
        } else {
            stake
        }
    }
}
