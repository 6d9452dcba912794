//! A strategy in a seat, which says why it makes each bet.

use super::bettor::Bettor;
use super::session::leave;
use super::system::System;
use super::turn::{Recap, take_turn};
use super::{Strategy, Why};
use crate::rules::craps::{Order, Point, Table};
use crate::rules::dice::Roll;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Explained {
    pub order: Order,
    pub why: String,
}

#[derive(Debug, Clone)]
pub struct Player {
    system: System,
    bettor: Bettor,
    /// A stop is final, whatever the bets that were under way then win or lose.
    has_stopped: bool,
}

impl Player {
    /// Stops and profits are measured from the table as it is now.
    pub fn new(strategy: &Strategy, table: &Table) -> Self {
        let system = strategy.system_at(table.rules());
        Self { bettor: Bettor::new(&system, table), system, has_stopped: false }
    }

    /// The orders before the next roll, which the table accepts in this order. Once it is finished,
    /// they only take down the bets that are not under way.
    pub fn turn(&self, table: &Table) -> Vec<Explained> {
        let mut orders = Vec::new();
        let report = |order, why: Why<'_>| orders.push(Explained { order, why: why.to_string() });
        let mut trial = table.clone();
        if self.is_finished(table) {
            leave(&mut trial, report);
        } else {
            take_turn(&self.system, &self.bettor, &mut trial, Recap::default(), report);
        }
        orders
    }

    pub fn learn(&mut self, table: &Table, roll: Roll, puck_before: Option<Point>) {
        self.bettor.learn(&self.system, table, roll, puck_before);
        self.has_stopped |= self.is_finished(table);
    }

    /// Whether it has reached a stop, or cannot bet.
    pub fn is_finished(&self, table: &Table) -> bool {
        self.has_stopped || self.bettor.end(&self.system, table).is_some()
    }
}
