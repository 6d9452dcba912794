//! Where real games have left a repertoire, and what it is not ready for.

use std::cmp::Reverse;

use super::Repertoire;
use super::replies::Replies;
use crate::ai::othello::symmetry::moves_towards;
use crate::rules::othello::{Game, Square};
use crate::support::order::Order;

/// A reply is popular from this share of its position's games.
const POPULAR: f64 = 0.05;
const MOST_LISTED: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    /// With what the repertoire plays.
    OwnMove(Vec<Square>),
    /// The repertoire has no move of one's own there.
    NoAnswer,
    Reply,
    /// With all the games that reached its position.
    Popular {
        of: u32,
    },
}

/// A move that the repertoire lacks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// The moves before it, as their study has them.
    pub line: Game,
    pub square: Square,
    pub kind: Kind,
    pub games: u32,
}

/// The last time that a game left it, since it may come back by another order of moves.
fn departure(game: &Game, repertoire: &Repertoire) -> Option<Finding> {
    if repertoire.has(&game.position()) {
        return None;
    }
    let played = game.moves().iter().rfind(|played| repertoire.has(&played.before))?;
    let (.., line) = repertoire.study_with(&played.before)?;
    let position = line.position();
    let square = moves_towards(position, played.before.play(played.square).ok()?).last()?;
    let kind = match repertoire.moves(&position) {
        _ if position.turn() != repertoire.color => Kind::Reply,
        none if none.is_empty() => Kind::NoAnswer,
        moves => Kind::OwnMove(moves),
    };
    Some(Finding { line, square, kind, games: 1 })
}

/// For games of the repertoire's colour. One's own slips come first, and then the commonest.
pub fn departures(games: impl Iterator<Item = Game>, repertoire: &Repertoire) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    for finding in games.filter_map(|game| departure(&game, repertoire)) {
        let is_same =
            |known: &&mut Finding| known.square == finding.square && known.line == finding.line;
        match findings.iter_mut().find(is_same) {
            Some(known) => known.games += 1,
            None => findings.push(finding),
        }
    }
    findings.order_by_key(|each| (!matches!(each.kind, Kind::OwnMove(_)), Reverse(each.games)));
    findings
}

/// The popular replies that it has no answer to, the most played first.
pub fn gaps(replies: &Replies, repertoire: &Repertoire) -> Vec<Finding> {
    let mut findings = Vec::new();
    for position in
        repertoire.positions().into_iter().filter(|each| each.turn() != repertoire.color)
    {
        let played = replies.played(&position);
        let of = played.iter().map(|&(_, games)| games).sum();
        for (square, games) in played {
            if f64::from(games) >= POPULAR * f64::from(of)
                && !repertoire.answers(&position, square)
                && let Some((.., line)) = repertoire.study_with(&position)
            {
                findings.push(Finding { line, square, kind: Kind::Popular { of }, games });
            }
        }
    }
    findings.order_by_key(|each| Reverse(each.games));
    findings.truncate(MOST_LISTED);
    findings
}
