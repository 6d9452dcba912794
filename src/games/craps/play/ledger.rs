use std::collections::BTreeMap;

use crate::rules::craps::edge::{BarredTwelve, expected_loss};
use crate::rules::craps::{Account, Bet, Dealer, HouseRules, Order, Settlement, Step};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// Everything that one player did at the table, and the figures that follow from it.
#[derive(Debug, Clone)]
pub struct Ledger {
    opening: Money,
    /// With every later buy-in.
    brought: Money,
    steps: Vec<Step>,
    worths: Vec<Money>,
    nets: Vec<Money>,
    /// How often each bet has been decided at each stake, and what was put up for them all.
    decided: BTreeMap<(Bet, Money), u32>,
    handle: Money,
    given_up: Money,
}

impl Ledger {
    pub(super) fn new(brought: Money) -> Self {
        Self {
            opening: brought,
            brought,
            steps: Vec::new(),
            worths: vec![brought],
            nets: Vec::new(),
            decided: BTreeMap::new(),
            handle: Money::ZERO,
            given_up: Money::ZERO,
        }
    }

    pub(super) fn note_orders(&mut self, orders: &[Order]) {
        self.steps.extend(orders.iter().copied().map(Step::Order));
    }

    pub(super) fn forget_orders(&mut self, count: usize) {
        self.steps.truncate(self.steps.len().saturating_sub(count));
    }

    /// Notes a roll for which the account has just been settled.
    pub(super) fn note_roll(&mut self, roll: Roll, account: &Account, dealer: &Dealer) {
        self.steps.push(Step::Roll(roll));
        self.worths.push(account.worth() - (self.brought - self.opening));

        let settlements = account.settlements();
        self.nets.push(Settlement::total(settlements));
        for settled in settlements {
            if settled.is_decision() {
                let bet = settled.bet.as_made().boxed_if_odds(dealer.point());
                *self.decided.entry((bet, settled.stake)).or_default() += 1;
                self.handle += dealer.cost(settled.bet, settled.stake);
            }
        }
    }

    pub(super) fn note_buy_in(&mut self, amount: Money) {
        self.brought += amount;
    }

    pub(super) fn note_given_up(&mut self, stakes: Money) {
        self.given_up += stakes;
    }

    pub(super) const fn has_seen_a_roll(&self) -> bool {
        self.worths.len() > 1
    }

    pub const fn opening(&self) -> Money {
        self.opening
    }

    pub const fn brought(&self) -> Money {
        self.brought
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The bankroll and the stakes together, less any later buy-ins: at the start, and then after
    /// each roll.
    pub fn worths(&self) -> &[Money] {
        &self.worths
    }

    /// What each roll won or lost. Commission paid between rolls is not part of that.
    pub fn nets(&self) -> &[Money] {
        &self.nets
    }

    pub fn best_worth(&self) -> Money {
        self.worths.iter().copied().fold(self.opening, Money::max)
    }

    /// The contract bets that were left on the table at cash-out.
    pub const fn given_up(&self) -> Money {
        self.given_up
    }

    pub const fn wagered(&self) -> Money {
        self.handle
    }

    /// The result with average luck. A decided bet loses its cost times its house edge. A bet that
    /// was given up loses all of it, since the dice had no say in that.
    pub fn expected_net(&self, rules: &HouseRules) -> Money {
        let loss = |(&(bet, stake), &times): (&(Bet, Money), &u32)| {
            f64::from(times) * expected_loss(bet, stake, rules, BarredTwelve::LeftOut)
        };
        let to_the_edge = self.decided.iter().map(loss).sum::<f64>().round() as i64;
        -(Money::from_cents(to_the_edge) + self.given_up)
    }
}
