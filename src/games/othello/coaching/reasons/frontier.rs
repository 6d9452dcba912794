//! Keeping a small, sheltered group of discs, which leaves the opponent little to flip.

use super::Kind;
use super::comparison::{Comparison, Finding, few_of, only};
use super::line::Line;
use crate::ai::othello::geometry::frontier;

use crate::support::text::counted;

/// With fewer empty squares, the frontier has little time left to matter.
pub const LEAST_EMPTIES: u8 = 19;
/// From this many empty squares, the number of discs is no guide to who wins.
const EARLY: u8 = 28;

impl Comparison<'_> {
    /// How much higher the mover's frontier discs minus the opponent's are in the worse line than
    /// in the better, after so many plies.
    fn frontier_gained(&self, plies: usize) -> usize {
        self.surplus(self.opponent, |line, color| frontier(&line.after(plies), color).len())
    }
}

pub fn at_once(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, empties, .. } = both;
    let whole = |line: Line| frontier(&line.after(1), mover).len();
    let (many, few) = (worse.exposed(), better.exposed());
    let extra = many.len().saturating_sub(few.len());
    if extra < 2 || whole(worse) < whole(better) + 2 || empties < LEAST_EMPTIES {
        return None;
    }
    let weight = (15 + 15 * extra).min(80);
    let lasts = both.mobility_stays_lost() || both.frontier_gained(2) >= 3;
    let (count, fewer, least) = (many.len(), only(few.len()), few_of(few.len(), "disc"));

    let finding = Finding::new(
        Kind::Frontier,
        if lasts { weight } else { weight / 2 },
        format!("{bad} adds {count} discs to {mover}'s frontier, where {good} adds {fewer}."),
        format!("{good} adds {least} to {mover}'s frontier, where {bad} adds {count}."),
        worse.showing(1, many),
    );
    Some(finding.about_each(many, few).with_merit_shown(better.showing(1, few)))
}

/// The mover's frontier is larger once the replies are in, and stays so.
pub fn wall(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, empties, .. } = both;
    let after = |plies: usize| {
        let [many, few] = [worse, better].map(|line| frontier(&line.after(plies), mover).len());
        let extra = many.saturating_sub(few);
        let lasts = (plies..=plies + 2).all(|later| both.frontier_gained(later) >= 2);
        let is_seen = worse.moves().len().min(better.moves().len()) >= plies;
        // Further ahead, and on a longer frontier, a disc or two is no more than chance.
        let is_clear = extra > plies / 2 && 6 * extra >= many;
        if !is_clear || !lasts || !is_seen || empties < LEAST_EMPTIES + plies as u8 {
            return None;
        }
        let outcome = |line: Line, count: usize| {
            let (moves, discs) = (line.written(plies), counted(count, "disc"));
            format!("With best play ({moves}), {mover}'s frontier has {discs}")
        };
        let shown = |line: Line| line.showing(plies, frontier(&line.after(plies), mover));
        // These discs are not lit, as the board on show does not have them yet.
        let finding = Finding::new(
            Kind::Wall,
            (28 + 7 * extra).min(60) - 2 * plies,
            format!("{}; starting with {good} leaves {}.", outcome(worse, many), only(few)),
            format!("{}; starting with {bad} leaves {many}.", outcome(better, few)),
            shown(worse),
        );
        Some(finding.with_merit_shown(shown(better)))
    };
    [4, 2].into_iter().filter_map(after).max_by_key(|finding| finding.weight)
}

pub fn too_many_flips(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, empties, .. } = both;
    let (many, few) = (worse.flips(), better.flips());
    let extra = many.len().saturating_sub(few.len());
    if extra < 3 || few.len() > 3 || empties < EARLY || !both.mobility_stays_lost() {
        return None;
    }
    let (count, fewer) = (many.len(), few.len());
    let finding = Finding::new(
        Kind::TooManyFlips,
        (10 + 12 * extra).min(82),
        format!(
            "{bad} flips {count} discs and {good} only {fewer}; this early, more discs \
             usually mean fewer moves."
        ),
        format!(
            "{good} flips only {}, where {bad} flips {count}; this early, fewer discs \
             usually mean more moves.",
            counted(fewer, "disc")
        ),
        worse.showing(1, many),
    );
    Some(finding.about_each(many, few).with_merit_shown(better.showing(1, few)))
}
