//! The chances of what one throw does, counted from the rules.

use std::sync::LazyLock;

use crate::rules::dice::{Die, Roll};
use crate::rules::pig::{Effect, MOST_DICE, Variant};

#[derive(Debug, Clone, Default)]
pub struct Odds {
    /// Each gain in points with its chance, the smallest first.
    pub gains: Vec<(usize, f64)>,
    pub loses_turn: f64,
    pub loses_score: f64,
}

impl Odds {
    /// For so many dice, which must be a number that the variant throws.
    pub fn of(variant: Variant, dice: u8) -> &'static Self {
        static TWO_DICE: LazyLock<Odds> = LazyLock::new(|| Odds::of_pairs(Variant::TwoDice));
        static BIG_PIG: LazyLock<Odds> = LazyLock::new(|| Odds::of_pairs(Variant::BigPig));
        static HANDFULS: LazyLock<Vec<Odds>> = LazyLock::new(|| {
            let none = Odds { gains: vec![(0, 1.0)], ..Odds::default() };
            std::iter::successors(Some(none), |fewer| Some(fewer.with_one_more_die()))
                .take(usize::from(MOST_DICE) + 1)
                .collect()
        });
        match variant {
            Variant::TwoDice => &TWO_DICE,
            Variant::BigPig => &BIG_PIG,
            Variant::Classic | Variant::Hog => &HANDFULS[usize::from(dice.min(MOST_DICE))],
        }
    }

    /// For the variant's smallest throw, which outside Hog is its only one.
    pub fn of_roll(variant: Variant) -> &'static Self {
        Self::of(variant, *variant.dice().start())
    }

    fn add(&mut self, effect: Effect, chance: f64) {
        match effect {
            Effect::LosesTurn => self.loses_turn += chance,
            Effect::LosesScore => self.loses_score += chance,
            Effect::Adds(points) => {
                match self.gains.binary_search_by_key(&points.into(), |&(gain, _)| gain) {
                    Ok(index) => self.gains[index].1 += chance,
                    Err(index) => self.gains.insert(index, (points.into(), chance)),
                }
            }
        }
    }

    fn of_pairs(variant: Variant) -> Self {
        let mut odds = Self::default();
        for Roll(one, other) in Roll::all() {
            odds.add(variant.effect(&[one, other]), 1.0 / 36.0);
        }
        odds
    }

    fn with_one_more_die(&self) -> Self {
        let mut odds = Self { loses_turn: self.loses_turn, ..Self::default() };
        for &(gain, chance) in &self.gains {
            for die in Die::FACES {
                let effect = match Variant::Hog.effect(&[die]) {
                    Effect::Adds(points) => Effect::Adds(gain as u16 + points),
                    loss => loss,
                };
                odds.add(effect, chance / 6.0);
            }
        }
        odds
    }

    /// The chance that the throw loses the turn total, with the score or without.
    pub fn fails(&self) -> f64 {
        self.loses_turn + self.loses_score
    }

    /// The mean of some value of the gain, counting 0 for a throw that fails.
    #[inline]
    pub fn mean(&self, value: impl Fn(usize) -> f64) -> f64 {
        self.gains.iter().rev().map(|&(gain, chance)| chance * value(gain)).sum()
    }

    /// The points that a throw gains on average, counting 0 for one that fails.
    pub fn mean_gain(&self) -> f64 {
        self.mean(|gain| gain as f64)
    }

    /// The turn total at which one more throw neither gains nor loses on average.
    pub fn break_even(&self, score: usize) -> f64 {
        (self.mean_gain() - self.loses_score * score as f64) / self.fails()
    }
}
