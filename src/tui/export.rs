//! Saving a record or a script under a name that the player chooses.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::widgets::message::Message;
use crate::session::GameKind;
use crate::session::host::Host;
use crate::store::disk::{Content, Write};
use crate::store::files;
use crate::support::jobs::Job;

/// Something that a screen offers to write to a file, whose name may choose its format.
pub trait Export {
    /// The game and the ending that the suggested name has.
    fn name_parts(&self) -> (GameKind, &'static str);

    /// The name to suggest, if there is a better one than the time.
    fn name(&self) -> Option<String> {
        None
    }

    /// What to ask first, if the file would leave something out or be replaced.
    fn question(&self, _path: &Path) -> Option<String> {
        None
    }

    /// What to say beside the prompt, about the other endings.
    fn advice(&self) -> Option<&'static str> {
        None
    }

    /// A question whose yes writes something else, where a no writes this.
    fn alternative(&self, _path: &Path) -> Option<(&'static str, Box<dyn Export>)> {
        None
    }

    fn content(&self, path: &Path) -> Result<Content, Message>;

    fn note_saved(&self, _path: &Path) {}
}

pub fn suggested_name(export: &dyn Export, host: &Host) -> String {
    let (game, ending) = export.name_parts();
    let time = host.wall_clock.to_zoned_datetime(jiff::tz::TimeZone::system());
    export.name().unwrap_or_else(|| format!("{game}-{}.{ending}", time.strftime("%Y%m%d-%H%M%S")))
}

/// An export on its way to the disk.
pub struct Exporting {
    export: Box<dyn Export>,
    path: PathBuf,
    job: Job<io::Result<()>>,
}

impl Exporting {
    pub fn start(export: Box<dyn Export>, path: PathBuf, host: &mut Host) -> Self {
        let job = match export.content(&path) {
            Ok(content) => {
                host.ask_disk(|reply| Write::Export { path: path.clone(), content, reply })
            }
            Err(refusal) => Job::ready(Err(io::Error::other(refusal.text().trim_end_matches('.')))),
        };
        Self { export, path, job }
    }

    pub fn into_export(self) -> Box<dyn Export> {
        self.export
    }

    /// How it went, once it has.
    pub fn outcome(&self) -> Option<Message> {
        let shown = files::shown(&self.path);
        Some(match self.job.news().next()? {
            Ok(()) => {
                self.export.note_saved(&self.path);
                Message::news(format!("Saved as {shown}"))
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Message::complaint(
                format_args!("Not saved: {shown} exists already. Choose another name"),
            ),
            Err(error) => {
                Message::complaint(format_args!("Not saved: {shown}: {}", files::cause(&error)))
            }
        })
    }
}
