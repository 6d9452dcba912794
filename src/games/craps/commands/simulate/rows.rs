//! `--csv`: a header, and then a row for each session.

use std::io::{self, Stdout};

use anyhow::Result;

use crate::games::craps::play::CrapsTable;
use crate::games::craps::systems::{Ending, Strategy};
use crate::games::spreadsheet::as_text;

const HEADER: [&str; 10] = [
    "strategy",
    "session",
    "rolls",
    "shooters",
    "net_cents",
    "undecided_cents",
    "broke",
    "end",
    "seed",
    "table",
];

pub struct Rows {
    writer: csv::Writer<Stdout>,
    seed: Option<u64>,
    table: CrapsTable,
    /// The built-in names. They are known to be read as text, though `1-3-2-6` looks like a date.
    safe_names: Vec<String>,
}

impl Rows {
    pub fn new(seed: Option<u64>, table: CrapsTable) -> Result<Self> {
        let mut writer = csv::Writer::from_writer(io::stdout());
        writer.write_record(HEADER).map_err(cause)?;
        let safe_names = Strategy::built_in().into_iter().map(|each| each.name).collect();
        Ok(Self { writer, seed, table, safe_names })
    }

    /// Writes the sessions that follow so many earlier ones.
    pub fn write(&mut self, strategy: &str, earlier: u64, endings: &[Ending]) -> Result<()> {
        let is_safe = self.safe_names.iter().any(|name| name == strategy);
        let name = if is_safe { strategy.to_owned() } else { as_text(strategy) };
        let (seed, table) = (self.seed, self.table);
        for (session, ending) in (earlier + 1..).zip(endings) {
            let Ending { end, net, rolls, shooters, is_broke, undecided, .. } = *ending;
            let (net, undecided, end) = (net.cents(), undecided.cents(), <&str>::from(end));
            let row = (&name, session, rolls, shooters, net, undecided, is_broke, end, seed, table);
            self.writer.serialize(row).map_err(cause)?;
        }
        Ok(self.writer.flush()?)
    }
}

/// The system's error, by which a closed pipe is known.
fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
