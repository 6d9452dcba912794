//! How a strategy's turns end, which is all that a duel needs to know of it.

use super::Strategy;
use crate::ai::pig::{Odds, Solution};
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{Points, Rules, Variant};

/// The chance of each score that one turn can make.
#[derive(Debug, Clone)]
pub struct TurnScores {
    /// By the points, with none for a turn that a 1 has ended.
    scored: Vec<f64>,
    loses_score: f64,
}

impl TurnScores {
    pub fn of(
        strategy: &Strategy,
        (score, opponent): (Points, Points),
        rules: Rules,
        solution: Option<&Solution>,
    ) -> Self {
        let (variant, needed) = (rules.variant(), rules.goal() - usize::from(score));
        let largest =
            Odds::of(variant, *variant.dice().end()).gains.last().map_or(0, |&(gain, _)| gain);
        let mut turn = Self { scored: vec![0.0; needed + largest], loses_score: 0.0 };
        if variant == Variant::Hog {
            let choices = strategy.handfuls(score, opponent, rules, solution);
            for dice in choices.clone() {
                throw(Odds::of(variant, dice), 1.0 / choices.len() as f64, &mut turn.scored);
            }
            return turn;
        }
        let (odds, plan) =
            (Odds::of_roll(variant), strategy.plan(score, opponent, rules, solution));
        // The chance of being at each total with the die in hand. Where the rolls do not matter, one
        // pass from the lowest total up settles them all.
        let mut reached = vec![0.0; turn.scored.len()];
        reached[0] = 1.0;
        let counts_rolls = strategy.counts_rolls();
        for rolls in 0.. {
            let mut next = if counts_rolls { vec![0.0; reached.len()] } else { Vec::new() };
            for total in 0..reached.len() {
                let chance = reached[total];
                if chance == 0.0 {
                    continue;
                }
                let holds = if total < needed { plan(total as Points, rolls) } else { 1.0 };
                turn.scored[total] += chance * holds;
                if holds < 1.0 {
                    let rolls_on = chance * (1.0 - holds);
                    turn.loses_score += rolls_on * odds.loses_score;
                    throw(
                        odds,
                        rolls_on,
                        &mut if counts_rolls { &mut next } else { &mut reached }[total..],
                    );
                }
            }
            if next.iter().all(|&chance| chance == 0.0) {
                break;
            }
            reached = next;
        }
        turn
    }

    /// At the start of a game.
    pub fn first(strategy: &Strategy, rules: Rules, solution: Option<&Solution>) -> Self {
        Self::of(strategy, (0, 0), rules, solution)
    }

    pub fn chance_of_nothing(&self) -> f64 {
        (1.0 - self.scored.iter().sum::<f64>()).max(0.0)
    }

    /// Each score that can be made with its chance, from 0 up.
    pub fn chances(&self) -> impl Iterator<Item = (usize, f64)> {
        let scores = self.scored.iter().copied().enumerate().filter(|&(_, chance)| chance > 0.0);
        [(0, self.chance_of_nothing())].into_iter().chain(scores)
    }

    pub fn mean(&self) -> f64 {
        self.chances().map(|(points, chance)| points as f64 * chance).sum()
    }
}

/// Adds what a throw can gain to the totals from the one that it is thrown at.
fn throw(odds: &Odds, chance: f64, totals: &mut [f64]) {
    for &(gain, share) in &odds.gains {
        totals[gain] += chance * share;
    }
}

/// The chances of one turn's endings. What is left is the chance that it only loses the turn total.
#[derive(Debug, Clone)]
pub struct Endings {
    pub wins: f64,
    pub loses_score: f64,
    /// The chance of banking each total from `least_banked` up.
    pub banks: Vec<f64>,
    pub least_banked: usize,
}

impl Endings {
    fn of(turn: &TurnScores, needed: usize) -> Self {
        let (banked, winning) = turn.scored.split_at(needed);
        let is_possible = |chance: &f64| *chance > 0.0;
        let least_banked = banked.iter().position(is_possible).unwrap_or(0);
        let end = banked.iter().rposition(is_possible).map_or(0, |most| most + 1);
        let banks = banked[least_banked..end].to_vec();
        Self { wins: winning.iter().sum(), loses_score: turn.loses_score, banks, least_banked }
    }
}

/// A strategy's endings at every pair of scores.
pub struct Playbook {
    endings: Vec<Endings>,
    /// How many of the opponent's scores are told apart: all, or for most strategies one.
    opponents: usize,
}

impl Playbook {
    pub fn new(
        strategy: &Strategy,
        rules: Rules,
        solution: Option<&Solution>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let goal = rules.target().points();
        let opponents = if strategy.watches_the_opponent() { goal } else { 1 };
        let mut endings = Vec::new();
        for score in 0..goal {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            let turn = |opponent| TurnScores::of(strategy, (score, opponent), rules, solution);
            endings.extend(
                (0..opponents).map(|opponent| Endings::of(&turn(opponent), (goal - score).into())),
            );
        }
        Ok(Self { endings, opponents: opponents.into() })
    }

    pub fn at(&self, score: usize, opponent: usize) -> &Endings {
        &self.endings[score * self.opponents + opponent.min(self.opponents - 1)]
    }
}
