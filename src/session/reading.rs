//! Reading the data folder off the UI thread, once everything that was written has reached the disk.

use std::io;

use super::host::Host;
use crate::store::data::DataDir;
use crate::store::disk::{Reply, Write};
use crate::support::jobs::{Job, finished};

type Read<T> = Box<dyn FnOnce(&DataDir) -> T + Send>;

pub struct Reading<T> {
    writing: Option<Job<io::Result<()>>>,
    written: Option<io::Result<()>>,
    read: Option<Read<T>>,
    loading: Option<Job<T>>,
}

impl<T: Send + 'static> Reading<T> {
    pub fn new(read: impl FnOnce(&DataDir) -> T + Send + 'static, host: &mut Host) -> Self {
        Self::after(Write::Barrier, read, host)
    }

    /// Makes a write first.
    pub fn after(
        write: impl FnOnce(Reply) -> Write,
        read: impl FnOnce(&DataDir) -> T + Send + 'static,
        host: &mut Host,
    ) -> Self {
        let writing = Some(host.ask_disk(write));
        Self { writing, written: None, read: Some(Box::new(read)), loading: None }
    }

    /// What was read and the outcome of the write, once.
    pub fn tick(&mut self, host: &Host) -> Option<(T, io::Result<()>)> {
        if let Some(written) = finished(&mut self.writing) {
            self.written = Some(written);
            let (data, read) = (host.data.clone(), self.read.take()?);
            self.loading = Some(host.workers.run(move |_| Ok(read(&data))));
        }
        Some((finished(&mut self.loading)?, self.written.take()?))
    }
}
