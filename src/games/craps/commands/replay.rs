//! `arcade craps replay`: runs a script and explains each roll.

use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;
use itertools::join;
use serde_json::{Map, Value, json};

use crate::games::console::{self as io, complain, print};
use crate::games::craps::play::CrapsTable;
use crate::games::craps::script as craps;
use crate::games::craps::settings::CrapsSettings;
use crate::rules::craps::{Outcome, Point, Settlement, Step, Table, words};
use crate::rules::dice::Roll;

const MOST_SCRIPT_BYTES: usize = 64 << 20;

pub fn run(
    path: &Path,
    encoding: Option<&'static Encoding>,
    table: Option<CrapsTable>,
    settings: &CrapsSettings,
    json: bool,
) -> Result<()> {
    let name = io::name_of(path);
    let script = io::read_text(path, MOST_SCRIPT_BYTES, encoding)?;
    let (header, steps) = craps::read(&script).with_context(|| name.clone())?;
    let rules = match (header.rules, table) {
        (Some(_), Some(_)) => bail!("{name} has its own house rules, so leave out --table"),
        (Some(own), None) => own,
        (None, Some(table)) => table.rules(&settings.house),
        // Choosing another table to play at must not change what an old script comes to.
        (None, None) => {
            if settings.table != CrapsTable::House {
                complain(format_args!(
                    "{name} is played at the house table; for yours, give --table {}",
                    settings.table
                ));
            }
            settings.house
        }
    };
    let mut table = Table::new(rules, header.bankroll.unwrap_or(settings.bankroll));
    for step in steps {
        let (line, step) = step.with_context(|| name.clone())?;
        let puck = table.point();
        let passed_over = match step {
            Step::Roll(roll) if !json => words::passed_over(&table, roll),
            _ => Vec::new(),
        };
        table.apply(step).with_context(|| format!("{name}: line {line}"))?;
        let Step::Roll(roll) = step else { continue };
        let call = words::call(roll, puck, &rules);
        if json {
            print(roll_json(line, roll, &call, &table))?;
        } else {
            print(roll_text(roll, &call, &table, passed_over))?;
        }
    }
    if json { print(table_json(&table)) } else { print(table_text(&table)) }
}

fn roll_text(roll: Roll, call: &str, table: &Table, passed_over: Vec<String>) -> String {
    let results = table.settlements().iter().map(ToString::to_string).chain(passed_over);
    let results = results.map(|result| format!("\n  {result}"));
    format!("Roll {}-{}: {call}{}", roll.0, roll.1, join(results, ""))
}

fn table_text(table: &Table) -> String {
    let bets = table.bets().map(|(bet, stake)| format!("\n  {} {stake}", words::title(bet)));
    format!("Bankroll {}, on the table {}{}", table.bankroll(), table.on_table(), join(bets, ""))
}

fn roll_json(line: usize, roll: Roll, call: &str, table: &Table) -> Value {
    let results: Vec<Value> = table.settlements().iter().map(settlement_json).collect();
    json!({
        "line": line,
        "roll": [roll.0.pips(), roll.1.pips()],
        "call": call,
        "point": table.point().map(Point::total),
        "results": results,
        "bankroll_cents": table.bankroll().cents(),
        "on_table_cents": table.on_table().cents(),
    })
}

pub fn settlement_json(settled: &Settlement) -> Value {
    let outcome = match settled.outcome {
        Outcome::Won(_) => "won",
        Outcome::Lost => "lost",
        Outcome::Pushed => "pushed",
        Outcome::Travelled(_) => "travelled",
    };
    json!({
        "bet": settled.bet.to_string(),
        "outcome": outcome,
        "stake_cents": settled.stake.cents(),
        "net_cents": settled.net().cents(),
    })
}

fn table_json(table: &Table) -> Value {
    let bets: Map<_, _> =
        table.bets().map(|(bet, stake)| (bet.to_string(), stake.cents().into())).collect();
    json!({
        "bankroll_cents": table.bankroll().cents(),
        "on_table_cents": table.on_table().cents(),
        "point": table.point().map(Point::total),
        "bets": bets,
    })
}
