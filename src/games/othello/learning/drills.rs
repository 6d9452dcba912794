//! Exercises that the engine makes: from a player's own mistake, or as a puzzle.

use jiff::tz::TimeZone;

use super::course::{self, Exercise, Goal};
use super::progress::{Mistake, Origin};
use crate::ai::othello::Engine;
use crate::ai::{Cancel, Cancelled};
use crate::games::othello::chance_words;
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::reasons;
use crate::games::othello::coaching::review::Scrutiny;
use crate::games::othello::coaching::themed;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::coaching::values::Values;
use crate::rules::othello::Position;

/// The habit that leads to the best move, without naming the move.
pub fn nudge(values: &Values) -> &'static str {
    let topic = values.reasons.iter().find_map(|reason| reason.kind.topic());
    topic
        .and_then(course::lesson)
        .map_or("Try each move in your head, and look for your opponent's best reply.", |lesson| {
            &lesson.habit
        })
}

/// Any move that would not count as a mistake is a right answer.
fn exercise(position: Position, values: &Values, question: String) -> Exercise {
    let answers = values.good_moves();
    let (why, lit) = reasons::told(&values.reasons);
    let explanation = match answers.len() {
        2.. => {
            format!("More than one move is good here. {why}")
        }
        _ => why,
    };
    Exercise {
        position,
        goal: Goal::BestMove,
        answers,
        question,
        hint: nudge(values).to_owned(),
        explanation,
        lit,
        reasons: values.reasons.clone(),
    }
}

fn question_about(Mistake { played, origin, .. }: Mistake) -> String {
    let (game, when) = match origin {
        Some(Origin { finished, number }) => {
            let time = finished.to_zoned_datetime(TimeZone::system());
            (
                format!("your game of {}", time.strftime("%-d %B, %H:%M")),
                format!("at move {number}"),
            )
        }
        None => ("one of your games".to_owned(), "here".to_owned()),
    };
    let (color, square) = (played.before.turn(), played.square);
    format!("You were {color} in {game}, and {when} you played {square}. Find a better move.")
}

pub fn own_mistake(
    engine: &mut Engine,
    mistake: Mistake,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Exercise, Cancelled> {
    let position = mistake.played.before;
    engine.reset();
    let values = Values::of(engine, &position, scrutiny.depth_at(&position), cancel)?;
    Ok(exercise(position, &values, question_about(mistake)))
}

pub fn puzzle(
    engine: &mut Engine,
    theme: Option<Topic>,
    grade: Grade,
    seed: u64,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Exercise, Cancelled> {
    let (position, values) = themed::generate(engine, theme, grade, seed, scrutiny, cancel)?;
    let solvers = values.solvers().map(chance_words::solvers).unwrap_or_default();
    let question = format!("{} to play. One move is clearly the best. {solvers}", position.turn());
    Ok(exercise(position, &values, question))
}
