//! What the casino table says about bets.

use std::collections::HashMap;

use crate::rules::craps::edge::{BarredTwelve, house_edge};
use crate::rules::craps::{Bet, HouseRules, Order, Table, words};
use crate::rules::money::Money;
use crate::text::joined;

/// An order that has just been carried out.
pub fn told(table: &Table, order: Order) -> String {
    match order {
        Order::Bet(bet, _) | Order::Reduce(bet, _) => {
            let stake = table.stake(bet);
            match table.cost(bet, stake) - stake {
                Money::ZERO => format!("{}: {stake}.", words::title(bet)),
                commission => {
                    format!("{}: {stake}, and {commission} commission.", words::title(bet))
                }
            }
        }
        Order::Uncall(bet) => format!("{} follows the house rule again.", words::title(bet)),
        Order::Take(bet) => format!("{} taken down.", words::title(bet)),
        Order::Call { bet, working } => {
            format!("{} is {}.", words::title(bet), if working { "on" } else { "off" })
        }
    }
}

/// The house edge of every bet at one table, worked out once.
pub struct Edges(HashMap<Bet, f64>);

impl Edges {
    pub fn under(rules: &HouseRules) -> Self {
        let edge = |bet: Bet| (bet, house_edge(bet.as_made(), rules, BarredTwelve::LeftOut));
        Self(rules.bets().map(edge).collect())
    }

    fn told(&self, bet: Bet) -> String {
        match self.0.get(&bet).filter(|edge| edge.abs() > 1e-9) {
            Some(edge) => format!("House edge {:.2}%", 100.0 * edge),
            None => "No house edge".to_owned(),
        }
    }
}

/// The spot under the cursor in plain words.
pub fn about_spot(table: &Table, edges: &Edges, spot: Option<Bet>) -> String {
    const HOPS: &str = "Hop bets name both dice of the next roll. \
                        This spot turns between them and the other bets.";
    let bet = match spot {
        Some(Bet::Put(point)) if table.stake(Bet::ComeOn(point)) > Money::ZERO => {
            Bet::ComeOn(point)
        }
        Some(bet) => bet,
        None => return HOPS.to_owned(),
    };
    let marks = table.marks(bet);
    let so_far = if marks.is_empty() {
        String::new()
    } else {
        format!(" So far: {}.", joined((2..=12).filter(|&total| marks.contains(total)), " "))
    };
    let off = if table.is_off(bet) { " It is off: it cannot win or lose now." } else { "" };
    let wins = words::wins(bet, table.puck(), table.rules());
    let pays = words::pays(bet, table.puck(), table.rules());
    format!("{}: {wins}. Pays {pays}. {}.{so_far}{off}", words::title(bet), edges.told(bet))
}
