//! `reviews/ID.toml`: the judgement of a game that was played here. It is kept so that a later
//! run, or a stronger engine, does not contradict what the player has been told.

use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::coaching::findability::{Findability, Kind};
use super::coaching::game_review::GameReview;
use super::coaching::review::{Critique, Judgement};
use super::game_id::id_of;
use crate::ai::othello::{Rating, Score};
use crate::records::othello::{position_from_text, position_text};
use crate::rules::othello::{ByColor, Game, Position};
use crate::store::data::{Broken, DataDir, GameId};
use crate::store::files::{self, WriteFailure};
use crate::store::shared_file::{self, Content};

/// No release has reviewed more deeply. The board searches again at a kept depth, so it needs a limit.
const DEEPEST: u8 = 24;

#[derive(Serialize, Deserialize)]
pub struct Shape {
    version: i64,
    start: String,
    dealt: usize,
    /// The indices of Black's and White's best moves.
    black_finest: Option<usize>,
    white_finest: Option<usize>,
    moves: Vec<MoveShape>,
}

#[derive(Serialize, Deserialize)]
struct MoveShape {
    /// The move and best play after it, and the same for a better move.
    line: String,
    better: Option<String>,
    score: f64,
    loss: f64,
    depth: u8,
    /// Its kind, the rating and the chance.
    findability: Option<(Kind, u16, f32)>,
}

impl MoveShape {
    fn of(critique: &Critique) -> Self {
        let Critique { judgement, best_line, played_line, depth, findability, .. } = critique;
        Self {
            line: played_line.transcript(),
            better: (judgement.best != judgement.played).then(|| best_line.transcript()),
            score: judgement.score.discs(),
            loss: judgement.loss.discs(),
            depth: *depth,
            findability: findability.map(|each| (each.kind, each.rating.points(), each.chance)),
        }
    }

    /// None unless its moves are legal, and its figures possible.
    fn critique(&self, before: Position) -> Option<Critique> {
        let line = |moves| Game::from_position(before).followed_by_transcript(moves);
        let played_line = line(&self.line)?;
        let best_line = line(self.better.as_ref().unwrap_or(&self.line))?;
        let is_possible = self.score.abs() <= 128.0 && (0.0..=256.0).contains(&self.loss);
        if !is_possible || !(1..=DEEPEST).contains(&self.depth) {
            return None;
        }
        let judgement = Judgement {
            color: before.turn(),
            played: played_line.moves().first()?.square,
            best: best_line.moves().first()?.square,
            score: Score::of_discs(self.score),
            loss: Score::of_discs(self.loss),
            is_exact: self.depth >= before.empties(),
        };
        let findability = self.findability.map(|(kind, points, chance)| Findability {
            kind,
            rating: Rating::nearest(points.into()),
            chance,
        });
        Some(Critique {
            findability,
            ..Critique::of_lines(judgement, played_line, best_line, self.depth)
        })
    }
}

impl Content for GameReview {
    const VERSION: i64 = 1;

    type Shape = Shape;

    fn from_shape(shape: Shape) -> Result<Self, Broken> {
        let mut game = Game::from_position(position_from_text(&shape.start).map_err(Broken::by)?);
        let mut critiques = Vec::new();
        for (number, written) in (1..).zip(&shape.moves) {
            let critique = written.critique(game.position());
            let critique =
                critique.ok_or_else(|| Broken::by(format_args!("move {number} is wrong")))?;
            game.play(critique.judgement.played).map_err(Broken::by)?;
            critiques.push(critique);
        }
        let finest = ByColor { black: shape.black_finest, white: shape.white_finest };
        Ok(Self { game, dealt: shape.dealt, critiques, finest })
    }

    fn into_shape(self) -> io::Result<Option<Shape>> {
        Ok(Some(Shape {
            version: Self::VERSION,
            start: position_text(&self.game.start()),
            dealt: self.dealt,
            black_finest: self.finest.black,
            white_finest: self.finest.white,
            moves: self.critiques.iter().map(MoveShape::of).collect(),
        }))
    }
}

fn folder(data: &DataDir) -> PathBuf {
    data.0.join("reviews")
}

fn path(data: &DataDir, id: GameId) -> PathBuf {
    folder(data).join(format!("{id}.toml"))
}

/// None for a file that is missing or cannot be used, since the game can be judged again.
pub fn load(data: &DataDir, id: GameId) -> Option<GameReview> {
    let review: GameReview = shared_file::load(&path(data, id)).ok()?;
    (id_of(&review.game) == id).then_some(review)
}

pub fn write(data: &DataDir, review: &GameReview) -> Result<(), WriteFailure> {
    let write = || {
        let _lock = files::lock(&folder(data))?;
        fs::create_dir_all(folder(data))?;
        shared_file::update(&path(data, id_of(&review.game)), |kept| review.clone_into(kept))
    };
    write().map_err(|error| WriteFailure::new("Review", &folder(data), &error))
}

/// Deletes the files that the arcade has named, and nothing else.
pub fn delete_all(data: &DataDir) -> Result<(), WriteFailure> {
    let ids = GameId::of_files_in(&folder(data));
    let deleted = ids.into_iter().try_for_each(|id| files::remove(&path(data, id)));
    deleted.map_err(|error| WriteFailure::new("Review", &folder(data), &error))
}
