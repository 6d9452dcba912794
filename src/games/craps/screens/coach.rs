//! What the casino table says about bets.

use std::collections::HashMap;

use itertools::{Itertools, join};

use super::keys;
use crate::games::craps::play::advice;
use crate::games::craps::systems::Explained;
use crate::rules::craps::edge::{BarredTwelve, expected_loss, house_edge};
use crate::rules::craps::{Bet, BoxBet, HouseRules, Order, Table, words};
use crate::rules::money::Money;
use crate::support::order::Order as _;
use crate::support::text::listed;

/// Bets by their titles, where `Place 6 and 8` says the kind of a box bet only once.
fn titles(bets: &[Bet]) -> String {
    let is_one_kind = bets.iter().map(|bet| bet.in_box()).all_equal();
    let title = |(index, &bet): (usize, &Bet)| match bet.on_number() {
        Some((_, number)) if is_one_kind && index > 0 => number.to_string(),
        _ => words::title(bet),
    };
    listed(bets.iter().enumerate().map(title))
}

/// What now lies on the bets that were raised or lowered, with like stakes told together.
fn stakes_told(table: &Table, orders: &[Order]) -> Vec<String> {
    let changed = orders.iter().filter(|order| matches!(order, Order::Bet(..) | Order::Reduce(..)));
    let bets: Vec<Bet> = changed.map(|order| order.bet()).collect();
    let is_first = |&(index, bet): &(usize, &Bet)| !bets[..index].contains(bet);
    let bets: Vec<Bet> = bets.iter().enumerate().filter(is_first).map(|(_, &bet)| bet).collect();
    let terms = |bet: Bet| (bet.in_box(), table.stake(bet), table.cost(bet, table.stake(bet)));
    let sentence = |shared @ (_, stake, cost): (Option<BoxBet>, Money, Money)| {
        let alike: Vec<Bet> = bets.iter().copied().filter(|&bet| terms(bet) == shared).collect();
        let each = if alike.len() > 1 { " each" } else { "" };
        match cost - stake {
            Money::ZERO => format!("{}: {stake}{each}.", titles(&alike)),
            commission => {
                format!("{}: {stake}{each}, and {commission} commission.", titles(&alike))
            }
        }
    };
    bets.iter().map(|&bet| terms(bet)).sorted().dedup().map(sentence).collect()
}

/// Orders that have just been carried out, given the table after them.
pub fn told(table: &Table, orders: &[Order]) -> String {
    let state = |order: &Order| match *order {
        Order::Bet(..) | Order::Reduce(..) => None,
        Order::Take(bet) if table.stake(bet) > Money::ZERO => None,
        Order::Take(bet) => Some((bet, "taken down")),
        Order::Call { bet, working: true } => Some((bet, "on for every roll, point or no point")),
        Order::Call { bet, working: false } => Some((bet, "off until called on")),
        Order::OffOnce(bet) => Some((bet, "off for one roll")),
        Order::Uncall(bet) if table.is_off(bet) => Some((bet, "off until there is a point")),
        Order::Uncall(bet) => Some((bet, "on")),
    };
    let mut states: Vec<(Bet, &str)> = orders.iter().filter_map(state).collect();
    states.order_by_key(|&(_, state)| state);
    let alike = states.chunk_by(|a, b| a.1 == b.1).map(|alike| {
        let bets: Vec<Bet> = alike.iter().map(|&(bet, _)| bet).collect();
        format!("{}: {}.", titles(&bets), alike[0].1)
    });
    join(stakes_told(table, orders).into_iter().chain(alike), " ")
}

/// A system's orders, with one reason after all those that share it.
pub fn explained(table: &Table, all: &[Explained]) -> Vec<String> {
    let with_reason = |alike: &[Explained]| {
        let orders: Vec<Order> = alike.iter().map(|each| each.order).collect();
        format!("{} {}", told(table, &orders), alike[0].why)
    };
    all.chunk_by(|a, b| a.why == b.why).map(with_reason).collect()
}

/// Orders as [`told`], and for a stake that the table would round down, why another is better.
pub fn told_with_care(table: &Table, orders: &[Order]) -> String {
    let rounding = orders.iter().find_map(|order| match *order {
        Order::Bet(bet, _) | Order::Reduce(bet, _) => {
            advice::about_rounding(bet, table.stake(bet), table)
        }
        _ => None,
    });
    match orders {
        [] => "Same bet: it stays as it is, and the win is yours.".to_owned(),
        _ => join([told(table, orders)].into_iter().chain(rounding), " "),
    }
}

/// What the bets cost, and if there is room how to pay less.
pub fn about_cost(table: &Table, has_room_for_tip: bool) -> String {
    if table.bets().next().is_none() {
        return "Make a bet, and the coach will say what it costs and what each roll would pay."
            .to_owned();
    }
    let (cost, pace) = (advice::table_cost(table), advice::ROLLS_AN_HOUR);
    let tip = || {
        advice::cheaper_way(table)
            .unwrap_or_else(|| "There is no cheaper way to bet on the same numbers.".to_owned())
    };
    let tip = has_room_for_tip.then(tip).unwrap_or_default();
    format!("Kept up, your bets cost {cost} an hour ({pace} rolls). {tip}")
}

/// The house edge of every bet at one table, worked out once.
pub struct Edges(HashMap<Bet, f64>);

impl Edges {
    pub fn under(rules: &HouseRules) -> Self {
        let edge = |bet: Bet| (bet, house_edge(bet.as_made(), rules, BarredTwelve::LeftOut));
        Self(rules.bets().map(edge).collect())
    }

    /// Where payouts are rounded to the dollar, the edge depends on the stake.
    fn told(&self, bet: Bet, table: &Table) -> String {
        if table.stake(bet) > Money::ZERO
            && let Some((ways, all)) = advice::chance_now(bet, table.point())
        {
            let percent = 100.0 * f64::from(ways) / f64::from(all);
            return format!("Its chance now is {ways} in {all}, or {percent:.0}%");
        }
        let (stake, boxed) = (table.stake(bet), bet.boxed_if_odds(table.point()));
        let is_rounded = table.rules().whole_dollars && stake > Money::ZERO && !bet.is_side_bet();
        let edge = if is_rounded {
            let loss = expected_loss(boxed, stake, table.rules(), BarredTwelve::LeftOut);
            loss / table.cost(bet, stake).cents() as f64
        } else {
            self.0.get(&bet).copied().unwrap_or_default()
        };
        let at_stake = if is_rounded { format!(" at {stake}") } else { String::new() };
        if edge.abs() > 1e-9 {
            format!("House edge {:.2}%{at_stake}", 100.0 * edge)
        } else {
            "No house edge".to_owned()
        }
    }
}

/// The spot under the cursor in plain words.
pub fn about_spot(table: &Table, edges: &Edges, spot: Option<Bet>) -> String {
    const HOPS: &str = "Hop bets name both dice of the next roll. \
                        This spot turns between them and the other bets.";
    let Some(spot) = spot else { return HOPS.to_owned() };
    let bet = keys::come_bet_on(spot, table).unwrap_or(spot);
    let has_missed_come_out = matches!(bet, Bet::Pass | Bet::DontPass)
        && table.point().is_some()
        && table.stake(bet) == Money::ZERO;
    let puck = if has_missed_come_out { None } else { table.point() };
    let marks = table.marks(bet);
    let note = match bet.in_box() {
        _ if !marks.is_empty() => {
            format!(" So far: {}.", join((2..=12).filter(|&total| marks.contains(total)), " "))
        }
        _ if has_missed_come_out => " Wait until the puck is OFF.".to_owned(),
        _ if table.is_off(bet) => " It is off: it cannot win or lose now.".to_owned(),
        Some(BoxBet::Come) => " A chip here adds odds.".to_owned(),
        Some(BoxBet::Put) => " After a roll it cannot come down; a come bet costs less.".to_owned(),
        _ => String::new(),
    };
    let wins = words::wins(bet, puck, table.rules());
    let pays = words::pays(bet, puck, table.rules());
    format!("{}: {wins}. Pays {pays}. {}.{note}", words::title(bet), edges.told(bet, table))
}
