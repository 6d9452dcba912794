//! Having moves and denying them: mobility, squeezes and passes.

use super::comparison::{Comparison, Finding, few_of, only};
use super::line::Line;
use super::{Kind, frontier};
use crate::ai::othello::geometry::moves;
use crate::rules::othello::{Color, Squares};
use crate::support::text::counted;

/// With fewer empty squares, it matters which moves are left and not how many.
pub const LEAST_EMPTIES: u8 = 13;
/// A side with more moves than this is not short of them.
const PLENTY: usize = 7;

impl Comparison<'_> {
    /// How much higher the mover's moves minus the opponent's are in the better line than in the
    /// worse, after so many plies.
    fn mobility_lost(&self, plies: usize) -> usize {
        self.surplus(self.mover, |line, color| moves(&line.after(plies), color).len())
    }

    /// Whether the better line is still ahead in moves after the replies.
    pub fn mobility_stays_lost(&self) -> bool {
        self.mobility_lost(2) + self.mobility_lost(3) + self.mobility_lost(4) >= 3
    }
}

pub fn at_once(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let lost = both.mobility_lost(1);
    if lost < 2 || empties < LEAST_EMPTIES {
        return None;
    }
    let (many, few) = (worse.options(opponent), better.options(opponent));
    let (left, kept) = (worse.options(mover), better.options(mover));
    // The sentence is about the side whose moves differ more.
    let is_about_replies = 2 * many.len().saturating_sub(few.len()) >= lost;
    let (fewest, most) = if is_about_replies { (few, many) } else { (left, kept) };
    let gap = most.len() - fewest.len();
    if gap < 2 || 5 * gap < most.len() || !is_about_replies && left.len() > PLENTY {
        return None;
    }
    // A move more or less counts for most where there are few.
    let weight = (20 + 120 * lost / (fewest.len() + 6)).min(85);
    let weight = if both.mobility_stays_lost() { weight } else { weight / 2 };
    // Towards the end, edges and regions come to matter more.
    let weight = if empties < frontier::LEAST_EMPTIES { weight * 3 / 4 } else { weight };
    let (count, fewer, least) = (most.len(), only(fewest.len()), scant(fewest));
    let (fault, merit, in_fault, in_merit) = if is_about_replies {
        let fault = format!(
            "{bad} gives {opponent} {count} moves to choose from, where {good} would \
             leave {fewer}."
        );
        let merit = format!("{good} leaves {opponent} {least}, where {bad} would leave {count}.");
        (fault, merit, many, few)
    } else {
        let fault = format!("{bad} leaves {mover} with {least}, where {good} would keep {count}.");
        let merit =
            format!("{good} keeps {count} moves open for {mover}, where {bad} would keep {fewer}.");
        (fault, merit, left, kept)
    };
    let finding = Finding::new(Kind::Mobility, weight, fault, merit, worse.showing(1, in_fault));
    Some(finding.about_each(in_fault, in_merit).with_merit_shown(better.showing(1, in_merit)))
}

/// `no move`, `only 2 moves`, `9 moves`.
fn scant(options: Squares) -> String {
    let count = options.len();
    if count <= 5 { few_of(count, "move") } else { counted(count, "move") }
}

/// A side runs short of moves a little way into one line, and not in the other.
pub fn squeeze(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let shortage = |ply: usize| {
        let (color, tight, free) =
            if ply.is_multiple_of(2) { (mover, worse, better) } else { (opponent, better, worse) };
        let choices = |line: Line| {
            let before = line.moves().get(ply)?.before;
            (before.turn() == color).then(|| before.legal_moves())
        };
        let (few, many) = (choices(tight)?, choices(free)?.len());
        let gap = many.checked_sub(few.len()).filter(|&gap| gap >= 3 && few.len() <= PLENTY)?;
        if both.mobility_lost(ply) < 3 || empties < LEAST_EMPTIES + ply as u8 {
            return None;
        }
        let weight = (25 + 60 * gap / many).saturating_sub(4 * ply);
        let (line, other, left) = (tight.written(ply), free.written(ply), scant(few));
        let short = format!("With best play ({line}), {color} is left with {left}");
        let has_many = format!("With best play ({other}), {color} has {many} moves to choose from");
        let (fault, merit) = if color == mover {
            (
                format!("{short}; starting with {good} leaves {many}."),
                format!("{has_many}; starting with {bad} leaves {}.", only(few.len())),
            )
        } else {
            (
                format!("{has_many}; starting with {good} leaves {}.", only(few.len())),
                format!("{short}; starting with {bad} leaves {many}."),
            )
        };
        let shown = |line: Line| line.showing(ply, line.after(ply).legal_moves());
        Some(
            Finding::new(Kind::Squeeze, weight, fault, merit, shown(worse))
                .with_merit_shown(shown(better)),
        )
    };
    (2..=5).rev().filter_map(shortage).max_by_key(|finding| finding.weight)
}

pub fn forced_pass(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let early_pass = |line: Line, other: Line, color: Color| {
        let ply =
            line.passes(color).next().filter(|&ply| ply <= 5 && ply + 5 < usize::from(empties))?;
        (line.passes(color).count() > other.passes(color).count()
            && other.passes(color).all(|later| later > ply + 2))
        .then_some(ply)
    };
    let (line, ply, fault, merit) = if let Some(ply) = early_pass(worse, better, mover) {
        let line = worse.written(ply + 1);
        (
            worse,
            ply,
            format!("With best play ({line}), {mover} runs out of moves and must pass."),
            format!("{good} is safer than {bad}. After {line}, {mover} would have to pass."),
        )
    } else {
        let ply = early_pass(better, worse, opponent)?;
        let how = if ply == 0 {
            good.to_string()
        } else {
            format!("best play ({})", better.written(ply + 1))
        };
        (
            better,
            ply,
            format!(
                "{bad} misses a chance: {how} leaves {opponent} no move, so \
                 {mover} plays again."
            ),
            format!("After {how}, {opponent} has no move and must pass, so {mover} plays again."),
        )
    };
    let weight = if empties < LEAST_EMPTIES { 55 } else { 85 };
    Some(Finding::new(Kind::ForcedPass, weight - 6 * ply, fault, merit, line.showing_move(ply)))
}
