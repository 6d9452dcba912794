//! `--csv`: a header, and then a row for each session.

use std::io::{self, Stdout};

use anyhow::Result;

use super::summary::end_name;
use crate::ai::craps::Ending;

const HEADER: [&str; 9] = [
    "strategy",
    "session",
    "rolls",
    "shooters",
    "net_cents",
    "undecided_cents",
    "broke",
    "end",
    "seed",
];

pub struct Rows {
    writer: csv::Writer<Stdout>,
    seed: Option<u64>,
}

impl Rows {
    pub fn new(seed: Option<u64>) -> Result<Self> {
        let mut writer = csv::Writer::from_writer(io::stdout());
        writer.write_record(HEADER).map_err(cause)?;
        Ok(Self { writer, seed })
    }

    /// Writes the sessions that follow so many earlier ones.
    pub fn write(&mut self, strategy: &str, earlier: u64, endings: &[Ending]) -> Result<()> {
        let name = as_text(strategy);
        for (session, ending) in (earlier + 1..).zip(endings) {
            let Ending { end, net, rolls, shooters, is_broke, undecided } = *ending;
            let (net, undecided, end) = (net.cents(), undecided.cents(), end_name(end));
            let row = (&name, session, rolls, shooters, net, undecided, is_broke, end, self.seed);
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

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn as_text(cell: &str) -> String {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let parts: Vec<&str> = cell.split(['-', '/', '.', ':', ',']).collect();
    let is_figure = !cell.is_empty() && parts.len() <= 3 && parts.into_iter().all(is_digits);
    if is_figure || cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_guarded() {
        for cell in ["=1+1", "+x", "-x", "@SUM(A1)", "\tx", "\rx", "1-2-4", "007"] {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
        for cell in ["pass-line", "1-3-2-6", "5-count", "a=b"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
