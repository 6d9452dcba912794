//! The results of finished games, each of its own game's type.

use std::any::Any;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;

use super::GameKind;
use super::people::People;
use super::tally::Tally;
use crate::store::data::{Broken, DataDir, Trouble};
use crate::store::results::{self, Fields, Header, OnDamage, ResultFile};
use crate::support::text;

/// What is kept of a finished game. It serialises as the file's fields below its header.
pub trait GameResult: Serialize + Sized + Send + 'static {
    /// What its files can have as `game`.
    const NAMES: &'static [&'static str];

    fn name(&self) -> &'static str {
        Self::NAMES[0]
    }

    /// The oldest format that holds it, so that as many releases as can be read it.
    fn version(&self) -> i64;

    fn read(header: &Header, fields: Fields<'_>) -> Result<Self, Broken>;

    /// Adds up results that are in the order of their finishing.
    fn tally(results: &[&Self], people: &mut People) -> Box<dyn Tally>;

    fn text(&self, finished: Timestamp) -> Result<String, toml::ser::Error> {
        let header = Header { version: self.version(), finished, game: self.name().to_owned() };
        results::text(&header, self)
    }
}

type AnyResult = Box<dyn Any + Send>;

/// A [`GameResult`], whatever its type.
#[derive(Clone, Copy)]
pub struct ResultKind {
    pub game: GameKind,
    names: &'static [&'static str],
    read: fn(&Header, Fields<'_>) -> Result<AnyResult, Broken>,
    pub tally: fn(&Results, &mut People) -> Box<dyn Tally>,
}

impl ResultKind {
    pub const fn of<R: GameResult>(game: GameKind) -> Self {
        Self {
            game,
            names: R::NAMES,
            read: |header, fields| Ok(Box::new(R::read(header, fields)?)),
            tally: |results, people| {
                R::tally(&results.of::<R>().map(|(_, result)| result).collect::<Vec<_>>(), people)
            },
        }
    }
}

pub struct Results {
    files: Vec<ResultFile<AnyResult>>,
    /// What could not be read.
    pub troubles: Vec<Trouble>,
}

impl Results {
    pub fn load(data: &DataDir, kinds: &[ResultKind]) -> Self {
        Self::read(data, kinds, OnDamage::SetAside)
    }

    /// The same without setting a damaged file aside, for a reader that shows no troubles.
    pub fn peek(data: &DataDir, kinds: &[ResultKind]) -> Self {
        Self::read(data, kinds, OnDamage::Leave)
    }

    fn read(data: &DataDir, kinds: &[ResultKind], on_damage: OnDamage) -> Self {
        let decode = |header: &Header, fields: Fields<'_>| {
            let name = header.game.as_str();
            match kinds.iter().find(|kind| kind.names.contains(&name)) {
                Some(kind) => (kind.read)(header, fields),
                None => Err(Broken::by(format_args!("no game is called {}", text::excerpt(name)))),
            }
        };
        let (files, troubles) = results::load(data, &decode, on_damage);
        Self { files, troubles }
    }

    /// One game's, oldest first, each with the time of its end.
    pub fn of<R: GameResult>(&self) -> impl DoubleEndedIterator<Item = (Timestamp, &R)> {
        self.files.iter().filter_map(|file| Some((file.finished, file.result.downcast_ref()?)))
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|file| file.path.clone()).collect()
    }
}
