//! Quiet moves, which flip only inside discs and so give the other side little to trap.

use super::Kind;
use super::comparison::{Comparison, Finding};
use super::frontier::LEAST_EMPTIES;
use crate::ai::othello::geometry::{frontier, is_corner};
use crate::rules::othello::{Move, Squares};

/// The discs that a move flips and leaves next to an empty square.
fn outside_flips(Move { before, square }: Move) -> Squares {
    let exposed = before.play(square).map(|after| frontier(&after, before.turn()));
    Squares(before.flips(square).0 & exposed.unwrap_or_default().0)
}

/// A corner has better reasons than being quiet.
fn is_quiet(played: Move) -> bool {
    outside_flips(played).is_empty() && !is_corner(played.square)
}

pub fn missed(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, empties, .. } = both;
    let is_loud = !outside_flips(*worse.moves().first()?).is_empty();
    if !is_loud || !is_quiet(*better.moves().first()?) || empties < LEAST_EMPTIES {
        return None;
    }
    let finding = Finding::new(
        Kind::QuietMove,
        if both.mobility_stays_lost() { 44 } else { 32 },
        format!("{bad} misses {good}, a quiet move."),
        format!("{good} is a quiet move."),
        better.showing(1, better.flips()),
    );
    Some(finding.about(better.flips()))
}

/// The worse move alone allows a quiet reply, and that is the best one.
pub fn given(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, opponent, empties, .. } = both;
    let reply = worse.reply().filter(|&reply| is_quiet(reply))?;
    let square = reply.square;
    let is_allowed = !better.options(opponent).contains(square) && square != good;
    if !is_allowed || better.reply().is_some_and(is_quiet) || empties < LEAST_EMPTIES {
        return None;
    }
    let finding = Finding::new(
        Kind::QuietMove,
        if both.mobility_stays_lost() { 42 } else { 32 },
        format!("{bad} lets {opponent} play {square}, a quiet move."),
        format!("{good} is safer than {bad}. {bad} lets {opponent} play {square}, a quiet move."),
        worse.showing(2, reply.before.flips(square)),
    );
    Some(finding.about_each(reply.before.flips(square), Squares::default()))
}
