//! Experiments for a lesson: how a simple rule fares as its number changes, and games played out.

use std::num::{NonZeroU8, NonZeroU16};

use rand::Rng;

use super::Strategy;
use super::duel::between;
use super::endings::Playbook;
use crate::ai::pig::Solution;
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{Game, MOST_DICE, Outcome, Points, Rules, Variant};

/// The curve goes no further than this, well past every variant's best.
const MOST_HELD: u16 = 50;

/// `hold-at-N` from 1 up, or in Hog each number of dice.
pub fn family(rules: Rules) -> Vec<Strategy> {
    if rules.variant() == Variant::Hog {
        (1..=MOST_DICE).filter_map(NonZeroU8::new).map(Strategy::RollTimes).collect()
    } else {
        (1..=MOST_HELD.min(rules.target().points()))
            .filter_map(NonZeroU16::new)
            .map(Strategy::HoldAt)
            .collect()
    }
}

/// Reports each member of the family's chance against a rival, taking turns to start.
pub fn curve(
    rival: &Strategy,
    solution: &Solution,
    cancel: &Cancel,
    mut report: impl FnMut(f64),
) -> Result<(), Cancelled> {
    let rules = solution.rules();
    let rival = Playbook::new(rival, rules, Some(solution), cancel)?;
    for strategy in family(rules) {
        report(
            between(&Playbook::new(&strategy, rules, None, cancel)?, &rival, rules, cancel)?
                .overall(),
        );
    }
    Ok(())
}

/// A game that has been played out between two strategies.
#[derive(Debug, Clone, Copy)]
pub struct Played {
    pub winner: usize,
    pub scores: [Points; 2],
    /// Of both players together.
    pub turns: u32,
}

/// None if the game is still going after very many turns, as two daredevils' game can be. The
/// solution is needed only for `optimal`.
pub fn play_out(
    players: &[Strategy; 2],
    starter: usize,
    rules: Rules,
    solution: Option<&Solution>,
    rng: &mut impl Rng,
) -> Option<Played> {
    const MOST_TURNS: u32 = 20_000;
    let mut game = Game::new(2, rules, starter).ok()?;
    for turns in 1..=MOST_TURNS {
        let decide = players[game.current()].decider(&game, solution);
        while let Outcome::Added(_) = game.play(decide(&game, rng).carried_out(rng)).ok()? {}
        if let Some(winner) = game.winner() {
            return Some(Played { winner, scores: game.scores().try_into().ok()?, turns });
        }
    }
    None
}
