//! Writes to disk on a thread of its own, in order, so that no key waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::config::{self, Change};
use super::data::DataDir;
use super::files::shown;
use super::results::Entry;
use super::saves::{GameKind, Save};

pub enum Write {
    Save(Save),
    RemoveSave(GameKind),
    Result(Entry),
    ResetResults,
    Setting(Change),
    /// Runs once everything before it is written.
    Then(Box<dyn FnOnce() + Send>),
}

/// What was not written, and why.
#[derive(Debug, thiserror::Error)]
#[error("Not saved: {cause}, in {}", shown(.path))]
pub struct WriteFailure {
    path: PathBuf,
    cause: String,
}

impl Write {
    pub fn perform(
        self,
        data: &DataDir,
        config_path: &std::path::Path,
    ) -> Result<(), WriteFailure> {
        let (done, path) = match self {
            Self::Save(save) => (data.write_save(&save), data.save_path(save.kind())),
            Self::RemoveSave(kind) => (data.remove_save(kind), data.save_path(kind)),
            Self::Result(entry) => (data.write_result(&entry), data.results_path()),
            Self::ResetResults => (data.reset_results(), data.results_path()),
            Self::Setting(change) => {
                (config::write_change(config_path, &change), config_path.to_owned())
            }
            Self::Then(run) => {
                run();
                return Ok(());
            }
        };
        done.map_err(|error| WriteFailure {
            path,
            cause: error.kind().to_string().replace("other error", &error.to_string()),
        })
    }

    fn is_outdated_by(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Save(old), Self::Save(new)) if old.kind() == new.kind())
    }
}

/// Dropping it waits until everything is written.
pub struct Writer {
    queue: Option<Sender<Write>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `report` hears of each failure, and of the first save that works after one.
    pub fn start(
        data: DataDir,
        config_path: PathBuf,
        report: impl Fn(Option<WriteFailure>) + Send + 'static,
    ) -> Self {
        let (queue, writes) = mpsc::channel::<Write>();
        let thread = thread::spawn(move || {
            data.sweep();
            let mut is_failing = false;
            while let Ok(first) = writes.recv() {
                let mut batch = std::iter::once(first).chain(writes.try_iter()).peekable();
                while let Some(write) = batch.next() {
                    if batch.peek().is_some_and(|next| write.is_outdated_by(next)) {
                        continue;
                    }
                    let is_save = matches!(write, Write::Save(_));
                    let failure = write.perform(&data, &config_path).err();
                    if failure.is_some() || is_failing && is_save {
                        is_failing = failure.is_some();
                        report(failure);
                    }
                }
            }
        });
        Self { queue: Some(queue), thread: Some(thread) }
    }

    pub fn send(&self, write: Write) {
        if let Some(queue) = &self.queue {
            // The thread is gone only after a panic, which ends the program anyway.
            let _ = queue.send(write);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
