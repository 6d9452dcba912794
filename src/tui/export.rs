//! Saving a record or a script under a name that the player chooses.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::widgets::message::Message;
use crate::records::othello::{Format, Loss, Record, WriteError};
use crate::session::host::Host;
use crate::store::disk::Write;
use crate::store::files;
use crate::support::jobs::Job;
use crate::support::text;

/// The formats that hold the most come first.
const ENDINGS: [(&str, Format); 5] = [
    ("pgn", Format::Pgn),
    ("sgf", Format::Sgf),
    ("ggf", Format::Ggf),
    ("txt", Format::Transcript),
    ("obf", Format::Obf),
];

pub enum Export {
    Othello(Record),
    CrapsScript(String),
}

impl Export {
    pub fn suggested_name(&self, host: &Host) -> String {
        let (stem, extension) = match self {
            Self::Othello(_) => ("othello", "pgn"),
            Self::CrapsScript(_) => ("craps", "txt"),
        };
        let time = host.wall_clock.to_zoned_datetime(jiff::tz::TimeZone::system());
        format!("{stem}-{}.{extension}", time.strftime("%Y%m%d-%H%M%S"))
    }

    /// What to ask before saving under a name whose format would leave out something of weight.
    pub fn question(&self, typed_name: &str) -> Option<String> {
        let Self::Othello(record) = self else { return None };
        let mut missed = record.losses(format_for(&files::typed_path(typed_name)));
        missed.retain(Loss::would_be_missed);
        if missed.is_empty() {
            return None;
        }
        let holds_them = |&(_, format): &(&str, Format)| record.losses(format).is_disjoint(&missed);
        let better = ENDINGS.into_iter().find(holds_them);
        let advice = better.map(|(ending, _)| format!(" A .{ending} file keeps that."));
        Some(format!(
            "That kind of file leaves out {}.{} Save it anyway?",
            text::listed(&missed),
            advice.unwrap_or_default()
        ))
    }

    pub fn start(self, typed_name: &str, host: &mut Host) -> Result<Exporting, WriteError> {
        let typed = files::typed_path(typed_name);
        let path = std::path::absolute(&typed).unwrap_or(typed);
        let content = match self {
            Self::Othello(record) => record.write(format_for(&path))?,
            Self::CrapsScript(script) => script,
        };
        let job = host.ask_disk(|reply| Write::Export { path: path.clone(), content, reply });
        Ok(Exporting { path, job })
    }
}

fn format_for(path: &Path) -> Format {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ENDINGS.iter().find(|&&(known, _)| known == ending).map_or(Format::Pgn, |&(_, format)| format)
}

/// An export on its way to the disk.
pub struct Exporting {
    path: PathBuf,
    job: Job<io::Result<()>>,
}

impl Exporting {
    /// How it went, once it has.
    pub fn outcome(&self) -> Option<Message> {
        let shown = files::shown(&self.path);
        Some(match self.job.news().next()? {
            Ok(()) => Message::news(format!("Saved as {shown}")),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Message::complaint(format_args!("Not saved: {shown} exists already"))
            }
            Err(error) => {
                Message::complaint(format_args!("Not saved: {shown}: {}", files::cause(&error)))
            }
        })
    }
}
