//! Imports a file or a folder, and tells a screen how far it has come.

use std::path::Path;

use super::{Database, Import, ImportError, Imported, game_files};
use crate::ai::Cancel;
use crate::games::othello::wthor_names::{self, NO_NAMES};
use crate::records::othello::{self, Expecting, Given, MOST_BYTES};
use crate::store::files;

/// Progress is told after so many games.
const STRIDE: usize = 500;

pub enum News {
    /// The share of all the files, and the games read so far.
    Progress {
        share: f64,
        games: usize,
    },
    Problem(String),
}

struct Batch<'a> {
    import: Import,
    games: usize,
    cancel: &'a Cancel,
    tell: &'a dyn Fn(News),
}

impl Batch<'_> {
    /// `whole` turns the share of this file into that of all.
    fn add_file(&mut self, path: &Path, whole: impl Fn(f64) -> f64) -> Result<(), ImportError> {
        let (name, tell) = (files::shown(path.file_name().unwrap_or_default().as_ref()), self.tell);
        let complain =
            |problem: &dyn std::fmt::Display| tell(News::Problem(format!("{name}: {problem}")));
        let input = match files::read_regular(path, MOST_BYTES) {
            Ok((input, _)) => input,
            Err(error) => {
                complain(&files::cause(&error));
                return Ok(());
            }
        };
        let (names, is_wthor) = (wthor_names::names_for(path, &input), othello::is_wthor(&input));
        let length = if is_wthor {
            othello::wthor_capacity(&input)
        } else {
            input.split(|&byte| byte == b'\n').count()
        };
        let (before, mut added) = (self.games, Ok(()));
        let each = |line: Option<usize>, game| match game {
            _ if added.is_err() || self.cancel.is_cancelled() => {}
            Err(problem) => complain(&problem),
            Ok(record) => {
                added = self.import.add(&record);
                self.games += 1;
                if self.games.is_multiple_of(STRIDE) {
                    let share = line.unwrap_or(self.games - before) as f64 / length as f64;
                    tell(News::Progress { share: whole(share), games: self.games });
                }
            }
        };
        match othello::read_with_lines(&input, &names, Given::default(), Expecting::Anything, each)
        {
            Err(error) => complain(&error),
            Ok(_) if is_wthor && !names.has_players() => complain(&NO_NAMES),
            Ok(_) => {}
        }
        self.import.end_file();
        tell(News::Progress { share: whole(1.0), games: self.games });
        added
    }
}

/// If it is cancelled, the games that were read until then are kept.
pub fn import_all(
    database: Database,
    path: &Path,
    cancel: &Cancel,
    tell: &dyn Fn(News),
) -> Result<Imported, ImportError> {
    let import = Import::begin(database, |fault| tell(News::Problem(fault.to_string())))?;
    let mut batch = Batch { import, games: 0, cancel, tell };
    let paths = game_files(path).unwrap_or_else(|error| {
        tell(News::Problem(format!("{}: {}", files::shown(path), files::cause(&error))));
        Vec::new()
    });
    let size = |path: &Path| path.metadata().map_or(0, |metadata| metadata.len()) as f64;
    let (total, mut done) = (paths.iter().map(|path| size(path)).sum::<f64>().max(1.0), 0.0);
    for path in paths.iter().take_while(|_| !cancel.is_cancelled()) {
        let own = size(path);
        batch.add_file(path, |share| (done + share * own) / total)?;
        done += own;
    }
    batch.import.finish()
}
