//! Prints records in a format, and names what that leaves out.

use std::collections::BTreeSet;
use std::io::{BufWriter, StdoutLock, Write};

use anyhow::{Context, Result};
use itertools::join;

use super::game_files::GameFile;
use crate::games::console as io;
use crate::records::othello::{Format, Loss, Record};

/// A file may have any number of tags, each with a name of its own.
const MOST_NAMED: usize = 50;

pub struct RecordOutput {
    format: Format,
    out: BufWriter<StdoutLock<'static>>,
    losses: BTreeSet<Loss>,
}

impl RecordOutput {
    pub fn new(format: Format) -> Self {
        Self { format, out: BufWriter::new(std::io::stdout().lock()), losses: BTreeSet::new() }
    }

    pub fn print(&mut self, number: usize, record: &Record) -> Result<()> {
        let written = record.write(self.format).with_context(|| format!("game {number}"))?;
        self.losses.extend(record.losses(self.format));
        Ok(self.out.write_all(written.as_bytes())?)
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    /// Names each thing that was left out once, however many games had it.
    pub fn finish(mut self, source: Option<&GameFile>) -> Result<()> {
        self.flush()?;
        if let Some(source) = source
            && let Some(line) = source.skipped.first_comment
        {
            io::complain(format_args!(
                "{}: comments after #, % or // are left out; the first is on line {line}",
                source.name
            ));
        }
        if !self.losses.is_empty() {
            let format = match self.format {
                Format::Transcript => "a transcript",
                Format::Pgn => "PGN",
                Format::Ggf => "GGF",
                Format::Sgf => "SGF",
                Format::Obf => "OBF",
            };
            let mut named: Vec<_> =
                self.losses.iter().take(MOST_NAMED).map(Loss::to_string).collect();
            if self.losses.len() > MOST_NAMED {
                named.push(format!("{} more", self.losses.len() - MOST_NAMED));
            }
            io::complain(format_args!("{format} cannot hold: {}", join(named, "; ")));
        }
        Ok(())
    }
}
