//! `progress.toml`: the lessons, puzzles, mistakes and games of a player who is learning Othello.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::data::{Broken, DataDir, MOST_BYTES, Trouble};
use super::files::{self, WriteFailure};
use crate::ai::othello::topic::Topic;
use crate::play::progress::{Mistake, Progress, Report, Step};
use crate::records::othello::{position_from_text, position_text};
use crate::rules::othello::{Move, Square};
use crate::{text, toml_text};

const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct Shape {
    version: i64,
    puzzle_points: u8,
    mistakes_learnt: u32,
    /// The exercises solved in each lesson.
    lessons: BTreeMap<Topic, usize>,
    games: Vec<GameShape>,
    mistakes: Vec<MistakeShape>,
}

#[derive(Serialize, Deserialize)]
struct GameShape {
    finished: Timestamp,
    discs_lost: u16,
    habit: Option<Topic>,
}

#[derive(Serialize, Deserialize)]
struct MistakeShape {
    position: String,
    #[serde(with = "toml_text::named")]
    played: Square,
    due: Date,
    streak: u8,
}

impl From<Progress> for Shape {
    fn from(progress: Progress) -> Self {
        let Progress { lessons, games, mistakes, mistakes_learnt, puzzle_points } = progress;
        let game =
            |Report { finished, discs_lost, habit }| GameShape { finished, discs_lost, habit };
        let mistake = |Mistake { played, due, streak }| MistakeShape {
            position: position_text(&played.before),
            played: played.square,
            due,
            streak,
        };
        Self {
            version: VERSION,
            puzzle_points,
            mistakes_learnt,
            lessons,
            games: games.into_iter().map(game).collect(),
            mistakes: mistakes.into_iter().map(mistake).collect(),
        }
    }
}

impl TryFrom<Shape> for Progress {
    type Error = Broken;

    fn try_from(shape: Shape) -> Result<Self, Broken> {
        let Shape { lessons, games, mistakes, mistakes_learnt, puzzle_points, .. } = shape;
        let game =
            |GameShape { finished, discs_lost, habit }| Report { finished, discs_lost, habit };
        let mistake = |MistakeShape { position, played, due, streak }| {
            let before = position_from_text(&position).map_err(Broken::by)?;
            before.play(played).map_err(Broken::by)?;
            Ok(Mistake { played: Move { before, square: played }, due, streak })
        };
        Ok(Self {
            lessons,
            games: games.into_iter().map(game).collect(),
            mistakes: mistakes.into_iter().map(mistake).collect::<Result<_, Broken>>()?,
            mistakes_learnt,
            puzzle_points,
        })
    }
}

fn path(data: &DataDir) -> PathBuf {
    data.0.join("progress.toml")
}

/// A damaged file is set aside. One that is newer or cannot be read is left alone.
pub fn load(data: &DataDir) -> Result<Progress, Trouble> {
    let path = path(data);
    let bytes = match files::read_regular(&path, MOST_BYTES) {
        Ok((bytes, _)) => bytes,
        Err(error) if files::is_absent(&error) => return Ok(Progress::default()),
        Err(error) => return Err(Trouble::unreadable(&path, error)),
    };
    let table = toml_text::table(&text::decode(&bytes));
    let table = table.map_err(|error| Trouble::set_aside(&path, error))?;
    if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION) {
        return Err(Trouble::Newer(path));
    }
    let shape = toml_text::typed::<Shape>(table).map_err(Broken::by);
    shape.and_then(Progress::try_from).map_err(|cause| Trouble::set_aside(&path, cause))
}

/// Keeps another arcade from writing between this one's read and its write.
fn lock(data: &DataDir) -> io::Result<File> {
    const TRIES: usize = 50;
    fs::create_dir_all(&data.0)?;
    let mut options = File::options();
    options.write(true).create(true);
    let (file, _) = files::open_regular(&data.0.join("progress.lock"), &mut options)?;
    for _ in 0..TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            // A file system without locks is no reason to lose the progress.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
    Err(io::Error::other("another arcade is writing it"))
}

/// Applies a step to the file as it is now.
pub fn write(data: &DataDir, step: &Step) -> Result<(), WriteFailure> {
    let write = || {
        let _lock = lock(data)?;
        let mut progress = match load(data) {
            Ok(progress) => progress,
            Err(Trouble::SetAside { .. }) => Progress::default(),
            Err(Trouble::Newer(_)) => return Err(io::Error::other("the file is a newer arcade's")),
            Err(Trouble::Unreadable(_, cause)) => return Err(io::Error::other(cause)),
        };
        progress.apply(step);
        let text = toml::to_string(&Shape::from(progress)).map_err(io::Error::other)?;
        files::replace(&path(data), &text)
    };
    write().map_err(|error| WriteFailure::new("Progress", &path(data), &error))
}
