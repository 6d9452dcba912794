//! Having moves and denying them: mobility, tempo, passes, the frontier, and flipping few discs.

use super::Kind;
use super::comparison::{Comparison, Finding, only};
use super::geometry::{self, moves, without};
use super::line::Line;
use crate::rules::othello::{Color, Squares};
use crate::text::counted;

/// With fewer empty squares, it matters which moves are left and not how many.
const LEAST_EMPTIES: u8 = 13;
/// From this many empty squares, the number of discs is no guide to who wins.
const EARLY: u8 = 28;

impl Comparison<'_> {
    /// How much higher the mover's moves minus the opponent's are in the better line than in the
    /// worse, after so many plies.
    fn mobility_lost(&self, plies: usize) -> usize {
        let count = |line: Line, color| moves(&line.after(plies), color).len();
        (count(self.better, self.mover) + count(self.worse, self.opponent))
            .saturating_sub(count(self.worse, self.mover) + count(self.better, self.opponent))
    }

    /// Whether the better line is still ahead in moves after the replies.
    fn mobility_stays_lost(&self) -> bool {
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
    let given = many.len().saturating_sub(few.len());
    // A move more or less counts for most where there are few.
    let weight = |fewest: Squares| {
        let weight = (20 + 120 * lost / (fewest.len() + 6)).min(85);
        if both.mobility_stays_lost() { weight } else { weight / 2 }
    };
    let listed = |options: Squares| counted(options.len(), "move");
    let finding = if 2 * given >= lost {
        Finding::new(
            Kind::Mobility,
            weight(few),
            format!(
                "{bad} gives {opponent} {} to choose from, where {good} would leave {}.",
                listed(many),
                only(few.len())
            ),
            format!(
                "{good} leaves {opponent} {}, where {bad} would leave {}.",
                scant(few),
                many.len()
            ),
        )
        .about_each(many, few)
    } else {
        Finding::new(
            Kind::Mobility,
            weight(left),
            format!(
                "{bad} leaves {mover} {} in hand, where {good} would keep {}.",
                scant(left),
                kept.len()
            ),
            format!(
                "{good} keeps {} in hand for {mover}, where {bad} would keep {}.",
                listed(kept),
                only(left.len())
            ),
        )
        .about_each(left, kept)
    };
    let is_clear = given.max(kept.len().saturating_sub(left.len())) >= 2;
    is_clear.then_some(finding)
}

/// `no move`, `only 2 moves`, `9 moves`.
fn scant(options: Squares) -> String {
    match options.len() {
        0 => "no move".to_owned(),
        count @ ..=5 => format!("only {}", counted(count, "move")),
        count => counted(count, "move"),
    }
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
        let gap = many.checked_sub(few.len()).filter(|&gap| gap >= 3)?;
        if both.mobility_lost(ply) < 3 || empties < LEAST_EMPTIES + ply as u8 {
            return None;
        }
        let weight = (25 + 60 * gap / many).saturating_sub(4 * ply);
        let (line, left) = (tight.written(ply), scant(few));
        let (fault, merit) = if color == mover {
            (
                format!(
                    "With best play, {line}, {mover} is left with {left}; after {good} it would be {many}."
                ),
                format!(
                    "With best play {good} keeps {mover} {many} moves to choose from, where {line} leaves {left}."
                ),
            )
        } else {
            (
                format!(
                    "{bad} eases the pressure: best play, {line}, leaves {opponent} {left} instead of {many}."
                ),
                format!(
                    "With best play, {line}, {opponent} is left with {left}; after {bad} it would be {many}."
                ),
            )
        };
        Some(Finding::new(Kind::Squeeze, weight, fault, merit))
    };
    (2..=5).rev().filter_map(shortage).max_by_key(|finding| finding.weight)
}

/// The better move hands over the turn without opening anything for the opponent.
pub fn tempo(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, opponent, empties, .. } = both;
    let opened = |line: Line| without(line.options(opponent), moves(&line.before, opponent));
    let given = opened(worse);
    let is_free = opened(better).is_empty() && !geometry::is_corner(good);
    if !is_free || given.is_empty() || empties < LEAST_EMPTIES || !both.mobility_stays_lost() {
        return None;
    }
    let count = given.len();
    let finding = Finding::new(
        Kind::Tempo,
        (35 + 10 * count).min(75),
        format!(
            "{bad} opens {} for {opponent}; {good} opens none, and so gains a tempo (a free turn).",
            counted(count, "new move")
        ),
        format!(
            "{good} gains a tempo (a free turn): it opens no new move for {opponent}, where {bad} opens {count}."
        ),
    );
    Some(finding.about(given))
}

pub fn forced_pass(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let early_pass = |line: Line, other: Line, color: Color| {
        let ply = line.passes(color).next().filter(|&ply| ply <= 5)?;
        (line.passes(color).count() > other.passes(color).count()
            && other.passes(color).all(|later| later > ply + 2))
        .then_some(ply)
    };
    let (ply, fault, merit) = if let Some(ply) = early_pass(worse, better, mover) {
        let line = worse.written(ply + 1);
        (
            ply,
            format!("With best play, {line}, {mover} runs out of moves and must pass."),
            format!(
                "{good} keeps {mover} in moves, where best play after {bad} forces {mover} to pass."
            ),
        )
    } else {
        let ply = early_pass(better, worse, opponent)?;
        let how = if ply == 0 {
            good.to_string()
        } else {
            format!("best play, {},", better.written(ply + 1))
        };
        (
            ply,
            format!(
                "{bad} misses a chance: {how} leaves {opponent} no move, so {mover} plays again."
            ),
            format!("After {how} {opponent} has no move and must pass, so {mover} plays again."),
        )
    };
    let weight = if empties < LEAST_EMPTIES { 55 } else { 85 };
    Some(Finding::new(Kind::ForcedPass, weight - 6 * ply, fault, merit))
}

pub fn frontier(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, empties, .. } = both;
    let whole = |line: Line| geometry::frontier(&line.after(1), mover);
    let added = |line: Line| without(whole(line), geometry::discs(&line.before, mover));
    let (many, few) = (added(worse), added(better));
    let extra = many.len().saturating_sub(few.len());
    if extra < 2 || whole(worse).len() < whole(better).len() + 2 || empties <= 18 {
        return None;
    }
    let weight = (15 + 15 * extra).min(80);
    let (count, fewer) = (many.len(), only(few.len()));
    let least = match few.len() {
        0 => "no disc".to_owned(),
        count => format!("only {}", counted(count, "disc")),
    };
    let finding = Finding::new(
        Kind::Frontier,
        if both.mobility_stays_lost() { weight } else { weight * 2 / 3 },
        format!(
            "{bad} adds {count} discs to {mover}'s frontier (exposed discs, next to empty squares); {good} adds {fewer}."
        ),
        format!(
            "{good} adds {least} to {mover}'s frontier (exposed discs, next to empty squares); {bad} adds {count}."
        ),
    );
    Some(finding.about_each(many, few))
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
            "{bad} flips {count} discs and {good} only {fewer}; this early, more discs usually mean fewer moves."
        ),
        format!(
            "{good} flips only {}, where {bad} flips {count}; this early, fewer discs usually mean more moves.",
            counted(fewer, "disc")
        ),
    );
    Some(finding.about_each(many, few))
}
