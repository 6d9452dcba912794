//! Saving a record or a script under a name that the player chooses.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::widgets::message::Message;
use crate::session::GameKind;
use crate::session::host::Host;
use crate::store::disk::Write;
use crate::store::files;
use crate::support::jobs::Job;

/// Something that a screen offers to write to a file, whose name may choose its format.
pub trait Export {
    /// The game and the ending that the suggested name has.
    fn name_parts(&self) -> (GameKind, &'static str);

    /// What to ask first, if the file would leave something out.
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

    fn content(&self, path: &Path) -> Result<Vec<u8>, Message>;
}

pub fn suggested_name(export: &dyn Export, host: &Host) -> String {
    let (game, ending) = export.name_parts();
    let time = host.wall_clock.to_zoned_datetime(jiff::tz::TimeZone::system());
    format!("{game}-{}.{ending}", time.strftime("%Y%m%d-%H%M%S"))
}

/// An export on its way to the disk.
pub struct Exporting {
    path: PathBuf,
    job: Job<io::Result<()>>,
}

impl Exporting {
    pub fn start(export: &dyn Export, path: PathBuf, host: &mut Host) -> Result<Self, Message> {
        let path = std::path::absolute(&path).unwrap_or(path);
        let content = export.content(&path)?;
        let job = host.ask_disk(|reply| Write::Export { path: path.clone(), content, reply });
        Ok(Self { path, job })
    }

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
