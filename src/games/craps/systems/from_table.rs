//! A strategy file that keeps up the bets now on a table.

use itertools::join;

use super::system::Odds;
use crate::rules::craps::{Bet, Table, words};
use crate::rules::money::Money;
use crate::support::order::Order;
use crate::support::text::listed;

const HEADING: &str = "# Made from the bets on a table. Each is made again whenever it is missing.\n\
                       # A bet can also have after_win = \"press\", or a condition such as while = \"hits < 3\".\n";

/// None if there are no bets. Of several come or don't come bets, the oldest gives the amounts.
pub fn source_for(table: &Table) -> Option<String> {
    let flat: Vec<Bet> = table.bets().map(|(bet, _)| bet).filter(|bet| !bet.is_odds()).collect();
    let mut oldest: Vec<Bet> = flat.clone();
    oldest.order_by_key(|bet| bet.as_made());
    oldest.dedup_by_key(|bet| bet.as_made());
    let told = oldest.iter().map(|&bet| told(bet, table));
    let description = toml::Value::from(format!("{}.", listed(told)));
    let entry = |&bet: &Bet| {
        let alike = flat.iter().filter(|other| other.as_made() == bet.as_made()).count();
        format!("\n[[bet]]\n{}\n", keys(bet, alike, table).join("\n"))
    };
    let unit = table.rules().minimum.plain();
    let entries = join(oldest.iter().map(entry), "");
    (!flat.is_empty())
        .then(|| format!("{HEADING}description = {description}\nunit = {unit}\n{entries}"))
}

fn keys(bet: Bet, alike: usize, table: &Table) -> Vec<String> {
    let (made, stake) = (bet.as_made(), table.stake(bet));
    let mut keys = vec![format!("name = \"{made}\""), format!("amount = {}", stake.plain())];
    if matches!(made, Bet::Come | Bet::DontCome) {
        keys.push(format!("most = {alike}"));
    }
    let odds = bet.odds().filter(|&odds| table.stake(odds) > Money::ZERO);
    keys.extend(odds_behind(bet, table).map(|odds| match odds {
        Odds::MOST => "odds = \"max\"".to_owned(),
        Odds::Times(times) => format!("odds = {times}"),
        Odds::ThreeFourFive => "odds = \"3-4-5x\"".to_owned(),
        Odds::ToWin(times) => format!("odds = \"win {times}\""),
        Odds::Amount(amount) => format!("odds = \"${}\"", amount.plain()),
    }));
    let is_taken_on_a_come_out = Table::new(*table.rules(), Money::ZERO).check_timing(made).is_ok();
    let is_for_the_point = is_taken_on_a_come_out && table.check_timing(made).is_ok();
    if table.point().is_some() && is_for_the_point {
        keys.push("when = \"point\"".to_owned());
    }
    // A bet that is off only rests for now, and would never win if that were a rule.
    if table.called_on(odds.unwrap_or(bet)) == Some(true) {
        keys.push("working = true".to_owned());
    }
    keys
}

/// How the odds behind a bet are repeated, whatever its number.
fn odds_behind(bet: Bet, table: &Table) -> Option<Odds> {
    let odds = bet.odds().filter(|&odds| table.stake(odds) > Money::ZERO)?;
    let (flat, stake) = (table.stake(bet), table.stake(odds));
    Some(match u8::try_from(stake.cents() / flat.cents()) {
        _ if stake == table.odds_limit(odds) => Odds::MOST,
        Ok(times) if flat.scaled(times.into(), 1) == stake => Odds::Times(times),
        _ => Odds::Amount(stake),
    })
}

fn told(bet: Bet, table: &Table) -> String {
    let odds = match odds_behind(bet, table) {
        None => String::new(),
        Some(Odds::MOST) => " with the most odds allowed".to_owned(),
        Some(odds) => format!(" with {odds}"),
    };
    format!("{} {}{odds}", words::title(bet.as_made()), table.stake(bet))
}
