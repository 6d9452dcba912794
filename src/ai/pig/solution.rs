//! The exact solution of two-player Pig.
//!
//! Scores only grow, so pairs of scores are solved from the highest sum down. Within a pair, each
//! player's chance depends on the other's only through rolling a 1, and Newton's method settles
//! that in a few passes. Only the chances at the start of a turn are kept; the rest of a turn is
//! worked out again on demand, which keeps target 500 at 2 MB.

use std::fmt;

use super::chances::{Advice, MOST_PASSES, PRECISION, Sloped};
use super::variants::{self, Known};
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{MOST_DICE, Points, Rules, Situation, Target, Variant};

/// Perfect play for two, under one set of rules.
#[derive(Clone)]
pub struct Solution {
    rules: Rules,
    /// The chance to win at the start of a turn, by own score and then the opponent's.
    chances: Vec<f64>,
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("target", &self.target()).finish_non_exhaustive()
    }
}

impl Solution {
    /// Solves the classic game to a [`Target`], or any variant by its [`Rules`].
    pub fn new(rules: impl Into<Rules>, cancel: &Cancel) -> Result<Self, Cancelled> {
        let rules = rules.into();
        if rules.variant() == Variant::Classic {
            return Self::classic(rules.target(), cancel);
        }
        Ok(Self { rules, chances: variants::solve(rules, cancel)? })
    }

    fn classic(target: Target, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut solution = Self::unsolved(target);
        for high in (0..usize::from(target.points())).rev() {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            solution.solve_score(high);
        }
        Ok(solution)
    }

    /// Solves the game, for a caller that cannot do without. Nothing can cancel it.
    pub(crate) fn solved(rules: Rules) -> Self {
        Self::new(rules, &Cancel::default()).unwrap_or_else(|_| Self::unsolved(rules.target()))
    }

    fn unsolved(target: Target) -> Self {
        let chances = vec![1.0; usize::from(target.points()).pow(2)];
        Self { rules: target.into(), chances }
    }

    /// Solves every pair of scores whose higher one is `high`.
    fn solve_score(&mut self, high: usize) {
        for low in (0..=high).rev() {
            self.solve_pair(low, high);
        }
    }

    /// The target that was solved.
    pub const fn target(&self) -> Target {
        self.rules.target()
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.rules
    }

    fn known(&self) -> Known<'_> {
        Known { rules: self.rules, chances: &self.chances }
    }

    /// The chance to win at Hog by each number of dice, from one up. Both scores are short of the
    /// target.
    pub(crate) fn throws(&self, score: Points, opponent: Points) -> [f64; MOST_DICE as usize] {
        let after_one = 1.0 - self.row(opponent.into())[usize::from(score)];
        self.known().throws(score.into(), opponent.into(), after_one).map(|throw| throw.chance)
    }

    /// The fewest dice that are best at Hog, with their chance to win.
    pub(crate) fn best_throw(&self, score: Points, opponent: Points) -> (u8, f64) {
        let throws = (1..).zip(self.throws(score, opponent));
        throws.fold((1, 0.0), |best, throw| if throw.1 > best.1 + PRECISION { throw } else { best })
    }

    /// Both actions' chances. A situation in which somebody has reached the target has 1 or 0.
    ///
    /// A turn of Hog is one throw, so its turn total must be 0, and to roll is to throw the best
    /// number of dice.
    pub fn advise(&self, situation: Situation) -> Advice {
        let Situation { score, opponent, turn_total } = situation;
        let chance = if opponent < self.target().points() { 1.0 } else { 0.0 };
        let decided = Advice { roll: chance, hold: chance };
        self.turn(score, opponent).get(usize::from(turn_total)).copied().unwrap_or(decided)
    }

    /// The advice for each turn total short of the target, from 0 up.
    pub(crate) fn turn(&self, score: Points, opponent: Points) -> Vec<Advice> {
        let mut advice = Vec::new();
        if score.max(opponent) < self.target().points() {
            let score = usize::from(score);
            let opponent = usize::from(opponent);
            let after_one = 1.0 - self.row(opponent)[score];
            let visit = |each| advice.push(each);
            match self.rules.variant() {
                Variant::Classic => drop(self.play_turn(score, opponent, after_one, visit)),
                Variant::Hog => {
                    let (_, roll) = self.best_throw(score as Points, opponent as Points);
                    advice.push(Advice { roll, hold: after_one });
                }
                Variant::TwoDice | Variant::BigPig => {
                    self.known().play_turn(
                        (score, opponent),
                        after_one,
                        &mut variants::scratch(self.rules),
                        visit,
                    );
                }
            }
            advice.reverse();
        }
        advice
    }

    fn row(&self, score: usize) -> &[f64] {
        let goal = usize::from(self.target().points());
        &self.chances[score * goal..][..goal]
    }

    fn solve_pair(&mut self, low: usize, high: usize) {
        let goal = usize::from(self.target().points());
        let mut leader = self.row(high).get(low + 1).copied().unwrap_or(1.0);
        let mut trailer = 0.0;
        for _ in 0..MOST_PASSES {
            let behind = self.play_turn(low, high, 1.0 - leader, |_| {});
            let ahead = self.play_turn(high, low, 1.0 - behind.chance, |_| {});
            trailer = behind.chance;
            if (ahead.chance - leader).abs() < PRECISION {
                break;
            }
            leader += (ahead.chance - leader) / (1.0 - ahead.slope * behind.slope);
        }
        self.chances[low * goal + high] = trailer;
        self.chances[high * goal + low] = leader;
    }

    /// Works back from the turn total that wins to the start of the turn.
    #[inline]
    fn play_turn(
        &self,
        score: usize,
        opponent: usize,
        after_one: f64,
        mut visit: impl FnMut(Advice),
    ) -> Sloped {
        // The next six turn totals; past the target, they are wins.
        let mut ahead = [Sloped { chance: 1.0, slope: 0.0 }; 6];
        for (turn_total, reply) in self.row(opponent)[score..].iter().enumerate().rev() {
            let mut rolled = Sloped { chance: after_one, slope: 1.0 };
            for later in ahead[1..].iter().rev() {
                rolled.chance += later.chance;
                rolled.slope += later.slope;
            }
            let roll = rolled.chance * (1.0 / 6.0);
            let hold = if turn_total == 0 { after_one } else { 1.0 - reply };
            visit(Advice { roll, hold });
            let best = if roll > hold || turn_total == 0 {
                Sloped { chance: roll, slope: rolled.slope * (1.0 / 6.0) }
            } else {
                Sloped { chance: hold, slope: 0.0 }
            };
            ahead = [best, ahead[0], ahead[1], ahead[2], ahead[3], ahead[4]];
        }
        ahead[0]
    }
}
