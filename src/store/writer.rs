//! Runs the disk on a thread of its own, so that no key waits for it.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::disk::{Disk, Write};
use super::files::WriteFailure;

/// How soon a failed write is tried again when nothing else is written.
const RETRY: Duration = Duration::from_secs(2);

/// Dropping it waits until everything is written, even while a panic unwinds.
pub struct Writer {
    running: Option<(Sender<Write>, JoinHandle<Vec<WriteFailure>>)>,
    folder: PathBuf,
}

impl Writer {
    /// `report` hears what is failing, whenever that changes.
    pub fn start(disk: Disk, report: impl Fn(Vec<WriteFailure>) + Send + 'static) -> Self {
        let (queue, writes) = mpsc::channel();
        let folder = disk.data().0.clone();
        Self { running: Some((queue, thread::spawn(move || serve(disk, &writes, report)))), folder }
    }

    pub fn send(&self, write: Write) {
        if let Some((queue, _)) = &self.running {
            // The thread is gone only after a panic, which ends the program anyway.
            let _ = queue.send(write);
        }
    }

    /// Waits for the last write, and says what could not be written.
    pub fn finish(&mut self) -> Vec<WriteFailure> {
        let Some((queue, thread)) = self.running.take() else { return Vec::new() };
        drop(queue);
        thread.join().unwrap_or_else(|_| {
            let cause = io::Error::other("an internal error stopped the writing");
            vec![WriteFailure::new("Latest changes", &self.folder, &cause)]
        })
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

fn serve(
    mut disk: Disk,
    writes: &Receiver<Write>,
    report: impl Fn(Vec<WriteFailure>),
) -> Vec<WriteFailure> {
    disk.sweep();
    let mut reported = Vec::new();
    loop {
        let first = if reported.is_empty() {
            writes.recv().map_err(RecvTimeoutError::from)
        } else {
            writes.recv_timeout(RETRY)
        };
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return disk.finish();
        }
        let batch: Vec<Write> = first.into_iter().chain(writes.try_iter()).collect();
        disk.write(batch);
        if disk.failures() != reported {
            reported = disk.failures().to_vec();
            report(reported.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::data::DataDir;

    #[test]
    fn a_panic_among_the_last_writes_is_a_failure() {
        let folder = tempfile::tempdir().unwrap();
        let disk = Disk::new(DataDir(folder.path().to_owned()), folder.path().join("config.toml"));
        let mut writer = Writer::start(disk, drop);
        writer.send(Write::Barrier(Box::new(|_| panic!("on purpose"))));
        assert!(writer.finish()[0].to_string().starts_with("Latest changes not saved"));
    }
}
