//! A strategy in a seat, which says why it makes each bet.

use super::Strategy;
use super::bettor::Bettor;
use crate::rules::craps::{Number, Order, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explained {
    pub order: Order,
    pub why: String,
}

#[derive(Debug, Clone)]
pub struct Player {
    strategy: Strategy,
    /// The table after each roll so far.
    seen: Vec<Table>,
}

impl Player {
    pub const fn new(strategy: Strategy, _table: &Table) -> Self {
        Self { strategy, seen: Vec::new() }
    }

    /// The orders before the next roll.
    pub fn turn(&mut self, table: &Table) -> Vec<Explained> {
        let mut bettor = Bettor::new(&self.strategy);
        self.seen.iter().for_each(|table| bettor.learn(table));
        let mut after = table.clone();
        bettor.bet(&mut after);
        let changes = after.bets().map(|(bet, stake)| (bet, stake - table.stake(bet)));
        let order = |(bet, more): (_, Money)| match more.cents() {
            0 => None,
            1.. => Some(Order::Bet(bet, more)),
            _ => Some(Order::Reduce(bet, -more)),
        };
        let why = || self.strategy.description.clone();
        changes.filter_map(order).map(|order| Explained { order, why: why() }).collect()
    }

    pub fn learn(&mut self, table: &Table, _roll: Roll, _puck_before: Option<Number>) {
        self.seen.push(table.clone());
    }

    pub fn is_finished(&self, table: &Table) -> bool {
        Bettor::new(&self.strategy).is_broke(table)
    }
}
