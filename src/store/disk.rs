//! Everything that the arcade writes. What fails is kept and tried again, so a warning lasts
//! exactly as long as its cause.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::Value;

use super::config::{self, Change};
use super::data::{DataDir, GameId};
use super::files::{self, WriteFailure};
use super::results;
use super::save_file::{SharedFile, Text};

/// Hears how a write went that is tried only once. It says whether anybody was still listening.
pub type Reply = Box<dyn FnOnce(io::Result<()>) -> bool + Send>;

/// A change to the data folder, which is tried until it works.
type Update = Box<dyn Fn(&DataDir) -> Result<(), WriteFailure> + Send>;

type Making = Box<dyn FnOnce(&[u8]) -> io::Result<Vec<u8>> + Send>;

/// What an export writes. It is made by the thread that writes, as that may take a while.
pub struct Content {
    make: Making,
    may_replace: bool,
}

impl Content {
    /// For a file that must not exist yet.
    pub fn new(make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static) -> Self {
        Self { make: Box::new(|_| make()), may_replace: false }
    }

    /// It is made from what the file holds, and takes its place.
    pub fn replacing(make: impl FnOnce(&[u8]) -> io::Result<Vec<u8>> + Send + 'static) -> Self {
        Self { make: Box::new(make), may_replace: true }
    }

    fn write(self, path: &Path) -> io::Result<()> {
        const MOST_BYTES: usize = 256 << 20;
        if !self.may_replace {
            return files::create(path, (self.make)(&[])?);
        }
        match files::read_regular(path, MOST_BYTES) {
            Ok((old, _)) => files::replace(path, (self.make)(&old)?),
            Err(error) if files::is_absent(&error) => files::create(path, (self.make)(&[])?),
            Err(error) => Err(error),
        }
    }
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Self::new(|| Ok(bytes))
    }
}

pub enum Write {
    Save(SharedFile, Text),
    Release(SharedFile),
    /// Removes a save, once its result and the next game of its match are safe.
    Close {
        file: SharedFile,
        result: Option<(GameId, String)>,
        sequel: Option<SharedFile>,
    },
    /// With the whole value that its key has had.
    Setting(Change, Value),
    Update(Update),
    /// A record or a script, under a name that the player chose.
    Export {
        path: PathBuf,
        content: Content,
        reply: Reply,
    },
    Remove(Vec<PathBuf>, Reply),
    /// Replies once everything before it has been tried.
    Barrier(Reply),
}

impl Write {
    pub fn update(change: impl Fn(&DataDir) -> Result<(), WriteFailure> + Send + 'static) -> Self {
        Self::Update(Box::new(change))
    }

    /// The result of something that has no save.
    pub fn result(text: String) -> Self {
        let id = GameId::random();
        Self::update(move |data| results::write(data, id, &text))
    }
}

/// Something that the disk does not hold yet.
enum Pending {
    Game(SharedFile),
    Setting(Change, Value),
    Update(Update),
}

impl Pending {
    fn is_replaced_by(&self, newer: &Self) -> bool {
        match (self, newer) {
            (Self::Game(old), Self::Game(new)) => old.is(new),
            (Self::Setting(old, _), Self::Setting(new, _)) => old.place == new.place,
            _ => false,
        }
    }
}

pub struct Disk {
    data: DataDir,
    config_path: PathBuf,
    pending: Vec<Pending>,
    failures: Vec<WriteFailure>,
    /// Exports that failed with no screen left to say so.
    unheard: Vec<WriteFailure>,
}

impl Disk {
    pub const fn new(data: DataDir, config_path: PathBuf) -> Self {
        Self { data, config_path, pending: Vec::new(), failures: Vec::new(), unheard: Vec::new() }
    }

    /// Clears every folder that the arcade writes to of what a killed one left there.
    pub fn sweep(&self) {
        files::sweep(&self.data.0);
        for entry in fs::read_dir(&self.data.0).into_iter().flatten().flatten() {
            files::sweep(&entry.path());
        }
        if let Ok(config) = files::link_target(&self.config_path) {
            files::sweep(files::folder_of(&config));
        }
    }

    /// Carries out a batch of writes. Several saves of one game cost one write of its file.
    pub fn write(&mut self, batch: impl IntoIterator<Item = Write>) {
        for write in batch {
            self.accept(write);
        }
        self.flush();
    }

    pub const fn data(&self) -> &DataDir {
        &self.data
    }

    /// Why the disk is behind, as of the last batch.
    pub fn failures(&self) -> &[WriteFailure] {
        &self.failures
    }

    /// Tries everything a last time, and says what is lost.
    pub fn finish(mut self) -> Vec<WriteFailure> {
        self.flush();
        [self.failures, self.unheard].concat()
    }

    fn accept(&mut self, write: Write) {
        match write {
            Write::Save(file, text) => {
                file.lock().edit(text);
                self.queue(Pending::Game(file));
            }
            Write::Release(file) => {
                file.lock().release();
                self.queue(Pending::Game(file));
            }
            Write::Close { file, result, sequel } => {
                // Queued again, its last position would be written after its sequel's first.
                self.flush();
                file.lock().close(result, sequel);
                self.queue(Pending::Game(file));
            }
            Write::Setting(change, in_force) => self.queue(Pending::Setting(change, in_force)),
            Write::Update(update) => self.queue(Pending::Update(update)),
            Write::Export { path, content, reply } => {
                files::sweep(files::folder_of(&path));
                let created = content.write(&path);
                let failure =
                    created.as_ref().err().map(|error| WriteFailure::new("File", &path, error));
                if !reply(created) {
                    self.unheard.extend(failure);
                }
            }
            Write::Remove(paths, reply) => {
                reply(paths.iter().try_for_each(|path| match files::remove(path) {
                    Err(error) if files::is_absent(&error) => Ok(()),
                    removed => removed,
                }));
            }
            Write::Barrier(reply) => {
                self.flush();
                reply(Ok(()));
            }
        }
    }

    fn queue(&mut self, write: Pending) {
        self.pending.retain(|old| !old.is_replaced_by(&write));
        self.pending.push(write);
    }

    fn flush(&mut self) {
        self.failures.clear();
        for write in std::mem::take(&mut self.pending) {
            if let Err(failure) = self.attempt(&write) {
                self.pending.push(write);
                if !self.failures.contains(&failure) {
                    self.failures.push(failure);
                }
            }
        }
    }

    fn attempt(&self, write: &Pending) -> Result<(), WriteFailure> {
        match write {
            Pending::Game(file) => file.lock().flush(),
            Pending::Update(update) => update(&self.data),
            Pending::Setting(change, in_force) => {
                config::write_change(&self.config_path, change, in_force)
                    .map_err(|error| WriteFailure::new("Setting", &self.config_path, &error))
            }
        }
    }
}
