//! The network that scores one move: the sum of its features' embeddings, a hidden layer, and heads.

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::features::FEATURES;
use crate::ai::othello::Rating;

pub const WIDTH: usize = 96;
pub const HIDDEN: usize = 32;
/// A move's logit is a blend of so many outputs, weighted by [`blend`].
pub const HEADS: usize = 5;
/// A player's strength and a game's age are given to the network in these units.
const POINTS_IN_A_UNIT: f32 = 400.0;
const YEARS_IN_A_UNIT: f32 = 20.0;

#[derive(FromBytes, Immutable, IntoBytes)]
#[repr(C, align(64))]
pub struct Network {
    pub embeddings: [[f32; WIDTH]; FEATURES],
    pub hidden: [[f32; HIDDEN]; WIDTH],
    pub biases: [f32; HIDDEN],
    pub heads: [[f32; HIDDEN]; HEADS],
}

impl Network {
    /// The first layer's outputs for a move.
    #[cfg_attr(optimised, inline(always))]
    pub fn summed(&self, features: &[u16]) -> [f32; WIDTH] {
        let mut summed = [0.0; WIDTH];
        for &feature in features {
            add_scaled(&mut summed, &self.embeddings[usize::from(feature)], 1.0);
        }
        rectify(&mut summed);
        summed
    }

    /// The second layer's outputs, which the heads weigh.
    #[cfg_attr(optimised, inline(always))]
    pub fn hidden(&self, summed: &[f32; WIDTH]) -> [f32; HIDDEN] {
        let mut hidden = self.biases;
        for (weights, &input) in self.hidden.iter().zip(summed) {
            add_scaled(&mut hidden, weights, input);
        }
        rectify(&mut hidden);
        hidden
    }
}

/// The weight of each head, for a player of so many years ago. One pass through the network thus
/// serves every rating, and the last two heads keep the fashions of old games out of today's.
pub fn blend(rating: Rating, years_ago: u16) -> [f32; HEADS] {
    let (weakest, strongest) = Rating::TOURNAMENT.into_inner();
    let strength = (rating.clamp(weakest, strongest) - Rating::TYPICAL) as f32 / POINTS_IN_A_UNIT;
    let age = f32::from(years_ago) / YEARS_IN_A_UNIT;
    [1.0, strength, strength * strength, age, age * strength]
}

#[cfg_attr(optimised, inline(always))]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, number) in sums.iter_mut().zip(row) {
        *sum += scale * number;
    }
}

#[cfg_attr(optimised, inline(always))]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[cfg_attr(optimised, inline(always))]
fn rectify(numbers: &mut [f32]) {
    for number in numbers {
        *number = if *number > 0.0 { *number } else { 0.0 };
    }
}

/// Turns logits into chances that add up to one.
#[cfg_attr(optimised, inline(always))]
pub fn softmax(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for logit in logits.iter_mut() {
        *logit = (*logit - most).exp();
        total += *logit;
    }
    for weight in logits {
        *weight /= total;
    }
}
