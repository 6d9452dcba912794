//! Reads a lesson from its TOML file, which is named after its topic.
//!
//! A file has a `title`, a `summary` and a `habit`, then each `[[slide]]` and each `[[exercise]]`.
//! A `board` is eight rows of `X` (Black), `O` (White) and `-`, then `X` or `O` for the side to
//! move. Squares are listed by name with spaces between them, as in `lit = "a1 b2"`. In a text, a
//! line break is a space.
//!
//! - A slide has a `text`, and may have `lit`. It starts from its own `board`, or `from` the
//!   position of an earlier slide (the first is 1), or else from that of the slide before. It then
//!   makes the moves in `play`, if any, passing where it must.
//! - An exercise has a `board`, a `question`, a `hint`, its `answers`, an `explanation` and the
//!   squares `lit` with it. Its `goal` is the best move, unless it is `"most-flips"` or such as
//!   `{ flip = "d4" }`.

use include_dir::{Dir, include_dir};
use itertools::join;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Exercise, Explanation, Goal, Lesson, Slide};
use crate::games::othello::coaching::topic::Topic;
use crate::records::othello::position_from_text;
use crate::rules::othello::{IllegalMove, Move, Position, Square, Squares};
use crate::support::toml_text::{self, TomlError, by_name};

pub(super) static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/othello/course");

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum LessonError {
    #[error("the lesson has no file")]
    Missing,
    #[error(transparent)]
    Toml(#[from] TomlError),
    #[error("slide {0} needs either a board or an earlier slide to start from")]
    NoStart(usize),
    #[error("slide {0}: {1}")]
    Illegal(usize, IllegalMove),
}

pub(super) fn load(topic: Topic) -> Result<Lesson, LessonError> {
    let file = toml_text::files(&FILES).find(|&(name, _)| name == topic.to_string());
    let (_, source) = file.ok_or(LessonError::Missing)?;
    parse(topic, source)
}

pub(super) fn parse(topic: Topic, source: &str) -> Result<Lesson, LessonError> {
    let file: LessonFile = toml_text::parse(source)?;
    let mut demonstration = Vec::new();
    for slide in file.slide {
        demonstration.push(slide.after(&demonstration)?);
    }
    Ok(Lesson {
        topic,
        title: file.title,
        summary: file.summary,
        habit: file.habit,
        demonstration,
        exercises: file.exercise.into_iter().map(Exercise::from).collect(),
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    title: String,
    summary: String,
    habit: String,
    slide: Vec<SlideEntry>,
    exercise: Vec<ExerciseEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SlideEntry {
    board: Option<Diagram>,
    from: Option<usize>,
    #[serde(default)]
    play: SquareList,
    #[serde(default)]
    lit: SquareList,
    text: String,
}

impl SlideEntry {
    fn after(self, earlier: &[Slide]) -> Result<Slide, LessonError> {
        let number = earlier.len() + 1;
        let mut position = self.start(earlier).ok_or(LessonError::NoStart(number))?;
        let mut last = None;
        for &square in &self.play.0 {
            let played = position.play(square).map_err(|why| LessonError::Illegal(number, why))?;
            last = Some(Move { before: position, square });
            position = played.settled();
        }
        Ok(Slide { position, last, lit: self.lit.into(), text: one_line(&self.text) })
    }

    fn start(&self, earlier: &[Slide]) -> Option<Position> {
        match (&self.board, self.from) {
            (Some(Diagram(position)), None) => Some(*position),
            (None, Some(number)) => Some(earlier.get(number.checked_sub(1)?)?.position),
            (None, None) => Some(earlier.last()?.position),
            (Some(_), Some(_)) => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseEntry {
    board: Diagram,
    #[serde(default)]
    goal: GoalEntry,
    question: String,
    hint: String,
    answers: SquareList,
    explanation: String,
    lit: SquareList,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GoalEntry {
    #[default]
    BestMove,
    MostFlips,
    Flip(#[serde(deserialize_with = "by_name")] Square),
}

impl From<ExerciseEntry> for Exercise {
    fn from(entry: ExerciseEntry) -> Self {
        Self {
            position: entry.board.0,
            goal: match entry.goal {
                GoalEntry::BestMove => Goal::BestMove,
                GoalEntry::MostFlips => Goal::MostFlips,
                GoalEntry::Flip(square) => Goal::Flip(square),
            },
            answers: entry.answers.into(),
            question: one_line(&entry.question),
            hint: one_line(&entry.hint),
            explanation: Explanation::written(one_line(&entry.explanation), entry.lit.into()),
            critiques: Vec::new(),
        }
    }
}

struct Diagram(Position);

impl<'de> Deserialize<'de> for Diagram {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        position_from_text(&String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

#[derive(Default)]
struct SquareList(Vec<Square>);

impl<'de> Deserialize<'de> for SquareList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let names = String::deserialize(deserializer)?;
        let squares: Result<_, _> = names.split_whitespace().map(str::parse::<Square>).collect();
        squares.map(Self).map_err(D::Error::custom)
    }
}

impl From<SquareList> for Squares {
    fn from(list: SquareList) -> Self {
        list.0.into_iter().collect()
    }
}

fn one_line(wrapped: &str) -> String {
    join(wrapped.split_whitespace(), " ")
}
