//! Strategies played by a seated [`Player`] on set dice.

mod built_in;
mod format;
mod spoken;

use itertools::join;

use super::{Explained, Player, Strategy};
use crate::games::craps::script::Command;
use crate::rules::craps::{Bet, HouseRules, Step, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

fn built_in(name: &str) -> Strategy {
    Strategy::built_in().into_iter().find(|strategy| strategy.name == name).unwrap()
}

/// `; ` stands for a new line.
fn written(source: &str) -> Strategy {
    Strategy::parse("mine", &source.replace("; ", "\n")).unwrap()
}

/// A player who has always just had their turn.
#[derive(Clone)]
struct Seat {
    player: Player,
    table: Table,
    orders: Vec<Explained>,
}

impl Seat {
    fn new(strategy: &Strategy) -> Self {
        Self::at(strategy, HouseRules::default(), 1000)
    }

    fn at(strategy: &Strategy, rules: HouseRules, dollars: i64) -> Self {
        let table = Table::new(rules, Money::from_dollars(dollars));
        let mut seat = Self { player: Player::new(strategy, &table), table, orders: Vec::new() };
        seat.take_turn();
        seat
    }

    fn take_turn(&mut self) {
        self.orders = self.player.turn(&self.table);
        for explained in &self.orders {
            self.table.order(explained.order).unwrap();
        }
    }

    fn roll(&mut self, roll: Roll) {
        let puck = self.table.point();
        self.table.roll(roll);
        self.player.learn(&self.table, roll, puck);
        self.take_turn();
    }

    fn after(&mut self, totals: &[u8]) -> &mut Self {
        for &total in totals {
            self.roll(Roll::all().find(|roll| roll.total() == total).unwrap());
        }
        self
    }

    /// `pass 10, place-6 12`.
    fn bets(&self) -> String {
        let bets = Bet::every().filter(|&bet| self.table.stake(bet) > Money::ZERO);
        join(bets.map(|bet| format!("{bet} {}", self.table.stake(bet).plain())), ", ")
    }

    /// The reason for one of the last turn's orders, which is given as a script has it.
    #[track_caller]
    fn why(&self, order: &str) -> &str {
        let Ok(Command::Step(Step::Order(order))) = order.parse() else { panic!("{order}") };
        let found = self.orders.iter().find(|explained| explained.order == order);
        &found.unwrap_or_else(|| panic!("not in {:?}", self.orders)).why
    }

    /// The pass line's stake in dollars after each win (`W`) or loss.
    fn stakes(&mut self, results: &str) -> Vec<i64> {
        let next = |result| {
            let total = if result == 'W' { 7 } else { 2 };
            self.after(&[total]).table.stake(Bet::Pass).cents() / 100
        };
        results.chars().map(next).collect()
    }
}
