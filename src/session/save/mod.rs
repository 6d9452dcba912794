//! Games in progress. A save holds what was done, not what came of it, so loading one plays it
//! through the rules again and cannot yield a state that they forbid.

mod format;
mod people;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::path::Path;

pub use format::{Loaded, Stored};
pub use people::LeaverShape;

use super::GameKind;
use crate::store::data::{DataDir, GameId, Trouble};
use crate::store::disk::Write;
use crate::store::listen::Listen;
use crate::store::save_file::{Access, SaveFile, SharedFile, Text};
use crate::store::slots;
use crate::support::order::Order;

/// Why a saved game cannot be continued.
#[derive(Debug, thiserror::Error)]
pub enum Unavailable {
    #[error("That game is open in another arcade. Leave it there first, or start a new one.")]
    Busy,
    #[error("That game has ended in another arcade.")]
    Gone,
    #[error(transparent)]
    Trouble(#[from] Trouble),
}

pub type Claimed<G> = Result<Option<Loaded<G>>, Unavailable>;

/// The arcade's end of one game's save. It makes the writes that the disk carries out.
pub struct Save {
    id: GameId,
    file: SharedFile,
    /// Where the game's guests are invited, if it is hosted.
    pub listen: Option<Listen>,
    /// How long the game's journal was at the last write, if the file can be added to.
    journalled: Option<usize>,
    is_claimed: bool,
}

impl Save {
    /// The save of a new game, claimed already. Its first write finds it a free file.
    pub fn new(data: &DataDir, kind: GameKind, listen: Option<Listen>) -> Self {
        Self {
            id: GameId::random(),
            file: SaveFile::unwritten(data, kind.0),
            listen,
            journalled: None,
            is_claimed: true,
        }
    }

    /// The save of the next game of this one's match.
    pub fn for_sequel(&self, data: &DataDir, kind: GameKind) -> Self {
        Self { id: self.id.next(), ..Self::new(data, kind, self.listen) }
    }

    pub const fn id(&self) -> GameId {
        self.id
    }

    /// Every saved game of one kind, unclaimed. The latest that no other arcade has open is first.
    pub fn find<G: Stored>(data: &DataDir, troubles: &mut Vec<Trouble>) -> Vec<(Self, G)> {
        let paths = slots::taken(&data.saves(), G::KIND.0).unwrap_or_else(|error| {
            troubles.push(Trouble::unreadable(&data.saves(), error));
            Vec::new()
        });
        let mut found = Vec::new();
        for path in &paths {
            match format::load::<G>(path) {
                Ok(loaded) => found.extend(loaded.map(|loaded| (path, loaded))),
                Err(trouble) => troubles.push(trouble),
            }
        }
        if found.len() > 1 {
            found.order_by_key(|(path, loaded)| {
                (slots::is_busy(path), Reverse(loaded.stamp.modified))
            });
        }
        found.into_iter().map(|(path, loaded)| Self::of(data, path, loaded)).collect()
    }

    fn of<G: Stored>(data: &DataDir, path: &Path, loaded: Loaded<G>) -> (Self, G) {
        let file = SaveFile::found(data, G::KIND.0, path, loaded.stamp);
        let Loaded { id, listen, game, .. } = loaded;
        (Self { id, file, listen, journalled: None, is_claimed: false }, game)
    }

    pub const fn is_claimed(&self) -> bool {
        self.is_claimed
    }

    /// The work of keeping other arcades from the game, for a worker to do. If one has played on in
    /// the meantime, it gives the game as it now stands.
    pub fn claiming<G: Stored>(&self) -> impl FnOnce() -> Claimed<G> + Send + use<G> {
        let file = self.file.clone();
        move || {
            let mut file = file.lock();
            let path = match file.claim() {
                Access::Unchanged => return Ok(None),
                Access::Busy => return Err(Unavailable::Busy),
                Access::Changed(path) => path,
            };
            let loaded = format::load::<G>(&path).map_err(Unavailable::from);
            let loaded = loaded.and_then(|loaded| loaded.ok_or(Unavailable::Gone));
            let loaded = loaded.inspect_err(|_| file.unlock())?;
            file.adopt(loaded.stamp);
            Ok(Some(loaded))
        }
    }

    /// Completes a claim, which lasts until `release`.
    pub fn take_claim<G>(&mut self, later: Option<Loaded<G>>) -> Option<G> {
        self.is_claimed = true;
        let Loaded { id, listen, game, .. } = later?;
        (self.id, self.listen, self.journalled) = (id, listen, None);
        Some(game)
    }

    pub fn file(&self) -> SharedFile {
        self.file.clone()
    }

    pub fn release(&mut self) -> Option<Write> {
        std::mem::take(&mut self.is_claimed).then(|| Write::Release(self.file.clone()))
    }

    /// Brings the file up to date. A game with a journal costs only its new entries.
    pub fn update<G: Stored>(&mut self, game: &G) -> Write {
        Write::Save(self.file.clone(), self.text_of(game))
    }

    fn text_of<G: Stored>(&mut self, game: &G) -> Text {
        let text = match self.journalled.take().zip(game.journal_length()) {
            // Entries that were taken back cannot be mended by adding more.
            Some((written, length)) if written <= length => Text::More(game.journal_from(written)),
            _ => match format::text(self.id, self.listen, game) {
                Ok(whole) => Text::Whole(whole),
                Err(error) => return Text::Failed(error.to_string()),
            },
        };
        self.journalled = game.journal_length();
        text
    }

    /// Has the next update write the whole file, as a change of seats needs.
    pub const fn start_afresh(&mut self) {
        self.journalled = None;
    }

    /// Writes the result and makes any next game safe, and only then removes the file.
    pub fn close(self, result: Option<String>, sequel: Option<SharedFile>) -> Write {
        Write::Close { file: self.file, result: result.map(|text| (self.id, text)), sequel }
    }

    /// Keeps the file as it is, with a warning.
    pub fn fail(self, cause: String) -> Write {
        Write::Save(self.file, Text::Failed(cause))
    }
}
