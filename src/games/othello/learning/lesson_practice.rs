//! The fresh exercises that follow a lesson.

use super::course::{self, Exercise, Explanation, Goal};
use crate::ai::othello::{Engine, openings};
use crate::ai::{Cancel, Cancelled};
use crate::games::othello::coaching::lesson_positions::{self, Find};
use crate::games::othello::coaching::review::Scrutiny;
use crate::games::othello::coaching::topic::Topic;
use crate::rules::othello::Game;

pub fn exercise(
    engine: &mut Engine,
    topic: Topic,
    seed: u64,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<Exercise, Cancelled> {
    let Find { game, answer, why } = lesson_positions::find(engine, topic, seed, scrutiny, cancel)?;
    let position = game.position();
    Ok(Exercise {
        position,
        goal: if topic == Topic::Flipping { Goal::MostFlips } else { Goal::BestMove },
        answers: [answer].into_iter().collect(),
        question: format!("{} to move. {}", position.turn(), task(topic, &game)),
        hint: hint(topic).to_owned(),
        explanation: Explanation::written(why.text, why.lit),
        critiques: Vec::new(),
    })
}

/// The lesson's habit, unless that is about something other than the task.
fn hint(topic: Topic) -> &'static str {
    match topic {
        Topic::Flipping => "One move can flip in several directions at once. Count them all.",
        Topic::Edges => "Look for a gap of one square between your opponent's discs on an edge.",
        _ => course::lesson(topic).map_or("", |lesson| &lesson.habit),
    }
}

fn task(topic: Topic, game: &Game) -> String {
    let position = game.position();
    match topic {
        Topic::Flipping => "Find the move that flips the most discs.",
        Topic::Corners => "A corner is at stake. Find the best move.",
        Topic::DangerSquares => "Mind the squares beside the empty corners. Find the best move.",
        Topic::FewerDiscs => "Do not be greedy. Find the best move.",
        Topic::Mobility => "Count the moves that each side will have. Find the best move.",
        Topic::Frontier => "Keep your frontier small. Find the best move.",
        Topic::Edges => "Find the wedge that threatens a corner.",
        Topic::StableDiscs => "Build on your corner, to gain stable discs.",
        Topic::Parity => "Count the empty squares in each region. Find the best move.",
        Topic::EdgeShapes => "Make a balanced edge, or attack an unbalanced one.",
        Topic::Diagonals => "Take control of a long diagonal, or cut your opponent's.",
        Topic::Sacrifices => "Offer a corner, to get a wedge in return.",
        Topic::Traps => "Set a Stoner trap, or spring one that is ready.",
        Topic::Openings => {
            let name = openings::name(game).unwrap_or("usual");
            return format!("This game began with the {name} opening. Find the best move.");
        }
        Topic::Counting | Topic::LongCounts => {
            let discs = position.count(position.turn());
            return format!("Only one move wins. Start counting from your {discs}, and reach 33.");
        }
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::tests::{engine, true_score};

    fn made(topic: Topic, seed: u64) -> Exercise {
        exercise(&mut engine(1), topic, seed, Scrutiny::QUICK, &Cancel::default()).unwrap()
    }

    #[test]
    fn each_lesson_has_fresh_practice_on_its_own_idea() {
        for (topic, word) in [
            (Topic::Flipping, "No other move flips more"),
            (Topic::FewerDiscs, "flips just one disc"),
            (Topic::Edges, "is a wedge"),
            (Topic::StableDiscs, "is stable"),
            (Topic::EdgeShapes, "balanced"),
            (Topic::Diagonals, "diagonal"),
            (Topic::Sacrifices, "wedges at"),
            (Topic::Traps, " too"),
        ] {
            let [one, other] = [0, 1].map(|seed| made(topic, seed));
            assert_ne!(one.position, other.position);
            assert!(one.explanation.text.contains(word), "{}", one.explanation.text);
        }
    }

    #[test]
    fn a_count_has_one_winning_move_and_reaches_the_true_total() {
        for (seed, topic) in (0..8).zip([Topic::Counting, Topic::LongCounts].into_iter().cycle()) {
            let Exercise { position, answers, explanation, .. } = made(topic, seed);
            for square in position.legal_moves().iter() {
                let wins = true_score(&position.play(square).unwrap()) < 0;
                assert_eq!(wins, answers.contains(square));
            }
            let total = 32 + true_score(&position) / 2;
            assert!(
                explanation.text.contains(&format!("That makes {total},")),
                "{}",
                explanation.text
            );
        }
    }
}
