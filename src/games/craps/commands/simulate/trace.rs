//! `--trace`: every order with its reason, and every roll with what it decided.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde_json::json;

use super::summary::end_in_words;
use crate::games::craps::commands::replay::settlement_json;
use crate::games::craps::script::Command;
use crate::games::craps::systems::{End, Explained, Simulation, Watcher, Why};
use crate::rules::craps::{Order, Point, Step, Table, words};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Faces,
    Total,
}

pub struct Trace<'a> {
    strategy: &'a str,
    session: u64,
    bankroll: Money,
    is_json: bool,
    dice: Shown,
    rolls: u64,
    /// Those given since the last roll.
    orders: Vec<Explained>,
    /// Plain text that comes before the orders.
    note: Option<String>,
    is_closing: bool,
    out: BufWriter<StdoutLock<'static>>,
}

impl<'a> Trace<'a> {
    pub fn new(strategy: &'a str, session: u64, simulation: &Simulation, is_json: bool) -> Self {
        Self {
            strategy,
            session,
            bankroll: simulation.bankroll,
            is_json,
            dice: Shown::Faces,
            rolls: 0,
            orders: Vec::new(),
            note: (simulation.sessions > 1).then(|| format!("\nSession {session}")),
            is_closing: false,
            out: BufWriter::new(io::stdout().lock()),
        }
    }

    /// For rolls whose faces were not recorded.
    pub const fn show_totals_only(&mut self) {
        self.dice = Shown::Total;
    }

    pub fn finish(mut self) -> io::Result<()> {
        if !self.is_json {
            self.write_orders()?;
        }
        self.out.flush()
    }

    fn write_orders(&mut self) -> io::Result<()> {
        if let Some(note) = self.note.take() {
            writeln!(self.out, "{note}")?;
        }
        for Explained { order, why } in self.orders.drain(..) {
            writeln!(self.out, "> {:<24} {why}", as_in_a_script(order))?;
        }
        Ok(())
    }

    fn write_text(&mut self, roll: Roll, puck: Option<Point>, table: &Table) -> io::Result<()> {
        self.write_orders()?;
        let (dice, call) = match self.dice {
            Shown::Faces => {
                (format!("{}-{}", roll.0, roll.1), words::call(roll, puck, table.rules()))
            }
            Shown::Total => (
                format!("total {}", roll.total()),
                words::call_total(roll.total(), "", puck, table.rules()),
            ),
        };
        writeln!(self.out, "Roll {}, {dice}: {call}", self.rolls)?;
        for settled in table.settlements() {
            writeln!(self.out, "  {settled}")?;
        }
        if table.settlements().is_empty() {
            return Ok(());
        }
        writeln!(self.out, "  Bankroll {}, on the table {}", table.bankroll(), table.on_table())
    }

    fn write_json(&mut self, roll: Roll, table: &Table) -> io::Result<()> {
        let order = |Explained { order, why }| json!({"order": as_in_a_script(order), "why": why});
        let line = json!({
            "strategy": self.strategy,
            "session": self.session,
            "number": self.rolls,
            "closing": self.is_closing,
            "orders": self.orders.drain(..).map(order).collect::<Vec<_>>(),
            "roll": (self.dice == Shown::Faces).then(|| [roll.0.pips(), roll.1.pips()]),
            "total": roll.total(),
            "point": table.point().map(Point::total),
            "results": table.settlements().iter().map(settlement_json).collect::<Vec<_>>(),
            "bankroll_cents": table.bankroll().cents(),
            "on_table_cents": table.on_table().cents(),
            "net_cents": (table.worth_at_cost() - self.bankroll).cents(),
        });
        writeln!(self.out, "{line}")
    }
}

impl Watcher for Trace<'_> {
    type Error = io::Error;

    fn ordered(&mut self, order: Order, why: Why<'_>) {
        self.orders.push(Explained { order, why: why.to_string() });
    }

    fn rolled(&mut self, roll: Roll, puck: Option<Point>, table: &Table) -> io::Result<()> {
        self.rolls += 1;
        if self.is_json { self.write_json(roll, table) } else { self.write_text(roll, puck, table) }
    }

    fn closed(&mut self, end: End) {
        self.is_closing = true;
        self.note = Some(format!("No more bets: {}.", end_in_words(end)));
    }
}

fn as_in_a_script(order: Order) -> String {
    Command::Step(Step::Order(order)).to_string()
}
