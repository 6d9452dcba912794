//! Reading within a limit, and writing whole or not at all.

mod completion;
#[cfg(test)]
pub mod crash;
mod locks;
mod typed_path;

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

pub use self::completion::Completion;
pub use self::locks::{FileLock, lock, lock_unseen, try_lock};
pub use self::typed_path::typed_path;
use crate::support::text;

/// The most that a config, theme, dice or strategy file may hold.
pub const MOST_SETTINGS_BYTES: usize = 1 << 20;
/// How the name of a file begins while it is being written.
const UNFINISHED_PREFIX: &str = ".writing-";

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn too_large(limit: usize) -> io::Error {
    let message = format!("it is larger than the limit of {} MB", limit >> 20);
    io::Error::new(ErrorKind::FileTooLarge, message)
}

pub fn read_stream(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    read_about(source, 0, limit)
}

fn read_about(source: impl Read, expected: u64, limit: usize) -> io::Result<Vec<u8>> {
    if expected > limit as u64 {
        return Err(too_large(limit));
    }
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// A file that the player named on the command line, which may be a pipe.
pub fn read_named(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_about(file, length, limit)
}

/// Opens a regular file. A pipe or a device in its place is refused, and never waited for.
pub fn open_regular(path: &Path, options: &mut OpenOptions) -> io::Result<(File, Metadata)> {
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        options,
        rustix::fs::OFlags::NONBLOCK.bits().cast_signed(),
    );
    let file = options.open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_file() {
        Ok((file, metadata))
    } else {
        Err(io::Error::other("it is not a regular file"))
    }
}

pub fn read_regular(path: &Path, limit: usize) -> io::Result<(Vec<u8>, Metadata)> {
    let (file, metadata) = open_regular(path, File::options().read(true))?;
    // Stopping at the known length saves the call that would only find the end.
    let length = metadata.len();
    Ok((read_about(file.take(length), length, limit)?, metadata))
}

/// A small text file that a player wrote.
pub fn read_settings(path: &Path) -> io::Result<String> {
    let (bytes, _) = read_regular(path, MOST_SETTINGS_BYTES)?;
    text_of(&bytes)
}

pub fn text_of(bytes: &[u8]) -> io::Result<String> {
    match text::decode(bytes) {
        Ok(text) => Ok(text.into_owned()),
        Err(error) => Err(io::Error::new(ErrorKind::InvalidData, error)),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path as it stays right when the arcade is next started in another folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Where a chain of links ends, whether or not a file is there yet.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The content in a file beside `path`, safely on the disk and ready to be renamed.
fn prepare(path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new()
        .prefix(UNFINISHED_PREFIX)
        .make_in(folder_of(path), |name| File::create_new(name))?;
    filled(file, content)
}

fn filled(mut file: NamedTempFile, content: &[u8]) -> io::Result<NamedTempFile> {
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Replaces a file in one step, so that a crash leaves the old one or the new one.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    // A config file is often a link into a folder of dotfiles, and should stay one.
    let path = link_target(path)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        let message = "it is not a file that may be written";
        return Err(io::Error::new(ErrorKind::PermissionDenied, message));
    }
    let file = prepare(&path, content.as_ref())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    #[cfg(test)]
    crash::before(crash::Step::Rename, &path)?;
    file.persist(&path)?;
    Ok(())
}

/// Writes a new file in one step, and never over one that exists.
pub fn create(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let file = prepare(path, content.as_ref())?;
    #[cfg(test)]
    crash::before(crash::Step::Rename, path)?;
    file.persist_noclobber(path)?;
    Ok(())
}

pub fn append(path: &Path, text: &str) -> io::Result<()> {
    let (mut file, _) = open_regular(path, File::options().append(true))?;
    #[cfg(test)]
    crash::before(crash::Step::Append, path)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

pub fn remove(path: &Path) -> io::Result<()> {
    #[cfg(test)]
    crash::before(crash::Step::Remove, path)?;
    fs::remove_file(path)
}

/// Makes the renames in a folder outlast a power cut, where the system can.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    #[cfg(test)]
    crash::before(crash::Step::Sync, folder)?;
    if cfg!(windows) {
        return Ok(());
    }
    match File::open(folder)?.sync_all() {
        Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}

/// Like [`create`], for a file that only its owner may ever read.
#[cfg(feature = "ssh")]
pub fn create_private(path: &Path, content: &str) -> io::Result<()> {
    let file = NamedTempFile::with_prefix_in(UNFINISHED_PREFIX, folder_of(path))?;
    filled(file, content.as_bytes())?.persist_noclobber(path)?;
    Ok(())
}

/// Removes the half-written files that a killed arcade left in a folder.
pub fn sweep(folder: &Path) {
    const NOBODY_WRITES_SO_LONG: Duration = Duration::from_secs(3600);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED_PREFIX)
            && age() > Some(NOBODY_WRITES_SO_LONG)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A path that is safe to show.
pub fn shown(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}

/// What was not written, and why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{subject} not saved: {cause}, in {}", shown(.path))]
pub struct WriteFailure {
    subject: &'static str,
    path: PathBuf,
    cause: String,
}

impl WriteFailure {
    pub fn new(subject: &'static str, path: &Path, error: &io::Error) -> Self {
        Self { subject, path: path.to_owned(), cause: cause(error) }
    }

    /// All of it, then without the path, and then without the cause too.
    pub fn wordings(&self) -> [String; 3] {
        let Self { subject, cause, .. } = self;
        [self.to_string(), format!("{subject} not saved: {cause}"), format!("{subject} not saved")]
    }
}

/// The system's own words for an error, without its number or a temporary file's name.
pub fn cause(error: &io::Error) -> String {
    let message = error.to_string();
    match message.split_once(" (os error") {
        Some((words, _)) => text::printable(&words.to_lowercase()),
        None => text::printable(&message),
    }
}
