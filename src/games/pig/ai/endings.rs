//! How a strategy's turns end, which is all that a duel needs to know of it.

use super::Strategy;
use crate::ai::pig::{Odds, Solution};
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{Points, Rules, Variant};

/// The chances of one turn's endings. What is left is the chance that it only loses the turn total.
#[derive(Debug, Clone, Default)]
pub struct Endings {
    pub wins: f64,
    pub loses_score: f64,
    /// The chance of banking each total from `least_banked` up.
    pub banks: Vec<f64>,
    pub least_banked: usize,
}

impl Endings {
    /// Throws the dice at one turn total, and adds what comes of it to the totals that are reached.
    fn throw(&mut self, odds: &Odds, total: usize, chance: f64, reached: &mut [f64]) {
        self.loses_score += chance * odds.loses_score;
        for &(gain, share) in &odds.gains {
            *reached.get_mut(total + gain).unwrap_or(&mut self.wins) += chance * share;
        }
    }

    fn banking(mut self, totals: &[f64]) -> Self {
        let is_possible = |chance: &f64| *chance > 0.0;
        if let Some((least, most)) =
            totals.iter().position(is_possible).zip(totals.iter().rposition(is_possible))
        {
            self.least_banked = least;
            self.banks = totals[least..=most].to_vec();
        }
        self
    }

    fn of(
        strategy: Strategy,
        (score, opponent): (Points, Points),
        rules: Rules,
        solution: Option<&Solution>,
    ) -> Self {
        let variant = rules.variant();
        let odds = Odds::of_roll(variant);
        let mut endings = Self::default();
        let mut reached = vec![0.0; rules.goal() - usize::from(score)];
        if variant == Variant::Hog {
            let choices = strategy.handfuls(score, opponent, rules, solution);
            for dice in choices.clone() {
                endings.throw(Odds::of(variant, dice), 0, 1.0 / choices.len() as f64, &mut reached);
            }
            return endings.banking(&reached);
        }
        reached[0] = 1.0;
        if let Strategy::RollTimes(times) = strategy {
            // Every roll gains something, so more rolls than this would all be past the target.
            for _ in 0..usize::from(times.get()).min(reached.len()) {
                let fresh = vec![0.0; reached.len()];
                let before = std::mem::replace(&mut reached, fresh);
                for (total, chance) in
                    before.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0)
                {
                    endings.throw(odds, total, chance, &mut reached);
                }
            }
        } else {
            for (total, holds) in
                strategy.holds(score, opponent, rules, solution).into_iter().enumerate()
            {
                let rolls = reached[total] * (1.0 - holds);
                reached[total] *= holds;
                if rolls > 0.0 {
                    endings.throw(odds, total, rolls, &mut reached);
                }
            }
        }
        endings.banking(&reached)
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
        strategy: Strategy,
        rules: Rules,
        solution: Option<&Solution>,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let goal = rules.target().points();
        let opponents =
            if matches!(strategy, Strategy::Optimal | Strategy::KeepPace) { goal } else { 1 };
        let mut endings = Vec::new();
        for score in 0..goal {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            endings.extend(
                (0..opponents)
                    .map(|opponent| Endings::of(strategy, (score, opponent), rules, solution)),
            );
        }
        Ok(Self { endings, opponents: opponents.into() })
    }

    pub fn at(&self, score: usize, opponent: usize) -> &Endings {
        &self.endings[score * self.opponents + opponent.min(self.opponents - 1)]
    }
}
