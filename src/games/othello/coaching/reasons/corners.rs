//! Corners, and the squares beside them.

use super::comparison::{Comparison, Finding, Weight};
use super::line::Line;
use super::{Demonstration, Kind};
use crate::ai::othello::geometry::{Edge, corners, discs, empty_corner_beside, is_corner};
use crate::rules::othello::{Game, Square};

/// With no more empty squares than this, a corner is worth little more than the discs it brings.
const LAST_MOVES: u8 = 8;
/// A corner that falls later in a line than this has other causes than the first move.
const HORIZON: usize = 7;

impl Comparison<'_> {
    /// The ply at which the opponent takes a corner that it does not get in the better line.
    fn loses(&self, corner: Square) -> Option<usize> {
        let is_lost_anyway = self.better.ply_of(self.opponent, corner).is_some();
        if is_lost_anyway { None } else { self.worse.ply_of(self.opponent, corner) }
    }

    /// Whether the worse move alone lets the opponent play a corner at once.
    fn opens(&self, corner: Square) -> bool {
        let is_open = |line: Line| line.options(self.opponent).contains(corner);
        is_open(self.worse) && !is_open(self.better)
    }

    /// Whether the worse line comes out with fewer corners, and does not just trade them.
    fn costs_corners(&self) -> bool {
        self.surplus(self.mover, |line, color| line.end().corners(color)) > 0
    }

    /// Whether a corner taken at this ply can be put down to the first move, and comes before the
    /// last few squares fill up in the only order left.
    fn is_telling(&self, ply: usize) -> bool {
        ply <= HORIZON && ply + 3 < usize::from(self.empties)
    }

    /// A move beside an empty corner, with what becomes of that corner.
    fn beside_corner(&self, kind: Kind, name: &str, weight: Weight, corner: Square) -> Finding {
        let &Self { worse, bad, good, opponent, .. } = self;
        let (outcome, shown) = if self.opens(corner) {
            (format!("lets {opponent} take the {corner} corner"), self.taking_at_once(corner))
        } else if let Some(ply) = self.loses(corner) {
            let outcome = format!("with best play {opponent} gets the {corner} corner");
            (outcome, worse.showing_move(ply))
        } else {
            let outcome = format!("can become {opponent}'s way into the {corner} corner");
            (outcome, worse.showing(1, [bad, corner].into_iter().collect()))
        };
        let fault = format!("{bad} is {name}, and {outcome}.");
        let merit = format!("{good} is safer than {bad}. {fault}");
        Finding::new(kind, weight, fault, merit, shown)
    }

    /// The opponent takes a corner that the worse move opens, even if best play would wait.
    fn taking_at_once(&self, corner: Square) -> Demonstration {
        let line = Game::from_position(self.worse.before).followed_by([self.bad, corner]);
        Demonstration { line, marked: [corner].into_iter().collect() }
    }

    const fn corner_weight(&self, weight: Weight) -> Weight {
        if self.empties <= LAST_MOVES { weight * 2 / 3 } else { weight }
    }
}

/// The empty corner beside a line's move, if that is on an edge (a C-square) or not (an X-square).
fn endangered(line: Line, is_on_edge: bool) -> Option<Square> {
    let corner = empty_corner_beside(&line.before, line.square);
    if Edge::of(line.square).is_some() == is_on_edge { corner } else { None }
}

pub fn x_square(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, mover, opponent, empties, .. } = both;
    if endangered(better, false).is_some() {
        return None;
    }
    let corner = endangered(worse, false)?;
    let falls = |line: Line| line.ply_of(opponent, corner).unwrap_or(usize::MAX);
    let weight = if both.loses(corner).is_some() {
        both.corner_weight(110)
    } else if worse.ply_of(mover, corner).is_some() || empties <= LAST_MOVES {
        return None;
    } else if !worse.is_finished() {
        60
    } else if falls(worse) < falls(better) {
        if both.opens(corner) { 70 } else { 35 }
    } else {
        return None;
    };
    Some(both.beside_corner(Kind::XSquare, "an X-square", weight, corner))
}

pub fn c_square(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, empties, .. } = both;
    let corner = endangered(worse, true)?;
    if empty_corner_beside(&better.before, good).is_some() {
        return None;
    }
    let is_alone = Edge::of(bad)?.part_of(discs(&worse.after(1), mover)).len() == 1;
    let weight = match both.loses(corner) {
        Some(ply) if ply <= 3 && both.costs_corners() => both.corner_weight(105),
        Some(ply) if ply <= HORIZON && both.costs_corners() => both.corner_weight(65),
        None if is_alone && empties >= 30 && worse.ply_of(mover, corner).is_none() => 40,
        _ => return None,
    };
    Some(both.beside_corner(Kind::CSquare, "a C-square", weight, corner))
}

pub fn missed(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, .. } = both;
    if !is_corner(good) || is_corner(bad) {
        return None;
    }
    let (weight, fault) = if worse.ply_of(opponent, good).is_some() {
        (
            115,
            format!(
                "{bad} passes up the {good} corner, and with best play {opponent} \
                 gets it instead."
            ),
        )
    } else if worse.ply_of(mover, good).is_some() {
        (60, format!("{bad} puts off taking the {good} corner; best play takes it at once."))
    } else {
        (100, format!("{bad} passes up the {good} corner, where a disc can never be flipped."))
    };
    let merit = format!("{good} takes a corner, where a disc can never be flipped.");
    let taken = better.showing_move(0);
    let shown =
        worse.ply_of(opponent, good).map_or_else(|| taken.clone(), |ply| worse.showing_move(ply));
    let finding = Finding::new(Kind::CornerMissed, both.corner_weight(weight), fault, merit, shown);
    Some(finding.with_merit_shown(taken))
}

pub fn given(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, opponent, .. } = both;
    let lost = corners().filter(|&corner| corner != good);
    let (ply, corner) = lost.filter_map(|corner| Some((both.loses(corner)?, corner))).min()?;
    let (weight, fault, merit) = if both.opens(corner) {
        (
            if ply <= 3 { 100 } else { 80 },
            format!(
                "{bad} lets {opponent} take the {corner} corner, and it can never \
                 be flipped back."
            ),
            format!(
                "{good} keeps {opponent} out of the {corner} corner, which {bad} would let \
                 {opponent} take."
            ),
        )
    } else {
        let line = worse.written(ply + 1);
        let fault =
            format!("With best play {bad} loses the {corner} corner to {opponent}: {line}.");
        let merit = format!(
            "With best play {good} keeps {opponent} out of the {corner} corner, and \
             {bad} does not."
        );
        let is_caused = both.is_telling(ply) && better.sees_past(ply);
        (is_caused.then(|| 90 - 6 * ply)?, fault, merit)
    };
    let weight = match (both.costs_corners(), both.opens(corner)) {
        (true, _) => weight,
        (false, true) => weight / 2,
        (false, false) => return None,
    };
    let shown =
        if both.opens(corner) { both.taking_at_once(corner) } else { worse.showing_move(ply) };
    Some(Finding::new(Kind::CornerGiven, both.corner_weight(weight), fault, merit, shown))
}

/// A corner that the better move wins later on.
pub fn won(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, .. } = both;
    let won = corners().filter(|&corner| corner != good && worse.ply_of(mover, corner).is_none());
    let (ply, corner) =
        won.filter_map(|corner| Some((better.ply_of(mover, corner)?, corner))).min()?;
    // A move that takes a corner itself is better explained by that one.
    let takes_one_now = is_corner(good) && !is_corner(bad);
    if takes_one_now || !both.is_telling(ply) || !worse.sees_past(ply) || !both.costs_corners() {
        return None;
    }
    let line = better.written(ply + 1);
    let merit = if better.before.legal_moves().contains(corner) {
        format!("The {corner} corner can wait. With best play {mover} still gets it: {line}.")
    } else {
        format!("With best play {good} wins {mover} the {corner} corner: {line}.")
    };
    Some(Finding::new(
        Kind::CornerWon,
        both.corner_weight(90 - 6 * ply),
        format!("{bad} misses {good}, which with best play wins the {corner} corner: {line}."),
        merit,
        better.showing_move(ply),
    ))
}
