//! The games of a file or a paste, to pick from.

use crate::records::othello::{
    Expecting, Given, InputError, Names, Problem, Record, RecordError, read_each,
};

/// The games of one input, with the good ones apart from the bad.
#[derive(Debug, Default)]
pub struct GameList {
    pub records: Vec<Record>,
    pub problems: Vec<ListProblem>,
}

#[derive(Debug, thiserror::Error)]
pub enum ListProblem {
    #[error(transparent)]
    Game(RecordError),
    #[error(transparent)]
    Input(InputError),
}

impl GameList {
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
