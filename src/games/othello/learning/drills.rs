//! Exercises that the engine makes: from a player's own mistake, or as a puzzle.

use jiff::tz::TimeZone;

use super::course::{self, Exercise, Explanation, Goal};
use super::progress::{Mistake, Origin};
use crate::ai::othello::Engine;
use crate::ai::{Cancel, Cancelled};
use crate::games::othello::chance_words;
use crate::games::othello::coaching::grade::Grade;
use crate::games::othello::coaching::review::{Critique, Scrutiny};
use crate::games::othello::coaching::themed;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::coaching::values::Values;
use crate::games::othello::reviews::Reviews;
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
fn exercise(position: Position, values: Values, question: String) -> Exercise {
    Exercise {
        position,
        goal: Goal::BestMove,
        answers: values.good_moves(),
        question,
        hint: nudge(&values).to_owned(),
        explanation: Explanation::by_the_coach(values.reasons),
        critiques: values.critiques,
    }
}

/// The position before a move of a game. It says of every move what the review says.
pub fn from_a_review(
    engine: &mut Engine,
    critique: &Critique,
    question: String,
    cancel: &Cancel,
) -> Result<Exercise, Cancelled> {
    Ok(exercise(critique.before(), Values::agreeing_with(engine, critique, cancel)?, question))
}

fn question_about(Mistake { played, origin, .. }: Mistake) -> String {
    let (game, when) = match origin {
        Some(Origin { finished, number, .. }) => {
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

/// A mistake whose review is no longer kept is judged again.
pub fn own_mistake(
    engine: &mut Engine,
    mistake: Mistake,
    reviews: &Reviews,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Exercise, Cancelled> {
    let review = mistake.origin.and_then(|origin| reviews.find(origin.review)).unwrap_or_default();
    let critique = match review.critiques.iter().find(|each| each.played() == mistake.played) {
        Some(critique) => critique.clone(),
        None => Critique::of_move(engine, mistake.played, scrutiny, cancel)?,
    };
    from_a_review(engine, &critique, question_about(mistake), cancel)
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
    Ok(exercise(position, values, question))
}
