//! Saving a record or a script under a name that the player chooses.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::host::Host;
use super::jobs::Job;
use super::widgets::message::Message;
use crate::records::othello::{Format, Record, WriteError};
use crate::store::disk::Write;
use crate::store::files;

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

    /// What to ask before saving under a name whose format would leave something out.
    pub fn question(&self, typed_name: &str) -> Option<String> {
        let Self::Othello(record) = self else { return None };
        let holds_notes =
            matches!(format_for(&files::typed_path(typed_name)), Format::Pgn | Format::Sgf);
        (record.has_notes() && !holds_notes).then(|| {
            "That kind of file cannot hold variations and notes; .pgn and .sgf can. \
             Save it without them?"
                .to_owned()
        })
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
    match ending.as_str() {
        "txt" => Format::Transcript,
        "ggf" => Format::Ggf,
        "sgf" => Format::Sgf,
        "obf" => Format::Obf,
        _ => Format::Pgn,
    }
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
