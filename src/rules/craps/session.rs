//! A visit to the table: everything that the player did, and the figures that follow from it.

use std::collections::HashMap;

use super::edge::{BarredTwelve, house_edge};
use super::{Bet, HouseRules, Outcome, Point, Refusal, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Bet(Bet, Money),
    Take(Bet),
    Reduce(Bet, Money),
    Call { bet: Bet, working: bool },
    Roll(Roll),
}

impl Step {
    pub fn apply(self, table: &mut Table) -> Result<(), Refusal> {
        match self {
            Self::Bet(bet, amount) => table.bet(bet, amount),
            Self::Take(bet) => table.take(bet),
            Self::Reduce(bet, amount) => table.reduce(bet, amount),
            Self::Call { bet, working } => table.set_working(bet, working),
            Self::Roll(roll) => {
                table.roll(roll);
                Ok(())
            }
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub roll: Roll,
    /// The point before the roll.
    pub puck: Option<Point>,
    /// The bankroll and the stakes after it.
    pub worth: Money,
}

#[derive(Debug, Clone)]
pub struct Session {
    brought: Money,
    table: Table,
    steps: Vec<Step>,
    throws: Vec<Throw>,
    /// The bets of the last roll that decided or moved any, for making them again.
    last_stakes: Vec<(Bet, Money)>,
    /// What was put up for the bets that have been decided.
    handle: HashMap<Bet, Money>,
}

impl Session {
    pub fn new(rules: HouseRules, brought: Money) -> Self {
        let table = Table::new(rules, brought);
        Self {
            brought,
            table,
            steps: Vec::new(),
            throws: Vec::new(),
            last_stakes: Vec::new(),
            handle: HashMap::new(),
        }
    }

    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        let puck = self.table.point();
        step.apply(&mut self.table)?;
        self.steps.push(step);
        if let Step::Roll(roll) = step {
            self.throws.push(Throw { roll, puck, worth: self.table.worth() });
            self.note_settlements();
        }
        Ok(())
    }

    fn note_settlements(&mut self) {
        let settlements = self.table.settlements();
        let repeatable = settlements.iter().filter(|settled| settled.bet == settled.bet.as_made());
        let stakes: Vec<_> = repeatable.map(|settled| (settled.bet, settled.stake)).collect();
        if !stakes.is_empty() {
            self.last_stakes = stakes;
        }
        for settled in settlements {
            if matches!(
                (settled.outcome, settled.bet),
                (Outcome::Won(_) | Outcome::Lost, _) | (_, Bet::World)
            ) {
                *self.handle.entry(settled.bet.as_made()).or_default() +=
                    self.table.cost(settled.bet, settled.stake);
            }
        }
    }

    pub const fn brought(&self) -> Money {
        self.brought
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    pub fn last_stakes(&self) -> &[(Bet, Money)] {
        &self.last_stakes
    }

    pub fn net(&self) -> Money {
        self.table.worth() - self.brought
    }

    pub fn best_worth(&self) -> Money {
        self.throws.iter().map(|throw| throw.worth).fold(self.brought, Money::max)
    }

    /// The most rolls by one shooter, the seven-out included.
    pub fn longest_hand(&self) -> usize {
        let hands =
            self.throws.split_inclusive(|throw| throw.puck.is_some() && throw.roll.total() == 7);
        hands.map(<[Throw]>::len).max().unwrap_or(0)
    }

    pub fn wagered(&self) -> Money {
        self.handle.values().copied().sum()
    }

    /// What the decided bets lose on average: each one's cost times its house edge.
    pub fn expected_net(&self) -> Money {
        let loss = |(&bet, cost): (&Bet, &Money)| {
            let edge: f64 = house_edge(bet, self.table.rules(), BarredTwelve::LeftOut);
            Money::from_cents((edge * cost.cents() as f64).round() as i64)
        };
        -self.handle.iter().map(loss).sum::<Money>()
    }
}
