//! One seat at the table: its money, its history, and what it has done since the last roll.

use super::Ledger;
use crate::games::craps::systems::{self as ai, Explained, Strategy};
use crate::rules::craps::{Account, Dealer, Order, Refusal, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::session::Seat;

#[derive(Debug, Clone)]
pub(super) struct Player {
    pub seat: Seat<Strategy>,
    pub account: Account,
    pub ledger: Ledger,
    pub has_left: bool,
    /// The account before each group of orders since the last roll, with those orders.
    undoable: Vec<(Account, Vec<Order>)>,
    system: Option<ai::Player>,
    /// What the strategy has decided for the coming roll, once it has been asked.
    pub decided: Option<Vec<Explained>>,
}

impl Player {
    pub fn new(seat: Seat<Strategy>, brought: Money, dealer: &Dealer) -> Self {
        let account = Account::new(brought);
        let table = Table::seen_by(account.clone(), *dealer);
        Self {
            system: seat.style().map(|strategy| ai::Player::new(strategy, &table)),
            seat,
            account,
            ledger: Ledger::new(brought),
            has_left: false,
            undoable: Vec::new(),
            decided: None,
        }
    }

    /// Hands the rack and the bets to somebody else.
    pub fn hand_over(&mut self, seat: Seat<Strategy>, dealer: &Dealer) {
        self.system = seat.style().map(|strategy| ai::Player::new(strategy, &self.table(dealer)));
        self.seat = seat;
        self.decided = None;
    }

    pub fn table(&self, dealer: &Dealer) -> Table {
        Table::seen_by(self.account.clone(), *dealer)
    }

    pub fn is_out(&self, dealer: &Dealer) -> bool {
        let has_no_bets = || self.account.bets().next().is_none();
        let is_done = || match &self.system {
            Some(system) => has_no_bets() && system.is_finished(&self.table(dealer)),
            None => self.account.is_broke(dealer),
        };
        self.has_left || self.ledger.has_seen_a_roll() && is_done()
    }

    /// Asks the strategy for its orders, once before each roll. A person has none.
    pub fn consult(&mut self, dealer: &Dealer) -> Vec<Order> {
        let (Some(system), None) = (&self.system, &self.decided) else { return Vec::new() };
        let decided = system.turn(&self.table(dealer));
        self.decided.insert(decided).iter().map(|each| each.order).collect()
    }

    /// Carries out all the orders or none.
    pub fn order(&mut self, orders: &[Order], dealer: &Dealer) -> Result<(), Refusal> {
        let mut account = self.account.clone();
        orders.iter().try_for_each(|&order| account.order(dealer, order))?;
        self.undoable.push((std::mem::replace(&mut self.account, account), orders.to_vec()));
        self.ledger.note_orders(orders);
        Ok(())
    }

    /// An undo takes back bets, and never the money.
    pub fn buy_in(&mut self, amount: Money) {
        let earlier = self.undoable.iter_mut().map(|(account, _)| account);
        earlier.chain([&mut self.account]).for_each(|account| account.buy_in(amount));
        self.ledger.note_buy_in(amount);
    }

    pub fn last_orders(&self) -> &[Order] {
        self.undoable.last().map_or(&[], |(_, orders)| orders)
    }

    /// False if nothing has been ordered since the last roll.
    pub fn undo(&mut self) -> bool {
        let Some((account, orders)) = self.undoable.pop() else { return false };
        self.account = account;
        self.ledger.forget_orders(orders.len());
        true
    }

    /// Settles a roll. `after` is the dealer once the puck has moved.
    pub fn settle(&mut self, roll: Roll, before: &Dealer, after: &Dealer) {
        self.account.settle(before, roll);
        self.ledger.note_roll(roll, &self.account, before);
        if let Some(system) = &mut self.system {
            system.learn(&Table::seen_by(self.account.clone(), *after), roll, before.point());
        }
        self.undoable.clear();
        self.decided = None;
    }

    /// Contract bets are given up.
    pub fn leave(&mut self, dealer: &Dealer) {
        let left = self.account.cashed_out(dealer);
        self.ledger.note_given_up(left.on_table());
        self.account = Account::new(left.bankroll());
        self.undoable.clear();
        self.has_left = true;
    }
}
