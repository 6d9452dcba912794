//! The games that can be searched: the imported ones, and those that were played here.

use std::sync::{Arc, LazyLock};

use super::segment::{self, MOST_GAMES, Segment};
use super::stored_game::StoredGame;
use super::{Database, Fault, SegmentNumber};
use crate::ai::{Cancel, Cancelled};
use crate::games::othello::stats;
use crate::session::host::Host;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Book,
    Imported,
    Own,
}

impl Source {
    pub const ALL: &[Self] = &[Self::Book, Self::Imported, Self::Own];
}

type Segments = Vec<Arc<Segment>>;

#[derive(Clone)]
pub enum Collection {
    Imported(Database),
    /// They are read from the results when they are first needed.
    Own(Arc<LazyLock<Segments, Box<dyn FnOnce() -> Segments + Send>>>),
}

impl Collection {
    pub const fn source(&self) -> Source {
        match self {
            Self::Imported(_) => Source::Imported,
            Self::Own(_) => Source::Own,
        }
    }

    /// Visits each segment that can be read, the oldest first, and says what is wrong with the others.
    pub(super) fn each_segment(
        &self,
        cancel: &Cancel,
        mut visit: impl FnMut(SegmentNumber, Arc<Segment>),
    ) -> Result<Vec<Fault>, Cancelled> {
        let database = match self {
            Self::Imported(database) => database,
            Self::Own(segments) => {
                (1..)
                    .map(SegmentNumber)
                    .zip(segments.iter().cloned())
                    .for_each(|(number, each)| visit(number, each));
                return Ok(Vec::new());
            }
        };
        let mut faults = Vec::new();
        let numbers = database.segments().map_err(|fault| faults.push(fault)).unwrap_or_default();
        for &number in &numbers {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            let path = database.path(number);
            match Segment::read(&path, Some(&number) == numbers.last()) {
                Ok(segment) => visit(number, Arc::new(segment)),
                Err(error) => faults.push(error.at(&path)),
            }
        }
        Ok(faults)
    }
}

/// Both collections. Making it reads nothing.
#[derive(Clone)]
pub struct Sources {
    pub imported: Collection,
    pub own: Collection,
}

impl Sources {
    pub fn new(host: &Host) -> Self {
        let (data, read_results) = (host.data.clone(), host.results_reader());
        let read = move || {
            let results = read_results(&data);
            let records = stats::finished_games(&results).filter_map(|(_, game)| game.record());
            let games: Vec<StoredGame> = records.map(|record| StoredGame::of(&record)).collect();
            let segment =
                |games| Segment::from_bytes(segment::encode(games), true).ok().map(Arc::new);
            games.chunks(MOST_GAMES).filter_map(segment).collect()
        };
        Self {
            imported: Collection::Imported(Database::of(&host.data)),
            own: Collection::Own(Arc::new(LazyLock::new(Box::new(read)))),
        }
    }

    /// The book has only counts, so where games are wanted it stands for the imported ones.
    pub const fn games_for(&self, source: Source) -> &Collection {
        match source {
            Source::Book | Source::Imported => &self.imported,
            Source::Own => &self.own,
        }
    }
}
