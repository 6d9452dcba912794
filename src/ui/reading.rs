//! Reading the results off the UI thread, once everything that was written has reached the disk.

use std::io;

use super::host::Host;
use super::jobs::{Job, finished};
use crate::store::data::Trouble;
use crate::store::disk::{Reply, Write};
use crate::store::results::{self, Entry};

pub struct Reading<T> {
    writing: Option<Job<io::Result<()>>>,
    written: Option<io::Result<()>>,
    loading: Option<Job<T>>,
    digest: fn(Vec<Entry>, Vec<Trouble>) -> T,
}

impl<T: Send + 'static> Reading<T> {
    /// Makes a write, and then reads the results into whatever `digest` makes of them.
    pub fn after(
        write: impl FnOnce(Reply) -> Write,
        digest: fn(Vec<Entry>, Vec<Trouble>) -> T,
        host: &mut Host,
    ) -> Self {
        Self { writing: Some(host.ask_disk(write)), written: None, loading: None, digest }
    }

    /// The digest and the outcome of the write, once.
    pub fn tick(&mut self, host: &Host) -> Option<(T, io::Result<()>)> {
        if let Some(written) = finished(&mut self.writing) {
            self.written = Some(written);
            let (data, digest) = (host.data.clone(), self.digest);
            self.loading = Some(host.workers.run(move |_| {
                let (entries, troubles) = results::load(&data);
                Ok(digest(entries, troubles))
            }));
        }
        Some((finished(&mut self.loading)?, self.written.take()?))
    }
}
