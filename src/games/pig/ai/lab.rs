//! Experiments for a lesson: how a simple rule fares as its number changes, and games played out.

use std::num::{NonZeroU8, NonZeroU16};

use rand::Rng;

use super::Strategy;
use super::duel::between;
use super::endings::Playbook;
use crate::ai::pig::Solution;
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{Game, MOST_DICE, Rules, Variant};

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
    rival: Strategy,
    solution: &Solution,
    cancel: &Cancel,
    mut report: impl FnMut(f64),
) -> Result<(), Cancelled> {
    let rules = solution.rules();
    let rival = Playbook::new(rival, rules, Some(solution), cancel)?;
    for strategy in family(rules) {
        report(
            between(&Playbook::new(strategy, rules, None, cancel)?, &rival, rules, cancel)?
                .overall(),
        );
    }
    Ok(())
}

/// Plays one game, and says whether the first of the two has won it. None if it is still going after
/// very many rolls, as two daredevils' game can be.
pub fn play_out(
    players: [Strategy; 2],
    starter: usize,
    solution: &Solution,
    rng: &mut impl Rng,
) -> Option<bool> {
    const MOST_MOVES: usize = 100_000;
    let mut game = Game::new(2, solution.rules(), starter).ok()?;
    for _ in 0..MOST_MOVES {
        let decision = players[game.current()].decide(&game, Some(solution), rng)?;
        game.play(decision.carried_out(rng)).ok()?;
        if let Some(winner) = game.winner() {
            return Some(winner == 0);
        }
    }
    None
}
