//! Why a move is good or bad, as facts about the position and the play that follows.
//!
//! Each idea of the game compares the lines of a worse and a better move, and may find a difference
//! with a weight. The weightiest differences are the reasons.

#[cfg(test)]
mod claims;
mod comparison;
mod corners;
mod demonstration;
mod edges;
mod ending;
mod fallback;
mod frontier;
mod kind;
mod line;
mod mobility;
mod outcome;
mod quiet;
mod tempo;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::cmp::Reverse;

use comparison::{Comparison, Finding, Weight};
pub use demonstration::Demonstration;
use itertools::join;
pub use kind::Kind;
use line::Line;
pub use line::turn_names;
pub use vocabulary::Vocabulary;

use crate::ai::othello::geometry;
use crate::rules::othello::{Game, Square, Squares};
use crate::support::order::Order;

const IDEAS: [fn(&Comparison) -> Option<Finding>; 26] = [
    ending::wipeout,
    corners::x_square,
    corners::c_square,
    corners::missed,
    corners::given,
    corners::won,
    edges::wedge_allowed,
    edges::wedge_missed,
    edges::left_unbalanced,
    edges::unbalanced_attacked,
    edges::discs_lost,
    tempo::missed,
    tempo::given,
    tempo::key_square,
    tempo::corner_rushed,
    mobility::at_once,
    mobility::squeeze,
    mobility::forced_pass,
    frontier::at_once,
    frontier::wall,
    frontier::too_many_flips,
    quiet::missed,
    quiet::given,
    ending::stable_discs,
    ending::parity,
    ending::counting,
];

/// A lighter difference is probably beside the point.
const LEAST_WEIGHT: Weight = 30;
/// The most characters in two reasons together.
const MOST_CHARACTERS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reason {
    pub kind: Kind,
    /// A sentence, or two short ones. A [`Vocabulary`] explains its terms.
    pub text: String,
    /// The squares that it speaks of.
    pub squares: Squares,
    pub demonstration: Demonstration,
}

impl Reason {
    /// A reason that speaks of the squares that its text names, and of those that it describes.
    fn new(kind: Kind, text: String, described: Squares, demonstration: Demonstration) -> Self {
        let mut reason = Self { kind, text, squares: described, demonstration };
        reason.squares.0 |= reason.named().0;
        reason
    }

    /// The squares that its text names.
    fn named(&self) -> Squares {
        let words = self.text.split(|letter: char| !letter.is_ascii_alphanumeric());
        words.filter_map(|word| word.parse::<Square>().ok()).collect()
    }

    /// Says "another move" for a better one that the text names only to compare with it.
    fn without_naming(mut self, better: Square) -> Self {
        let was_named = self.named().contains(better);
        for lead in ["where", "starting with", "than", "after"] {
            self.text =
                self.text.replace(&format!("{lead} {better}"), &format!("{lead} another move"));
        }
        self.text = self.text.replace(&format!("and {better} only"), "and another move only");
        if was_named && !self.named().contains(better) {
            self.squares.0 &= !better.bit();
        }
        self
    }

    fn plain(kind: Kind, text: String, demonstration: Demonstration) -> Self {
        Self::new(kind, text, Squares::default(), demonstration)
    }

    /// Whether it names any of these squares, or has the mover play on one.
    fn gives_away(&self, answers: Squares) -> bool {
        let line = &self.demonstration.line;
        let own = line.moves().iter().filter(|played| played.before.turn() == line.start().turn());
        let mut shown = own.map(|played| played.square).chain(self.named().iter());
        shown.any(|square| answers.contains(square))
    }

    /// Its length with every term explained.
    fn longest(&self) -> usize {
        Vocabulary::of_newcomer().explain(&self.text).len()
    }
}

/// That the reply to a line's first move is a corner, if it is.
fn corner_taken_at_once(line: Line) -> Option<Reason> {
    let reply = line.reply().filter(|reply| geometry::is_corner(reply.square))?;
    let text = format!(
        "After {}, {} takes the {} corner.",
        line.square,
        reply.before.turn(),
        reply.square
    );
    Some(Reason::plain(Kind::CornerGiven, text, line.showing_move(1)))
}

/// The sentences of some reasons, and all the squares that they speak of.
pub fn told(reasons: &[Reason]) -> (String, Squares) {
    let text = join(reasons.iter().map(|reason| &reason.text), " ");
    (text, reasons.iter().flat_map(|reason| reason.squares.iter()).collect())
}

/// One or two reasons why a move is worse than the best, the weightier first. Both lines start in
/// the same position, each with its move, and go on with best play.
pub fn against(played: &Game, best: &Game) -> Vec<Reason> {
    let (Some(played), Some(best)) = (Line::of(played), Line::of(best)) else { return Vec::new() };
    weightiest_faults(played, best, Some).unwrap_or_else(|| vec![fallback::against(played, best)])
}

/// The same for a wrong answer that will be tried again: no reason gives away a right one.
pub fn against_answer(played: &Game, best: &Game, answers: Squares) -> Vec<Reason> {
    let (Some(played), Some(best)) = (Line::of(played), Line::of(best)) else { return Vec::new() };
    let hidden =
        answers.iter().chain([best.square]).filter(|&square| square != played.square).collect();
    let discreet = |reason: Reason| {
        let reason = reason.without_naming(best.square);
        if reason.gives_away(hidden) { None } else { Some(reason) }
    };
    let mut reasons = weightiest_faults(played, best, discreet).unwrap_or_default();
    // A beginner should hear of a corner that falls at once, even if best play gives it up too.
    if let Some(corner) = corner_taken_at_once(played).and_then(discreet)
        && !reasons.iter().any(|reason| reason.text.contains("corner"))
    {
        reasons.insert(0, corner);
        reasons.truncate(2);
    }
    if reasons.is_empty() { vec![fallback::without_answers(played, hidden)] } else { reasons }
}

/// The faults that the ideas find, or else the greatest change down the line. `reworded` may refuse one.
fn weightiest_faults(
    played: Line,
    best: Line,
    reworded: impl Fn(Reason) -> Option<Reason>,
) -> Option<Vec<Reason>> {
    if played.square == best.square {
        return None;
    }
    let faults = findings(played, best).into_iter();
    let allowed = faults.filter_map(|found| Some((found.weight, reworded(found.fault)?)));
    weightiest(allowed.collect()).or_else(|| Some(vec![greatest_change(played, best, reworded)?]))
}

fn greatest_change(
    worse: Line,
    better: Line,
    reworded: impl Fn(Reason) -> Option<Reason>,
) -> Option<Reason> {
    let changes = outcome::changes(&Comparison::new(worse, better)).into_iter();
    let allowed = changes.filter_map(|(weight, reason)| Some((weight, reworded(reason)?)));
    allowed.max_by_key(|&(weight, _)| weight).map(|(_, greatest)| greatest)
}

/// One or two reasons for the best move. The rivals are the lines of the moves that fall short of
/// it, best first; there may be none.
pub fn in_favour(best: &Game, rivals: &[Game]) -> Vec<Reason> {
    let Some(best) = Line::of(best) else { return Vec::new() };
    let by_rival: Vec<Vec<Finding>> =
        rivals.iter().filter_map(Line::of).map(|rival| findings(rival, best)).collect();
    // The nearest rival counts as much as the others together: a merit that it shares cannot be
    // what makes the best move best.
    let others = by_rival.len().saturating_sub(1);
    let share = |rank: usize| if rank == 0 { others.max(1) } else { 1 };
    let shares: usize = (0..by_rival.len()).map(share).sum();

    let mut merits: Vec<(Weight, Reason)> = Vec::new();
    for (rank, found) in by_rival.into_iter().enumerate() {
        for Finding { weight, merit, .. } in found {
            let weight = weight * share(rank) / shares;
            match merits.iter_mut().find(|(_, known)| known.kind == merit.kind) {
                Some((total, _)) => *total += weight,
                None => merits.push((weight, merit)),
            }
        }
    }
    let Some(mut reasons) = weightiest(merits) else {
        let fault =
            rivals.iter().filter_map(Line::of).find_map(|rival| greatest_change(rival, best, Some));
        return fallback::in_favour(best, rivals.is_empty(), fault);
    };
    // A beginner should hear of a corner, whatever else sets the move apart.
    if geometry::is_corner(best.square)
        && !reasons.iter().any(|reason| reason.text.contains("corner"))
    {
        let text = format!("{} takes a corner.", best.square);
        reasons =
            vec![Reason::plain(Kind::CornerTaken, text, best.showing_move(0)), reasons.remove(0)];
    }
    reasons
}

/// The differences between two lines, the weightiest of each kind.
fn findings(worse: Line, better: Line) -> Vec<Finding> {
    let comparison = Comparison::new(worse, better);
    let mut found: Vec<Finding> = IDEAS.iter().filter_map(|idea| idea(&comparison)).collect();
    found.order_by_key(|finding| (finding.merit.kind, Reverse(finding.weight)));
    found.dedup_by_key(|finding| finding.merit.kind);
    found
}

/// The weightiest reason, and a second if it adds something and there is room.
fn weightiest(mut reasons: Vec<(Weight, Reason)>) -> Option<Vec<Reason>> {
    reasons.retain(|&(weight, _)| weight >= LEAST_WEIGHT);
    reasons.order_by_key(|&(weight, _)| Reverse(weight));
    let mut reasons = reasons.into_iter();
    let (most, first) = reasons.next()?;
    // A beginner should hear of these whatever else went wrong.
    let is_basic = |reason: &Reason| matches!(reason.kind, Kind::XSquare | Kind::CornerMissed);
    let adds_something = |(weight, reason): &(Weight, Reason)| {
        let fits = first.longest() + reason.longest() < MOST_CHARACTERS;
        let is_told = reason.kind == Kind::CornerMissed
            && first.text.contains(" corner")
            && reason.named().iter().all(|square| first.named().contains(square));
        is_basic(reason) && !is_told
            || fits && 2 * weight >= most && !reason.kind.repeats(first.kind)
    };
    let second = reasons.filter(adds_something).min_by_key(|(_, reason)| !is_basic(reason));
    Some([first].into_iter().chain(second.map(|(_, reason)| reason)).collect())
}
