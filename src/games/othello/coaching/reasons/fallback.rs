//! What can be said when no idea sets two moves apart.

use super::comparison::few_of;
use super::frontier::LEAST_EMPTIES;
use super::line::Line;
use super::{Demonstration, Kind, Reason};
use crate::ai::othello::geometry::is_corner;
use crate::ai::othello::symmetry::representative;
use crate::rules::othello::{Move, Squares};
use crate::support::text::counted;

/// How many moves of a line are shown.
const SHOWN: usize = 6;

pub fn against(played: Line, best: Line) -> Reason {
    let (bad, good, line) = (played.square, best.square, played.written(SHOWN));
    // A reply that follows the best move too is not what punishes this one.
    let is_new = |reply: &Move| best.reply().is_none_or(|other| other.square != reply.square);
    let text = match played.reply().filter(is_new) {
        Some(Move { before, square }) => {
            format!("{} punishes {bad} with {square}, and best play runs {line}.", before.turn())
        }
        None => format!("{bad} comes out worse than {good} a few moves on: best play runs {line}."),
    };
    Reason::plain(Kind::Tactics, text, opening_of(played))
}

/// The moves that `SHOWN` writes out.
fn opening_of(line: Line) -> Demonstration {
    line.showing_move(line.moves().len().min(SHOWN) - 1)
}

/// For a wrong answer of which no more can be said without giving away a right one.
pub fn without_answers(played: Line, answers: Squares) -> Reason {
    let (bad, mover) = (played.square, played.before.turn());
    let (text, ply) = match played.reply() {
        Some(reply) if !answers.contains(reply.square) => (
            format!("{} answers {bad} with {}. {mover} has a stronger move.", !mover, reply.square),
            1,
        ),
        _ => (format!("{bad} misses a stronger move."), 0),
    };
    Reason::plain(Kind::Tactics, text, played.showing_move(ply))
}

/// `fault` is what a rival loses further down its line.
pub fn in_favour(best: Line, is_tied: bool, fault: Option<Reason>) -> Vec<Reason> {
    if let Some(reason) = no_choice(best) {
        return vec![reason];
    }
    if let Some(fault) = fault {
        // It is no merit that a lesson or a theme could be about.
        let contrast =
            Reason { kind: Kind::Sound, text: format!("Compare: {}", fault.text), ..fault };
        return vec![soundness(best).unwrap_or(contrast)];
    }
    let verdict = if is_tied { "is as good as any move" } else { "comes out best" };
    let (virtue, line) = (soundness(best), best.written(SHOWN));
    let text = match virtue {
        Some(_) => format!("Best play runs {line}."),
        None => format!("{} {verdict}, with the line {line}.", best.square),
    };
    virtue.into_iter().chain([Reason::plain(Kind::Tactics, text, opening_of(best))]).collect()
}

fn no_choice(best: Line) -> Option<Reason> {
    let Line { square, before, .. } = best;
    let legal = before.legal_moves();
    let is_twin = |other| representative(&before, other) == representative(&before, square);
    let text = match legal.len() {
        1 => format!("{square} is {}'s only move.", before.turn()),
        count => format!(
            "The {count} moves are the same but for a turn or mirror of the board, so \
             {square} is as good as any."
        ),
    };
    legal
        .iter()
        .all(is_twin)
        .then(|| Reason::new(Kind::NoChoice, text, legal, best.showing_move(0)))
}

/// A plain virtue of the move, though its nearest rivals may share it.
fn soundness(best: Line) -> Option<Reason> {
    let Line { square, before, .. } = best;
    let (mover, opponent) = (before.turn(), !before.turn());
    if is_corner(square) {
        let text = format!("{square} takes a corner, where a disc can never be flipped.");
        return Some(Reason::plain(Kind::Sound, text, best.showing_move(0)));
    }
    if before.empties() < LEAST_EMPTIES {
        return None;
    }
    let children = before.legal_moves().iter().filter_map(|other| before.play(other).ok());
    let counts: Vec<usize> = children.map(|child| child.legal_moves().len()).collect();
    let (replies, exposed) = (best.options(opponent), best.exposed());
    let most = *counts.iter().max()?;
    let is_fewest = replies.len() == *counts.iter().min()?;
    if is_fewest && most >= replies.len() + 2 {
        let moves = counted(replies.len(), "move");
        let text =
            format!("{square} holds {opponent} to {moves}, where other moves allow up to {most}.");
        Some(Reason::new(Kind::Sound, text, replies, best.showing(1, replies)))
    } else {
        let discs = few_of(exposed.len(), "disc");
        let text = format!("{square} adds {discs} to {mover}'s frontier.");
        (exposed.len() <= 2)
            .then(|| Reason::new(Kind::Sound, text, exposed, best.showing(1, exposed)))
    }
}
