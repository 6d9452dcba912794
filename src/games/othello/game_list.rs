//! The games of a file or a paste, to pick from.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::study::kept::FilePlace;
use super::wthor_names as wthor;
use crate::records::othello::{
    Expecting, Given, InputError, MOST_BYTES, Names, Problem, Record, RecordError, read_each,
};
use crate::store::files;

/// The games of one input, with the good ones apart from the bad.
#[derive(Debug, Default)]
pub struct GameList {
    pub records: Vec<Record>,
    pub problems: Vec<ListProblem>,
    pub file: Option<ListedFile>,
}

/// A regular file, as it was when it was read.
#[derive(Debug, Clone)]
pub struct ListedFile {
    pub path: PathBuf,
    given: Given,
    stamp: (u64, Option<SystemTime>),
}

impl ListedFile {
    pub fn at(path: &Path, given: Given) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Self {
            path: files::absolute(path),
            given,
            stamp: (metadata.len(), metadata.modified().ok()),
        })
    }

    /// Its games as they are now, if it has changed.
    pub fn reread(&self) -> Option<GameList> {
        Self::at(&self.path, self.given).filter(|now| now.stamp != self.stamp)?;
        GameList::of_file(&self.path, self.given).ok()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ListProblem {
    #[error(transparent)]
    Game(RecordError),
    #[error(transparent)]
    Input(InputError),
}

impl GameList {
    pub fn of_file(path: &Path, given: Given) -> io::Result<Self> {
        let file = ListedFile::at(path, given);
        let input = files::read_named(path, MOST_BYTES)?;
        Ok(Self { file, ..Self::read_with(&input, &wthor::names_for(path, &input), given) })
    }

    pub fn place_of(&self, index: usize) -> Option<FilePlace> {
        Some(FilePlace { path: self.file.as_ref()?.path.clone(), index })
    }

    /// Its game, if it has one and nothing else.
    pub fn only(&self) -> Option<&Record> {
        match (&self.records[..], &self.problems[..]) {
            ([only], []) => Some(only),
            _ => None,
        }
    }

    pub fn lost_games(&self) -> usize {
        let is_lost = |problem: &&ListProblem| matches!(problem, ListProblem::Game(error) if error.is_lost_game());
        self.problems.iter().filter(is_lost).count()
    }

    /// How many positions were left out for want of a side to move.
    pub fn without_side(&self) -> usize {
        let lacks_side = |problem: &&ListProblem| matches!(problem, ListProblem::Game(error) if error.problem == Problem::NoSide);
        self.problems.iter().filter(lacks_side).count()
    }

    pub fn read(input: &[u8]) -> Self {
        Self::read_with(input, &Names::default(), Given::default())
    }

    /// Keeps the games that were read before any problem with the input as a whole.
    pub fn read_with(input: &[u8], names: &Names, given: Given) -> Self {
        let mut list = Self::default();
        let read = read_each(input, names, given, Expecting::Anything, |game| match game {
            Ok(record) => list.records.push(record),
            Err(error) => list.problems.push(ListProblem::Game(error)),
        });
        list.problems.extend(read.err().map(ListProblem::Input));
        list
    }
}
