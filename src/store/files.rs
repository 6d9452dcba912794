//! Reading within a limit, and writing whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::text;

/// The most that a config, theme, dice or strategy file may hold.
const MOST_SETTINGS_BYTES: usize = 1 << 20;
/// How the name of a file begins while it is being written.
pub const UNFINISHED_PREFIX: &str = ".writing-";

fn too_large(limit: usize) -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("it is larger than the limit of {} MB", limit >> 20),
    )
}

pub fn read_stream(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        Err(too_large(limit))
    } else {
        read_stream(file, limit)
    }
}

/// A small text file that a player wrote.
pub fn read_settings(path: &Path) -> io::Result<String> {
    Ok(text::decode(&read(path, MOST_SETTINGS_BYTES)?).into_owned())
}

/// Replaces a file in one step, so that a crash leaves the old one or the new one.
pub fn replace(path: &Path, content: &str) -> io::Result<()> {
    // A config file is often a link into a folder of dotfiles, and should stay one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().prefix(UNFINISHED_PREFIX).tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        if !old.is_file() || old.permissions().readonly() {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "it is not a file that may be written",
            ));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(content.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// Writes a new file, and never over one that exists.
pub fn create(path: &Path, content: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(content.as_bytes())
}

/// A path as a person types or drops it into a terminal: maybe in quotes, maybe under `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let at_home =
        typed.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    at_home.unwrap_or_else(|| PathBuf::from(typed))
}

/// A path that is safe to show.
pub fn shown(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}
