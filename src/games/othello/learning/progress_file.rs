//! `progress.toml`: the lessons, puzzles, mistakes and games of a player who is learning Othello.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::progress::{Mistake, Origin, Progress, Report, Step};
use crate::games::othello::coaching::topic::Topic;
use crate::records::othello::{position_from_text, position_text};
use crate::rules::othello::{Move, Square};
use crate::session::host::Host;
use crate::store::data::{Broken, DataDir, Trouble};
use crate::store::disk::Write;
use crate::store::files::{self, WriteFailure};
use crate::store::shared_file::{self, Content};
use crate::support::toml_text;

#[derive(Serialize, Deserialize)]
pub struct Shape {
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
    /// When its game finished, and the number of the move.
    game: Option<Timestamp>,
    number: Option<usize>,
}

impl Content for Progress {
    const VERSION: i64 = 2;

    type Shape = Shape;

    fn into_shape(self) -> io::Result<Option<Shape>> {
        let Self { lessons, games, mistakes, mistakes_learnt, puzzle_points } = self;
        let game =
            |Report { finished, discs_lost, habit }| GameShape { finished, discs_lost, habit };
        let mistake = |Mistake { played, origin, due, streak }| MistakeShape {
            position: position_text(&played.before),
            played: played.square,
            due,
            streak,
            game: origin.map(|origin| origin.finished),
            number: origin.map(|origin| origin.number),
        };
        Ok(Some(Shape {
            version: Self::VERSION,
            puzzle_points,
            mistakes_learnt,
            lessons,
            games: games.into_iter().map(game).collect(),
            mistakes: mistakes.into_iter().map(mistake).collect(),
        }))
    }

    fn from_shape(shape: Shape) -> Result<Self, Broken> {
        let Shape { lessons, games, mistakes, mistakes_learnt, puzzle_points, .. } = shape;
        let game =
            |GameShape { finished, discs_lost, habit }| Report { finished, discs_lost, habit };
        let mistake = |MistakeShape { position, played, due, streak, game, number }| {
            let before = position_from_text(&position).map_err(Broken::by)?;
            before.play(played).map_err(Broken::by)?;
            let origin = game.zip(number).map(|(finished, number)| Origin { finished, number });
            Ok(Mistake { played: Move { before, square: played }, origin, due, streak })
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

pub fn load(host: &mut Host) -> Result<(), Trouble> {
    *host.kept_mut() = shared_file::load::<Progress>(&path(&host.data))?;
    Ok(())
}

/// Makes a change to the player's progress, and to its file.
pub fn note(step: Step, host: &mut Host) {
    host.kept_mut::<Progress>().apply(&step);
    host.write(Write::update(move |data| write(data, &step)));
}

fn write(data: &DataDir, step: &Step) -> Result<(), WriteFailure> {
    let path = path(data);
    files::lock(&path)
        .and_then(|_lock| shared_file::update(&path, |kept: &mut Progress| kept.apply(step)))
        .map_err(|error| WriteFailure::new("Progress", &path, &error))
}
