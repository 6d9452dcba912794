//! Going through the games of a file that was named on the command line.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::games::console as io;
use crate::games::othello::database::ImportError;
use crate::games::othello::wthor_names as wthor;
use crate::records::othello::{
    self, Expecting, Given, InputError, MOST_BYTES, Names, Problem, Record, Skipped,
};
use crate::support::text::{counted, grouped};

pub struct GameFile {
    pub name: String,
    pub input: Vec<u8>,
    pub names: Names,
    pub given: Given,
    /// Known once its games have been gone through.
    pub skipped: Skipped,
}

/// The end of a problem's message, if a flag would mend it.
pub const fn advice(problem: &Problem) -> &'static str {
    match problem {
        Problem::NoSide => "; give --side black or --side white",
        _ => "",
    }
}

pub const fn input_advice(error: &InputError) -> &'static str {
    match error {
        InputError::Undecodable(_) | InputError::NotText => io::ENCODING_ADVICE,
        _ => "",
    }
}

/// Whether an error is about where the games go, so that the next would fare no better.
fn ends_the_run(error: &anyhow::Error) -> bool {
    error.is::<std::io::Error>() || error.is::<ImportError>()
}

pub fn each_game(
    path: &Path,
    given: Given,
    expecting: Expecting,
    handle: impl FnMut(usize, Record) -> Result<()>,
) -> Result<()> {
    GameFile::read(path, given)?.each_game(expecting, io::complain, handle)
}

impl GameFile {
    pub fn read(path: &Path, given: Given) -> Result<Self> {
        let input = io::read(path, MOST_BYTES)?;
        let names = wthor::names_for(path, &input);
        Ok(Self { name: io::name_of(path), names, input, given, skipped: Skipped::default() })
    }

    /// Handles the good games in turn, and reports the bad ones and those that `handle` cannot
    /// write. Fails at the end if there were any.
    pub fn each_game(
        &mut self,
        expecting: Expecting,
        complain: impl Fn(String),
        mut handle: impl FnMut(usize, Record) -> Result<()>,
    ) -> Result<()> {
        let name = &self.name;
        let mut games = 0;
        let mut bad = 0;
        let mut has_unused_moves = false;
        let mut failure = None;
        let read = othello::read_each(&self.input, &self.names, self.given, expecting, |game| {
            if let Err(unused) = &game
                && !unused.is_lost_game()
            {
                has_unused_moves = true;
                return complain(format!("{name}: {unused}"));
            }
            games += 1;
            let handled = match game {
                _ if failure.is_some() => Ok(()),
                Ok(record) => handle(games, record),
                Err(error) => Err(anyhow!("{error}{}", advice(&error.problem))),
            };
            match handled {
                Err(error) if ends_the_run(&error) => failure = Some(error),
                Err(error) => {
                    complain(format!("{name}: {error:#}"));
                    bad += 1;
                }
                Ok(()) => {}
            }
        });
        failure.map_or(Ok(()), Err)?;
        self.skipped = read
            .map_err(|error| match input_advice(&error) {
                "" => anyhow!(error),
                advice => anyhow!("{error}{advice}"),
            })
            .with_context(|| name.clone())?;
        ensure!(bad == 0, "{name}: {} of {} left out", grouped(bad), counted(games, "game"));
        ensure!(!has_unused_moves, "{name}: not all of it was read for certain");
        Ok(())
    }
}
