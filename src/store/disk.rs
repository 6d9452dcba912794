//! Everything that the arcade writes. What fails is kept and tried again, so a warning lasts
//! exactly as long as its cause.

use std::io;
use std::path::PathBuf;

use jiff::Timestamp;

use super::config::{self, Change};
use super::data::{DataDir, GameId};
use super::files::{self, WriteFailure};
use super::recent;
use super::results::{self, DeferredResult, Entry};
use crate::games::othello::learning::progress::Step;
use crate::games::othello::learning::progress_file as progress;
use crate::games::othello::study_files as studies;
use crate::session::save::{SharedFile, Text};

/// Hears how a write went that is tried only once. It says whether anybody was still listening.
pub type Reply = Box<dyn FnOnce(io::Result<()>) -> bool + Send>;

pub enum Write {
    Save(SharedFile, Text),
    Release(SharedFile),
    Close {
        file: SharedFile,
        id: GameId,
        finished: Timestamp,
        result: Option<DeferredResult>,
        /// The next game of a match, which must be safe before this one's file goes.
        sequel: Option<(SharedFile, Text)>,
    },
    /// The result of something that has no save.
    Result(Entry),
    Setting(Change),
    Recent(Vec<recent::Update>),
    Progress(Step),
    Study(studies::Change),
    /// A record or a script, under a name that the player chose.
    Export {
        path: PathBuf,
        content: String,
        reply: Reply,
    },
    ResetResults(Reply),
    /// Replies once everything before it has been tried.
    Barrier(Reply),
}

/// Something that the disk does not hold yet.
enum Debt {
    Game(SharedFile),
    Result(GameId, Entry),
    Setting(Change),
    Recent(Vec<recent::Update>),
    Progress(Step),
    Study(studies::Change),
}

impl Debt {
    fn is_replaced_by(&self, newer: &Self) -> bool {
        match (self, newer) {
            (Self::Game(old), Self::Game(new)) => old.is(new),
            (Self::Setting(old), Self::Setting(new)) => old.place == new.place,
            _ => false,
        }
    }
}

pub struct Disk {
    data: DataDir,
    config_path: PathBuf,
    debts: Vec<Debt>,
    failures: Vec<WriteFailure>,
    /// Exports that failed with no screen left to say so.
    unheard: Vec<WriteFailure>,
}

impl Disk {
    pub const fn new(data: DataDir, config_path: PathBuf) -> Self {
        Self { data, config_path, debts: Vec::new(), failures: Vec::new(), unheard: Vec::new() }
    }

    /// Clears every folder that the arcade writes to of what a killed one left there.
    pub fn sweep(&self) {
        let data = &self.data;
        for folder in [data.0.clone(), data.saves(), data.results(), data.studies(), data.games()] {
            files::sweep(&folder);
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
        self.pay_debts();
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
        self.pay_debts();
        [self.failures, self.unheard].concat()
    }

    fn accept(&mut self, write: Write) {
        match write {
            Write::Save(file, text) => {
                file.lock().edit(text);
                self.owe(Debt::Game(file));
            }
            Write::Release(file) => {
                file.lock().release();
                self.owe(Debt::Game(file));
            }
            Write::Close { file, id, finished, result, sequel } => {
                let sequel = sequel.map(|(next, text)| {
                    next.lock().edit(text);
                    self.owe(Debt::Game(next.clone()));
                    next
                });
                // The last position is saved first, as working out the result can take a while.
                self.pay_debts();
                let entry =
                    result.map(|result| (id, Entry { finished, result: result.work_out() }));
                file.lock().close(entry, sequel);
                self.owe(Debt::Game(file));
            }
            Write::Result(entry) => self.owe(Debt::Result(GameId::random(), entry)),
            Write::Setting(change) => self.owe(Debt::Setting(change)),
            Write::Progress(step) => self.owe(Debt::Progress(step)),
            Write::Study(change) => self.owe(Debt::Study(change)),
            Write::Recent(updates) => self.owe(Debt::Recent(updates)),
            Write::Export { path, content, reply } => {
                files::sweep(files::folder_of(&path));
                let created = files::create(&path, &content);
                let failure =
                    created.as_ref().err().map(|error| WriteFailure::new("File", &path, error));
                if !reply(created) {
                    self.unheard.extend(failure);
                }
            }
            Write::ResetResults(reply) => {
                self.pay_debts();
                reply(results::reset(&self.data));
            }
            Write::Barrier(reply) => {
                self.pay_debts();
                reply(Ok(()));
            }
        }
    }

    fn owe(&mut self, debt: Debt) {
        self.debts.retain(|old| !old.is_replaced_by(&debt));
        self.debts.push(debt);
    }

    fn pay_debts(&mut self) {
        self.failures.clear();
        for debt in std::mem::take(&mut self.debts) {
            if let Err(failure) = self.pay(&debt) {
                self.debts.push(debt);
                if !self.failures.contains(&failure) {
                    self.failures.push(failure);
                }
            }
        }
    }

    fn pay(&self, debt: &Debt) -> Result<(), WriteFailure> {
        match debt {
            Debt::Game(file) => file.lock().flush(),
            Debt::Result(id, entry) => results::write(&self.data, *id, entry),
            Debt::Study(change) => studies::write(&self.data, change),
            Debt::Recent(updates) => recent::write(&self.data, updates),
            Debt::Progress(step) => progress::write(&self.data, step),
            Debt::Setting(change) => config::write_change(&self.config_path, change)
                .map_err(|error| WriteFailure::new("Setting", &self.config_path, &error)),
        }
    }
}
