//! Fights on the edges: wedges, unbalanced edges, and discs lost along an edge.

use super::Kind;
use super::comparison::{Comparison, Finding, Weight};
use super::line::Line;
use crate::ai::othello::geometry::{Edge, discs, empty_corner_beside};
use crate::rules::othello::{Color, Move, Square, Squares};
use crate::support::text::counted;

/// With fewer empty squares, nearly every edge move is between two discs.
const LEAST_EMPTIES: u8 = 11;

struct Wedge {
    ply: usize,
    square: Square,
    between: Squares,
    weight: Weight,
}

/// The two opposing discs that an edge move goes between, and leaves unflipped.
fn wedged_between(Move { before, square }: Move) -> Option<Squares> {
    let edge = Edge::of(square)?;
    let squares = edge.squares();
    let around = squares.windows(3).find(|three| three[1] == square)?;
    let sides = [around[0], around[2]];
    let is_wedge = sides.iter().all(|&side| before.disc(side) == Some(!before.turn()))
        && edge.part_of(before.flips(square)).is_empty();
    is_wedge.then(|| sides.into_iter().collect())
}

/// A side's first wedge early in a line, on a square that it does not get in the other line.
fn wedge(line: Line, other: Line, color: Color) -> Option<Wedge> {
    line.moves_by(color, 4).find_map(|(ply, played)| {
        let square = played.square;
        let between = wedged_between(played)?;
        if other.ply_of(color, square).is_some() || line.before.empties() < LEAST_EMPTIES {
            return None;
        }
        let gains = |corner| {
            line.ply_of(color, corner).is_some_and(|taken| taken > ply)
                && other.ply_of(color, corner).is_none()
        };
        let weight = if Edge::of(square)?.ends().into_iter().any(gains) { 90 } else { 50 };
        Some(Wedge { ply, square, between, weight: weight - 5 * ply })
    })
}

pub fn wedge_allowed(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, opponent, .. } = both;
    let Wedge { ply, square, between, weight } = wedge(worse, better, opponent)?;
    let fault = if ply == 1 {
        format!("{bad} gives {opponent} a wedge at {square}.")
    } else {
        format!("With best play after {bad}, {opponent} gets a wedge at {square}.")
    };
    let merit = format!("{good} is safer than {bad}. {fault}");
    let shown = worse.showing(ply + 1, between.iter().chain([square]).collect());
    Some(Finding::new(Kind::Wedge, weight, fault, merit, shown).about(between))
}

pub fn wedge_missed(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, .. } = both;
    let Wedge { ply, square, between, weight } = wedge(better, worse, mover)?;
    let (fault, merit) = if ply == 0 {
        (
            format!("{bad} misses {good}, a wedge that is hard to flip."),
            format!("{good} is a wedge that is hard to flip."),
        )
    } else {
        (
            format!("{bad} misses {good}, which with best play wins a wedge at {square}."),
            format!("With best play {good} wins a wedge at {square}."),
        )
    };
    let shown = better.showing(ply + 1, between.iter().chain([square]).collect());
    Some(Finding::new(Kind::Wedge, weight, fault, merit, shown).about(between))
}

pub fn left_unbalanced(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, .. } = both;
    let edge = Edge::of(bad)?;
    let after = worse.after(1);
    edge.unbalanced_corner(&after, mover)?;
    if (1..=3).any(|plies| edge.unbalanced_corner(&better.after(plies), mover).is_some()) {
        return None;
    }
    let is_attacked = edge.ends().into_iter().any(|end| worse.ply_of(opponent, end).is_some());
    let fault =
        format!("{bad} makes an unbalanced edge at the {}, which invites attack.", edge.name);
    let merit = format!("{good} is safer than {bad}. {fault}");
    let (weight, five) = (if is_attacked { 70 } else { 45 }, edge.part_of(discs(&after, mover)));
    Some(
        Finding::new(Kind::UnbalancedEdge, weight, fault, merit, worse.showing(1, five))
            .about(five),
    )
}

/// The better move offers the corner of an unbalanced edge, to wedge into the gap if it is taken.
pub fn unbalanced_attacked(both: &Comparison) -> Option<Finding> {
    let &Comparison { better, bad, good, opponent, .. } = both;
    if Edge::of(good).is_some() {
        return None;
    }
    let corner = empty_corner_beside(&better.before, good)?;
    let is_weak = |edge: &Edge| edge.unbalanced_corner(&better.before, opponent) == Some(corner);
    let edge = Edge::ALL.into_iter().find(is_weak)?;
    let target = format!("{opponent}'s unbalanced edge at the {}", edge.name);
    let five = edge.part_of(discs(&better.before, opponent));
    let finding = Finding::new(
        Kind::UnbalancedEdge,
        70,
        format!("{bad} misses {good}, which attacks {target}."),
        format!("{good} attacks {target}."),
        better.showing(1, five),
    );
    Some(finding.about(five))
}

/// The reply flips discs along an edge that the mover keeps in the better line.
pub fn discs_lost(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let Move { before, square } = worse.reply()?;
    let edge = Edge::of(square)?;
    let lost = edge.part_of(before.flips(square));
    let kept = lost.0 & discs(&better.after(4), mover).0;
    if Squares(kept).len() < 2 || empties < LEAST_EMPTIES {
        return None;
    }
    let discs = format!("{} along the {} edge", counted(lost.len(), "disc"), edge.name);
    let finding = Finding::new(
        Kind::EdgeDiscs,
        20 + 10 * lost.len(),
        format!("{bad} lets {opponent} play {square} and flip {discs}."),
        format!(
            "{good} defends the edge: after {bad}, {opponent} can play {square} \
             and flip {discs}."
        ),
        worse.showing(2, lost),
    );
    Some(finding.about(lost))
}
