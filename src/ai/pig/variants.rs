//! The exact solutions of Two-Dice Pig, Big Pig and Hog.
//!
//! Pairs of scores are solved from the highest down, as in classic Pig. That is all it takes where
//! scores only grow. In Two-Dice Pig two 1s lead back to a score of 0, which comes late in the order,
//! so the whole sweep is repeated until nothing changes.

use super::chances::{Advice, MOST_PASSES, PRECISION, Sloped};
use super::odds::Odds;
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{MOST_DICE, Rules, Variant};

/// Each sweep gains about a digit, so this only guards against rounding noise that never settles.
const MOST_SWEEPS: usize = 60;
const SWEEP_PRECISION: f64 = 1e-11;
/// A pair that later sweeps come back to need not be settled more closely than this.
const ROUGH_PRECISION: f64 = 1e-3;
/// More than any one roll gains outside Hog.
const BEYOND_TARGET: usize = 32;
const WON: Sloped = Sloped { chance: 1.0, slope: 0.0 };

/// The chances at the start of a turn, by the mover's score and then the opponent's.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub rules: Rules,
    pub chances: &'a [f64],
}

impl Known<'_> {
    fn row(&self, score: usize) -> &[f64] {
        &self.chances[score * self.rules.goal()..][..self.rules.goal()]
    }

    /// The chance to win by each number of dice in Hog, from one up.
    pub fn throws(
        self,
        score: usize,
        opponent: usize,
        after_one: f64,
    ) -> [Sloped; MOST_DICE as usize] {
        let replies = &self.row(opponent)[score..];
        std::array::from_fn(|index| {
            let odds = Odds::of(Variant::Hog, index as u8 + 1);
            let scoring = odds.mean(|gain| replies.get(gain).map_or(1.0, |reply| 1.0 - reply));
            Sloped { chance: scoring + odds.loses_turn * after_one, slope: odds.loses_turn }
        })
    }

    /// Works back from the turn total that wins to the start of the turn. `ahead` is scratch space,
    /// with a win for each score past the target.
    #[inline]
    pub fn play_turn(
        self,
        (score, opponent): (usize, usize),
        after_one: f64,
        ahead: &mut [Sloped],
        mut visit: impl FnMut(Advice),
    ) -> Sloped {
        let odds = Odds::of_roll(self.rules.variant());
        let replies = self.row(opponent);
        // With no score to lose, two 1s are like one.
        let failed = if score == 0 {
            Sloped { chance: odds.fails() * after_one, slope: odds.fails() }
        } else {
            let chance = odds.loses_turn * after_one + odds.loses_score * (1.0 - replies[0]);
            Sloped { chance, slope: odds.loses_turn }
        };
        for reached in (score..replies.len()).rev() {
            let later = &ahead[reached..][..BEYOND_TARGET];
            let rolled = odds.gains.iter().rev().fold(failed, |sum, &(gain, chance)| {
                let next = later[gain % BEYOND_TARGET];
                Sloped {
                    chance: sum.chance + chance * next.chance,
                    slope: sum.slope + chance * next.slope,
                }
            });
            let hold = if reached == score { after_one } else { 1.0 - replies[reached] };
            visit(Advice { roll: rolled.chance, hold });
            let rolls = rolled.chance > hold || reached == score;
            ahead[reached] = if rolls { rolled } else { Sloped { chance: hold, slope: 0.0 } };
        }
        ahead[score]
    }

    fn best_turn(self, scores: (usize, usize), after_one: f64, ahead: &mut [Sloped]) -> Sloped {
        if self.rules.variant() == Variant::Hog {
            let throws = self.throws(scores.0, scores.1, after_one).into_iter();
            throws.max_by(|a, b| a.chance.total_cmp(&b.chance)).unwrap_or(WON)
        } else {
            self.play_turn(scores, after_one, ahead, |_| {})
        }
    }

    /// The trailer's and the leader's chance, by Newton's method from a guess at the leader's.
    fn solve_pair(
        self,
        (low, high): (usize, usize),
        guess: f64,
        precision: f64,
        ahead: &mut [Sloped],
    ) -> (f64, f64) {
        let (mut trailer, mut leader) = (0.0, guess);
        for _ in 0..MOST_PASSES {
            let behind = self.best_turn((low, high), 1.0 - leader, ahead);
            let in_front = self.best_turn((high, low), 1.0 - behind.chance, ahead);
            let step = (in_front.chance - leader) / (1.0 - in_front.slope * behind.slope);
            leader += step;
            trailer = behind.chance - behind.slope * step;
            if step.abs() < precision {
                break;
            }
        }
        (trailer, leader)
    }
}

pub fn scratch(rules: Rules) -> Vec<Sloped> {
    vec![WON; rules.goal() + BEYOND_TARGET]
}

/// The chances at the start of a turn.
pub fn solve(rules: Rules, cancel: &Cancel) -> Result<Vec<f64>, Cancelled> {
    let goal = rules.goal();
    let scores_only_grow = Odds::of_roll(rules.variant()).loses_score == 0.0;
    let precision = if scores_only_grow { PRECISION } else { ROUGH_PRECISION };
    let mut chances = vec![0.5; goal * goal];
    let mut ahead = scratch(rules);
    for sweep in 0..MOST_SWEEPS {
        let mut change = 0.0f64;
        for high in (0..goal).rev() {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            for low in (0..=high).rev() {
                let before = chances[high * goal + low];
                let guess =
                    if sweep == 0 && low < high { chances[high * goal + low + 1] } else { before };
                let (trailer, leader) = Known { rules, chances: &chances }.solve_pair(
                    (low, high),
                    guess,
                    precision,
                    &mut ahead,
                );
                change = change.max((leader - before).abs());
                chances[low * goal + high] = trailer;
                chances[high * goal + low] = leader;
            }
        }
        if scores_only_grow || change < SWEEP_PRECISION {
            break;
        }
    }
    Ok(chances)
}
