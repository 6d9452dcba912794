//! Finds the board's study among those that are kept, and keeps each change to it.

use std::path::PathBuf;

use crate::games::othello::study::Study;
use crate::games::othello::study::files::{self, Shelf};
use crate::games::othello::study::kept::{KeptStudy, Origin};
use crate::records::othello::Record;
use crate::records::othello::tree::NodeId;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::data::{GameId, Trouble};
use crate::support::jobs::{Job, Reporter};
use crate::tui::widgets::message::Message;

/// A file that has been written, and the study's record as it was then.
pub type Saved = (PathBuf, Record);

enum Identity {
    Sought(Reading<Shelf>),
    /// It may have changed since the list that it was picked from was read.
    Rereading(GameId, Reading<Result<KeptStudy, Trouble>>),
    Known(GameId),
}

pub struct Keeper {
    identity: Identity,
    /// Its record is the board's as of the last change.
    pub study: KeptStudy,
    /// What the disk was last told.
    written: KeptStudy,
    has_new_details: bool,
    saves: Vec<Job<Saved>>,
    /// The player has agreed to replace these, and is not asked again.
    pub replaced: Vec<PathBuf>,
}

impl Keeper {
    const fn new(identity: Identity, study: KeptStudy, written: KeptStudy) -> Self {
        Self {
            identity,
            study,
            written,
            has_new_details: false,
            saves: Vec::new(),
            replaced: Vec::new(),
        }
    }

    pub fn seeking(opened: Origin, host: &mut Host) -> Self {
        let study = KeptStudy::of(opened);
        Self::new(Identity::Sought(Reading::new(files::load_all, host)), study.clone(), study)
    }

    pub fn of(id: GameId, study: KeptStudy, host: &mut Host) -> Self {
        let reading = Reading::new(move |data| files::load(data, id), host);
        Self::new(Identity::Rereading(id, reading), study.clone(), study)
    }

    pub const fn is_seeking(&self) -> bool {
        !matches!(self.identity, Identity::Known(_))
    }

    /// For the name and the repertoire.
    pub const fn details_mut(&mut self) -> &mut KeptStudy {
        self.has_new_details = true;
        &mut self.study
    }

    pub fn listen_for_a_save(&mut self, host: &Host) -> Reporter<Saved> {
        let (job, reporter) = host.workers.pair();
        self.saves.push(job);
        reporter
    }

    /// Says whether it had anything that the board lacked. A board that is still at its start goes
    /// to where the player last worked.
    fn restore(&mut self, kept: KeptStudy, board: &mut Study) -> bool {
        let fresh = std::mem::replace(&mut self.written, kept.clone());
        self.study = kept;
        fresh.origins.into_iter().for_each(|opened| self.study.reopen(opened));
        let has_more = self.study.record != fresh.record;
        let line = match board.here() {
            NodeId::ROOT if has_more => self.study.latest_line.clone(),
            here => board.tree().line_to(here),
        };
        *board = Study::new(self.study.record.clone(), self.study.is_game);
        board.go_to(board.tree().furthest_along(&line));
        has_more
    }

    fn reread(&mut self, board: &mut Study, host: &Host) -> Option<Message> {
        let Identity::Rereading(id, reading) = &mut self.identity else { return None };
        let (kept, _) = reading.tick(host)?;
        self.identity = Identity::Known(*id);
        match kept {
            Ok(kept) if kept.is_worth_keeping() => {
                let line = board.tree().line_to(board.here());
                *board = Study::new(kept.record.clone(), kept.is_game);
                board.go_to(board.tree().furthest_along(&line));
                (self.study, self.written) = (kept.clone(), kept);
            }
            // It is a new one, which is kept for its name.
            Ok(_) => self.has_new_details = true,
            Err(trouble) => return Some(Message::news(trouble.to_string())),
        }
        None
    }

    fn seek(&mut self, board: &mut Study, host: &Host) -> Option<Message> {
        let Identity::Sought(reading) = &mut self.identity else { return None };
        let (Shelf { mut studies, troubles }, _) = reading.tick(host)?;
        let found = self.study.origins.first().and_then(|opened| KeptStudy::find(opened, &studies));
        let (id, has_more) = match found.map(|index| studies.swap_remove(index)) {
            Some((id, kept)) => (id, self.restore(kept, board)),
            None => (self.study.free_id(&studies), false),
        };
        self.identity = Identity::Known(id);
        let news = has_more.then(|| "Your variations and notes are as you left them.".to_owned());
        troubles.first().map(ToString::to_string).or(news).map(Message::news)
    }

    /// Gives what there is to say, once the study has been looked for.
    pub fn tick(&mut self, board: &mut Study, host: &mut Host) -> Option<Message> {
        let news = self.seek(board, host).or_else(|| self.reread(board, host));
        let Identity::Known(id) = self.identity else { return None };
        for (path, record) in self.saves.iter().flat_map(Job::news) {
            self.replaced.extend(self.study.origin_at(&path).map(|_| path.clone()));
            self.study.note_saved(path, record);
            self.has_new_details = true;
        }
        if board.take_change() | std::mem::take(&mut self.has_new_details) {
            self.study.record = board.record();
            self.study.latest_line = board.tree().line_to(board.here());
            let before = std::mem::replace(&mut self.written, self.study.clone());
            files::save(id, before, self.study.clone(), host);
        }
        news
    }
}
