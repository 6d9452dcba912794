//! Locks between arcades. The system takes a lock back from an arcade that dies.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::{folder_of, open_regular};

/// It is held until it is dropped.
#[derive(Debug)]
pub struct FileLock(File);

impl Drop for FileLock {
    /// Closing would not be enough while a program that is just starting has a copy of the handle.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Locks a file that holds nothing, and is made if need be. None if another arcade has the lock.
pub fn try_lock(lock_file: &Path) -> io::Result<Option<FileLock>> {
    // Windows cannot lock a file that is open only to append.
    let (file, _) = open_regular(lock_file, File::options().write(true).create(true))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) if !has_no_locks(&error) => Err(error),
        // A file system without locks is no reason to lose a change.
        _ => Ok(Some(FileLock(file))),
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(errno) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        // NFS gives EBADF for a folder, which cannot be opened for writing.
        return [Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::BADF]
            .contains(&errno);
    }
    // Windows's ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED, which network drives give.
    error.kind() == ErrorKind::Unsupported || matches!(error.raw_os_error(), Some(1 | 50))
}

/// Keeps other arcades from writing between this one's read of a file and its write.
pub fn lock(path: &Path) -> io::Result<FileLock> {
    const TRIES: usize = 50;
    fs::create_dir_all(folder_of(path))?;
    for _ in 0..TRIES {
        if let Some(file) = try_lock(&path.with_extension("lock"))? {
            return Ok(file);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Err(io::Error::other("another arcade is writing it"))
}

/// The same for a file of the player's. Locking its folder leaves no file beside it, but Windows cannot.
pub fn lock_unseen(path: &Path) -> io::Result<FileLock> {
    if cfg!(windows) {
        return lock(path);
    }
    let folder = File::open(folder_of(path))?;
    match folder.lock() {
        Err(error) if !has_no_locks(&error) => Err(error),
        _ => Ok(FileLock(folder)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_keeps_others_out_until_it_is_dropped_even_if_its_handle_has_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".lock");
        let held = try_lock(&path).unwrap().unwrap();
        let _inherited = held.0.try_clone().unwrap();
        assert!(try_lock(&path).unwrap().is_none());
        drop(held);
        assert!(try_lock(&path).unwrap().is_some());
    }
}
