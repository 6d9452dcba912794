//! Tempo: moves that pass the turn at no cost, and who gets to make them.

use super::Kind;
use super::comparison::{Comparison, Finding};
use super::mobility::LEAST_EMPTIES;
use crate::ai::othello::geometry::{is_corner, moves, without};
use crate::rules::othello::{Move, Squares};
use crate::support::text::counted;

/// The moves that a move makes legal for the other side.
fn opened_by(Move { before, square }: Move) -> Squares {
    let after = before.play(square).map(|next| next.legal_moves()).unwrap_or_default();
    without(after, moves(&before, !before.turn()))
}

/// The better move hands over the turn without opening anything for the opponent.
pub fn missed(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, opponent, empties, .. } = both;
    let given = opened_by(*worse.moves().first()?);
    let is_free = opened_by(*better.moves().first()?).is_empty() && !is_corner(good);
    if !is_free || given.is_empty() || empties < LEAST_EMPTIES || !both.mobility_stays_lost() {
        return None;
    }
    let count = given.len();
    let moves = counted(count, "new move");
    let finding = Finding::new(
        Kind::Tempo,
        (18 + 15 * count).min(75),
        format!("{bad} gives {opponent} {moves} to choose from, where {good} would give none."),
        format!(
            "{good} gives {opponent} no new move to choose from, where {bad} would give {count}."
        ),
        worse.showing(1, given),
    );
    Some(finding.about(given))
}

/// The worse move alone allows a reply that opens nothing in return.
pub fn given(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let reply = worse.reply()?;
    let square = reply.square;
    let is_allowed = !better.options(opponent).contains(square) && square != good;
    let is_free = |reply: Move| opened_by(reply).is_empty();
    if !is_allowed || is_corner(square) || !is_free(reply) || better.reply().is_some_and(is_free) {
        return None;
    }
    (empties >= LEAST_EMPTIES).then(|| {
        Finding::new(
            Kind::Tempo,
            if both.mobility_stays_lost() { 55 } else { 35 },
            format!("{bad} lets {opponent} play {square} for free: {square} gives {mover} no new move to choose from."),
format!(
                "{good} keeps {opponent} from {square}. After {bad}, {opponent} could play there and \
                 give {mover} no new move to choose from."
            ),
worse.showing_move(1),
        )
    })
}

/// The better move is also the opponent's best reply to the worse one.
pub fn key_square(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, bad, good, mover, opponent, empties, .. } = both;
    let is_contested = worse.reply()?.square == good && !is_corner(good);
    (is_contested && empties >= LEAST_EMPTIES).then(|| {
        Finding::new(
            Kind::KeySquare,
            40,
            format!(
                "{bad} lets {opponent} take {good}, the best square for both sides; \
                 {mover} could have had it first."
            ),
            format!(
                "{good} takes a square that both sides want: after {bad}, it would be \
                 {opponent}'s best move."
            ),
            worse.showing_move(1),
        )
    })
}

/// The worse move takes a corner that would still have been there later.
pub fn corner_rushed(both: &Comparison) -> Option<Finding> {
    let &Comparison { better, bad, good, mover, empties, .. } = both;
    let ply = better.ply_of(mover, bad)?;
    let can_wait = is_corner(bad) && !is_corner(good);
    (can_wait && empties > 6).then(|| {
        Finding::new(
            Kind::CornerRushed,
            55,
            format!(
                "The {bad} corner could have waited: with best play {mover} plays {good} \
                 first and still gets it."
            ),
            format!(
                "{good} comes first, as the {bad} corner can wait: with best play {mover} \
                 still gets it."
            ),
            better.showing_move(ply),
        )
    })
}
