//! `progress.toml`: the lessons, puzzles, mistakes and games of those who are learning Othello.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::learners::{Learner, Learners};
use super::progress::{Mistake, Origin, Progress, Report, Step};
use crate::games::othello::coaching::accuracy::Accuracy;
use crate::games::othello::coaching::topic::Topic;
use crate::records::othello::{position_from_text, position_text};
use crate::rules::othello::{Move, Square};
use crate::session::host::Host;
use crate::store::data::{Broken, DataDir, Trouble};
use crate::store::disk::Write;
use crate::store::files::{self, WriteFailure};
use crate::store::shared_file::{self, Content};
use crate::support::name::Name;
use crate::support::toml_text;

/// The first person's progress is at the top, where version 1 has everybody's.
#[derive(Serialize, Deserialize)]
pub struct Shape {
    version: i64,
    #[serde(flatten)]
    first: PersonShape,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<PersonShape>,
}

#[derive(Serialize, Deserialize)]
struct PersonShape {
    name: Option<Name>,
    puzzle_points: u8,
    last_daily_puzzle: Option<Date>,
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
    /// The good moves and the choices of each stage.
    accuracy: Option<Accuracy>,
    habit: Option<Topic>,
}

#[derive(Serialize, Deserialize)]
struct MistakeShape {
    position: String,
    #[serde(with = "toml_text::named")]
    played: Square,
    due: Date,
    streak: u8,
    /// When its game finished, the number of the move, and the id of the review.
    origin: Option<(Timestamp, usize, String)>,
}

impl MistakeShape {
    fn of(Mistake { played, origin, due, streak }: Mistake) -> Self {
        let origin = origin.map(|each| (each.finished, each.number, each.review.to_string()));
        Self { position: position_text(&played.before), played: played.square, due, streak, origin }
    }

    fn mistake(self) -> Result<Mistake, Broken> {
        let Self { position, played, due, streak, origin } = self;
        let before = position_from_text(&position).map_err(Broken::by)?;
        before.play(played).map_err(Broken::by)?;
        let origin = origin.map(|(finished, number, review)| {
            review.parse().map(|review| Origin { finished, number, review })
        });
        let origin = origin.transpose().map_err(Broken::by)?;
        Ok(Mistake { played: Move { before, square: played }, origin, due, streak })
    }
}

impl PersonShape {
    fn of(name: Option<Name>, progress: Progress) -> Self {
        let game = |Report { finished, discs_lost, accuracy, habit }| GameShape {
            finished,
            discs_lost,
            accuracy,
            habit,
        };
        Self {
            name,
            puzzle_points: progress.puzzle_points,
            last_daily_puzzle: progress.last_daily_puzzle,
            mistakes_learnt: progress.mistakes_learnt,
            lessons: progress.lessons,
            games: progress.games.into_iter().map(game).collect(),
            mistakes: progress.mistakes.into_iter().map(MistakeShape::of).collect(),
        }
    }

    fn progress(self) -> Result<Progress, Broken> {
        let game = |GameShape { finished, discs_lost, accuracy, habit }| Report {
            finished,
            discs_lost,
            accuracy,
            habit,
        };
        Ok(Progress {
            lessons: self.lessons,
            games: self.games.into_iter().map(game).collect(),
            mistakes: self
                .mistakes
                .into_iter()
                .map(MistakeShape::mistake)
                .collect::<Result<_, _>>()?,
            mistakes_learnt: self.mistakes_learnt,
            puzzle_points: self.puzzle_points,
            last_daily_puzzle: self.last_daily_puzzle,
        })
    }
}

impl Content for Learners {
    const VERSION: i64 = 2;

    type Shape = Shape;

    fn into_shape(self) -> io::Result<Option<Shape>> {
        let other = |(name, progress)| PersonShape::of(Some(name), progress);
        Ok(Some(Shape {
            version: Self::VERSION,
            first: PersonShape::of(self.first_name, self.first),
            others: self.others.into_iter().map(other).collect(),
        }))
    }

    fn from_shape(Shape { first, others, .. }: Shape) -> Result<Self, Broken> {
        let other = |person: PersonShape| {
            let name = person.name.clone().ok_or_else(|| Broken::by("a person has no name"))?;
            Ok((name, person.progress()?))
        };
        Ok(Self {
            first_name: first.name.clone(),
            first: first.progress()?,
            others: others.into_iter().map(other).collect::<Result<_, Broken>>()?,
        })
    }
}

fn path(data: &DataDir) -> PathBuf {
    data.0.join("progress.toml")
}

pub fn load(host: &mut Host) -> Result<(), Trouble> {
    *host.kept_mut() = shared_file::load::<Learners>(&path(&host.data))?;
    Ok(())
}

/// Makes a change to the present learner's progress, and to the file.
pub fn note(step: Step, host: &mut Host) {
    note_for(Learner::present(host), step, host);
}

pub fn note_for(learner: Learner, step: Step, host: &mut Host) {
    change(move |learners| learners.apply(&learner, &step), host);
}

/// The results are being deleted.
pub fn forget_games(host: &mut Host) {
    if Learners::of(host).has_games() {
        change(Learners::forget_games, host);
    }
}

fn change(change: impl Fn(&mut Learners) + Send + 'static, host: &mut Host) {
    change(host.kept_mut());
    host.write(Write::update(move |data| {
        let path = path(data);
        files::lock(&path)
            .and_then(|_lock| shared_file::update(&path, &change))
            .map_err(|error| WriteFailure::new("Progress", &path, &error))
    }));
}
