//! Reads and writes Othello games and positions. The format is detected from the content.
//!
//! ```
//! use arcade::records::othello::{Format, read};
//!
//! for record in read(b"1. F5 d6 2. C3")? {
//!     assert_eq!(record?.write(Format::Transcript)?, "f5d6c3\n");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotator;
mod board_text;
mod charset;
mod clocks;
mod date;
mod decision;
mod error;
mod extras;
mod ggf;
mod json;
mod lines;
mod loss;
mod merge;
mod note;
mod obf;
mod pgn;
mod properties;
mod record;
mod replay;
mod revising;
mod sections;
mod sgf;
mod splicing;
#[cfg(test)]
mod tests;
mod tokens;
mod transcript;
pub(crate) mod tree;
mod written_result;
mod wthor;

pub(crate) use board_text::{position_from_text, position_text};
pub(crate) use clocks::{Timing, read_time};
pub(crate) use decision::Cause;
use encoding_rs::Encoding;
pub use error::{InputError, Problem, RecordError, WriteError};
pub(crate) use loss::Loss;
pub(crate) use merge::{is_same_name, name_key};
pub use record::{Record, Tag};
pub(crate) use splicing::{Sought, spliced};
pub(crate) use tokens::squares_alone;
pub(crate) use wthor::{Names, capacity as wthor_capacity, matches as is_wthor};

use crate::rules::othello::Color;
pub use crate::support::text::Undecodable;

/// The largest input that is read: about a million games.
pub(crate) const MOST_BYTES: usize = 256 << 20;
/// How deeply variations may nest.
const MOST_NESTING: usize = 1000;
/// Reading stops after so many bad games: such a file is something else.
const MOST_ERRORS: usize = 1000;

/// A format that records can be written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The moves on one line, in lower case and without passes.
    Transcript,
    /// Tags and numbered moves, as in chess's Portable Game Notation.
    Pgn,
    /// The Generic Game Format of the GGS server and NBoard.
    Ggf,
    /// Smart Game Format.
    Sgf,
    /// The last position alone, on one line.
    Obf,
}

/// Reads every game in a file or a pasted text. A bad game is an error in its place, and the
/// others still load. Text that looks like moves but belongs to no game is an error too, and
/// so is a warning about a game that was read, such as a result that its board contradicts.
pub fn read(input: &[u8]) -> Result<Vec<Result<Record, RecordError>>, InputError> {
    read_with(input, Given::default())
}

pub(crate) fn read_with(
    input: &[u8],
    given: Given,
) -> Result<Vec<Result<Record, RecordError>>, InputError> {
    let mut records = Vec::new();
    read_each(input, &Names::default(), given, Expecting::Anything, |record| records.push(record))?;
    Ok(records)
}

/// What the user has said of an input, which it may not say itself.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Given {
    /// The side to move in each position that leaves it open.
    pub side: Option<Color>,
    pub encoding: Option<&'static Encoding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expecting {
    Anything,
    /// Positions alone, so that every other line is named as a bad position.
    Positions,
}

/// What an input has that is in none of its records, and is no mistake.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Skipped {
    /// The line of the first `#`, `%` or `//` comment in plain text.
    pub first_comment: Option<usize>,
}

/// Like [`read`], without holding all the games at once.
pub(crate) fn read_each(
    input: &[u8],
    names: &Names,
    given: Given,
    expecting: Expecting,
    mut each: impl FnMut(Result<Record, RecordError>),
) -> Result<Skipped, InputError> {
    read_with_lines(input, names, given, expecting, |_, game| each(game))
}

/// The same, with the line on which each game of a text begins.
pub(crate) fn read_with_lines(
    input: &[u8],
    names: &Names,
    given: Given,
    expecting: Expecting,
    mut each: impl FnMut(Option<usize>, Result<Record, RecordError>),
) -> Result<Skipped, InputError> {
    if input.len() > MOST_BYTES {
        return Err(InputError::TooLarge);
    }
    let mut sink = Sink::new(&mut each, given.side);
    if wthor::matches(input) {
        wthor::read(input, names, &mut sink)?;
    } else {
        let (text, warning) = charset::decode(input, given.encoding)?;
        if let Some(warning) = warning {
            (sink.each)(None, Err(warning));
        }
        match expecting {
            Expecting::Anything => sections::read(&text, &mut sink)?,
            Expecting::Positions => transcript::read(&text, 1, expecting, &mut sink),
        }
    }
    match sink {
        _ if sink.is_full() => Err(InputError::TooManyErrors),
        Sink { games: 0, .. } => Err(InputError::NoGames),
        _ => Ok(sink.skipped),
    }
}

type Receiver<'a> = dyn FnMut(Option<usize>, Result<Record, RecordError>) + 'a;

/// Numbers the games that a reader finds, and hands them on.
struct Sink<'a> {
    each: &'a mut Receiver<'a>,
    /// The side that the user has given, for [`replay::Replay::set_up`].
    side: Option<Color>,
    games: usize,
    errors: usize,
    skipped: Skipped,
}

impl<'a> Sink<'a> {
    fn new(each: &'a mut Receiver<'a>, side: Option<Color>) -> Self {
        Self { each, side, games: 0, errors: 0, skipped: Skipped::default() }
    }

    fn push(&mut self, line: Option<usize>, mut game: Result<Record, Problem>) {
        self.games += 1;
        let warning = game.as_mut().ok().and_then(|record| record.warning.take());
        self.hand_on(line, game);
        // Such a game is good, so it brings the limit of bad ones no nearer.
        if let Some(problem) = warning.map(|boxed| *boxed) {
            (self.each)(line, Err(RecordError { game: self.games, line, problem }));
        }
    }

    /// Reports text that is no game in itself, under the number of the game before it.
    fn push_unused(&mut self, line: usize, text: &str) {
        self.hand_on(Some(line), Err(Problem::unused(text)));
    }

    fn hand_on(&mut self, line: Option<usize>, read: Result<Record, Problem>) {
        if !self.is_full() {
            self.errors += usize::from(read.is_err());
            let game = self.games.max(1);
            (self.each)(line, read.map_err(|problem| RecordError { game, line, problem }));
        }
    }

    /// Whether there is no point in reading on.
    const fn is_full(&self) -> bool {
        self.errors >= MOST_ERRORS
    }
}

impl Record {
    /// The record as text that ends in a newline. Such texts can be joined into one file. PGN
    /// and SGF include its variations, comments, marks and scores, and GGF the game's own comments
    /// and scores. Tags and properties that the arcade does not use come back in their own format.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Transcript => transcript::write(self),
            Format::Pgn => Ok(pgn::write(&self.with_moves_to_vary())),
            Format::Ggf => Ok(ggf::write(&self.with_clocks_for(format))),
            Format::Sgf => Ok(sgf::write(&self.with_clocks_for(format).with_moves_to_vary())),
            Format::Obf => Ok(obf::write(self)),
        }
    }

    /// The record as PGN for the arcade's own files, which also holds what only SGF and GGF have.
    pub(crate) fn write_stored(&self) -> String {
        pgn::write_stored(&self.with_moves_to_vary())
    }
}
