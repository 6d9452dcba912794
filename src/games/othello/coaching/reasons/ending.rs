//! What decides the end of a game: stable discs, parity, and the count.

use super::Kind;
use super::comparison::{Comparison, Finding};
use super::line::Line;
use crate::ai::othello::geometry::{discs, is_corner, regions, without};
use crate::rules::othello::{Color, Squares};
use crate::support::text::counted;

/// A larger region will split up before anyone moves last in it.
const LARGEST_REGION: usize = 7;
/// A longer ending cannot be followed in the head, so its count only repeats the verdict.
const LONGEST_COUNT: u8 = 6;

pub fn wipeout(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, .. } = both;
    let wipes_out = |line: Line, color| line.end().count(color) == 0;
    let is_quick = |line: Line| line.moves().len() <= 6;
    let (fault, merit, shown) = if wipes_out(worse, mover)
        && is_quick(worse)
        && !wipes_out(better, mover)
    {
        let line = worse.written(usize::MAX);
        (
            format!("{bad} loses every {mover} disc with best play, which ends the game: {line}."),
            format!("{good} stays in the game, where {line} loses every {mover} disc."),
            worse,
        )
    } else if wipes_out(better, opponent) && is_quick(better) && !wipes_out(worse, opponent) {
        let line = better.written(usize::MAX);
        (
            format!("{bad} misses a wipeout: with best play {line} takes every {opponent} disc."),
            format!("With best play {line} takes every {opponent} disc, which ends the game."),
            better,
        )
    } else {
        return None;
    };
    Some(Finding::new(
        Kind::Wipeout,
        250,
        fault,
        merit,
        shown.showing_move(shown.moves().len() - 1),
    ))
}

/// Stable discs that a side soon gains in one line, and not in the other.
pub fn stable_discs(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let gain = |plies: usize| {
        let (color, line, other) = if plies.is_multiple_of(2) {
            (opponent, worse, better)
        } else {
            (mover, better, worse)
        };
        let gained = |line: Line, plies| without(line.stable(color, plies), line.stable(color, 0));
        let secured = gained(line, plies);
        // The other line gets a turn more, in case it only takes the same discs in another order.
        let extra = secured.len().saturating_sub(gained(other, plies + 2).len());
        let surplus = |plies| both.surplus(mover, |line, color| line.stable(color, plies).len());
        let lead = extra.min(surplus(plies + 1).max(surplus(plies + 2)));
        if lead < 3 || usize::from(empties) < plies + 4 || line.moves().len() < plies {
            return None;
        }
        let discs = format!("{} stable discs", secured.len());
        let moves = line.written(plies);
        let (missed, taken) = if is_corner(good) {
            (format!("the {good} corner"), format!("Taking the {good} corner"))
        } else {
            (good.to_string(), good.to_string())
        };
        let (fault, merit) = match plies {
            1 => (
                format!("{bad} misses {missed}, which gains {mover} {discs}."),
                format!("{taken} gains {mover} {discs}."),
            ),
            _ if color == mover => (
                format!("{bad} misses {missed}: with best play ({moves}), {mover} gains {discs}."),
                format!("{taken} gains {mover} {discs} with best play: {moves}."),
            ),
            _ => (
                format!("{bad} lets {opponent} gain {discs} with best play: {moves}."),
                format!(
                    "{good} is safer than {bad}. After {moves}, {opponent} would have gained {discs}."
                ),
            ),
        };
        let weight = (30 + 8 * lead).min(90) - 6 * plies;
        Some(
            Finding::new(Kind::StableDiscs, weight, fault, merit, line.showing(plies, secured))
                .about(secured),
        )
    };
    (1..=5).rev().filter_map(gain).max_by_key(|finding| finding.weight)
}

/// The worse move gives up the last move in a region of empty squares.
pub fn parity(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, bad, good, mover, opponent, empties } = both;
    let mut regions = regions(&worse.before);
    if regions.len() < 2 || !worse.is_finished() || !better.is_finished() {
        return None;
    }
    regions.retain(|region| region.len() <= LARGEST_REGION);
    let ends = |line: Line, region: Squares, color: Color| line.last_in(region) == Some(color);
    let last_moves = |line| regions.iter().filter(|&&region| ends(line, region, mover)).count();
    if last_moves(better) <= last_moves(worse) {
        return None;
    }
    let changes_hands =
        |&region: &Squares| ends(better, region, mover) && ends(worse, region, opponent);
    let explained = |region: Squares| {
        let size = region.len();
        let squares = counted(size, "empty square");
        let (lost, won) = (gets_last_move(opponent), gets_last_move(mover));
        let is_even = size.is_multiple_of(2);
        let (weight, fault, merit) = match (region.contains(bad), region.contains(good)) {
            (true, false) if is_even => (
                70,
                format!("{bad} opens an even group of {squares}, so {lost}."),
                format!("{good} stays out of an even group of {squares}, so {won}."),
            ),
            (_, true) if size == 1 => (
                50,
                format!("{bad} leaves the lone empty square {good} unfilled, and {lost}."),
                format!("{good} fills a lone empty square, so {mover} gets parity there."),
            ),
            (false, true) if !is_even => (
                70,
                format!("{bad} misses {good}, in an odd group of {squares}, and {lost}."),
                format!("{good} plays in an odd group of {squares}, so {won}."),
            ),
            _ if size > 1 => (
                40,
                format!("{bad} loses the fight for {squares}: {lost}."),
                format!("{good} wins the fight for {squares}: {won}."),
            ),
            _ => return None,
        };
        let weight = if empties <= 14 { weight } else { weight * 3 / 4 };
        let filled = |line: Line| {
            let last = line.moves().iter().rposition(|played| region.contains(played.square))?;
            Some(line.showing(last + 1, region))
        };
        let finding = Finding::new(Kind::Parity, weight, fault, merit, filled(worse)?);
        Some(finding.with_merit_shown(filled(better)?).about(region))
    };
    let lost = regions.iter().copied().filter(changes_hands);
    lost.filter_map(explained).max_by_key(|finding| finding.weight)
}

fn gets_last_move(color: Color) -> String {
    format!("with best play {color} gets parity there")
}

pub fn counting(both: &Comparison) -> Option<Finding> {
    let &Comparison { worse, better, mover, empties, .. } = both;
    let (fewer, more) = (worse.end().count(mover), better.end().count(mover));
    if empties > LONGEST_COUNT || !worse.is_finished() || !better.is_finished() || fewer >= more {
        return None;
    }
    let [bad, good] = [worse, better].map(|line| line.written(usize::MAX));
    let total = |count: u8| counted(count.into(), &format!("{mover} disc"));
    let ending = |line: Line| line.showing(usize::MAX, discs(&line.end(), mover));
    let finding = Finding::new(
        Kind::Counting,
        if empties <= 4 { 75 } else { 52 },
        format!("Count it out: {bad} ends with {}, but {good} with {more}.", total(fewer)),
        format!("Count it out: {good} ends with {}, but {bad} with {fewer}.", total(more)),
        ending(worse),
    );
    Some(finding.with_merit_shown(ending(better)))
}
