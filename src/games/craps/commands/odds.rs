//! `arcade craps odds`: payouts and exact house edges.

use anyhow::Result;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde_json::json;

use crate::games::console::print;
use crate::games::craps::play::CrapsTable;
use crate::rules::craps::edge::{BarredTwelve, house_edge};
use crate::rules::craps::{HouseRules, words};

pub fn run(table: CrapsTable, house: &HouseRules, json: bool) -> Result<()> {
    let rules = &table.rules(house);
    if !json {
        print(format_args!("Payouts and house edges at the {table} table"))?;
        print(format_args!("{:<18}{:>8}  {:<14}Pays", "Bet", "Edge", "Exactly"))?;
    }
    for bet in rules.bets().filter(|&bet| bet == bet.as_made()) {
        let [edge, per_bet_made] = [BarredTwelve::LeftOut, BarredTwelve::Counted]
            .map(|twelve| house_edge::<BigRational>(bet, rules, twelve));
        let fraction = |edge: &BigRational| format!("{}/{}", edge.numer(), edge.denom());
        let percent = |edge: &BigRational| 100.0 * edge.to_f64().unwrap_or(f64::NAN);
        let pays = words::pays(bet, None, rules);
        if json {
            let mut line = json!({
                "bet": bet.to_string(),
                "table": table,
                "pays": pays,
                "edge_fraction": fraction(&edge),
                "edge_percent": percent(&edge),
            });
            if edge != per_bet_made {
                line["edge_fraction_push_counted"] = fraction(&per_bet_made).into();
            }
            print(line)?;
        } else {
            let exactly = Some(fraction(&edge))
                .filter(|exactly| exactly.len() < 14)
                .unwrap_or_else(|| "(see --json)".to_owned());
            let note = if edge == per_bet_made {
                String::new()
            } else {
                format!(" (edge {:.4}% if a push on 12 counts)", percent(&per_bet_made))
            };
            print(format_args!("{bet:<18}{:>7.4}%  {exactly:<14}{pays}{note}", percent(&edge)))?;
        }
    }
    Ok(())
}
