//! The network that scores one move: the sum of its features' embeddings, a hidden layer, and heads.

use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::features::FEATURES;

pub const WIDTH: usize = 96;
pub const HIDDEN: usize = 32;
/// How much a typical player of today likes the move; how that changes with strength; and how it
/// differed in the past, which keeps old fashions out of the other two.
pub const HEADS: usize = 3;

#[derive(FromBytes, Immutable, IntoBytes)]
#[repr(C, align(64))]
pub struct Network {
    pub embeddings: [[f32; WIDTH]; FEATURES],
    pub hidden: [[f32; HIDDEN]; WIDTH],
    pub biases: [f32; HIDDEN],
    pub heads: [[f32; HIDDEN]; HEADS],
}

/// The outputs of the layers for one move.
pub struct Activations {
    pub summed: [f32; WIDTH],
    pub hidden: [f32; HIDDEN],
}

impl Network {
    #[inline(always)]
    pub fn activations(&self, features: &[u16]) -> Activations {
        let mut summed = [0.0; WIDTH];
        for &feature in features {
            add_scaled(&mut summed, &self.embeddings[usize::from(feature)], 1.0);
        }
        rectify(&mut summed);
        let mut hidden = self.biases;
        for (weights, &input) in self.hidden.iter().zip(&summed) {
            add_scaled(&mut hidden, weights, input);
        }
        rectify(&mut hidden);
        Activations { summed, hidden }
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, number) in sums.iter_mut().zip(row) {
        *sum += scale * number;
    }
}

#[inline(always)]
pub fn dot(one: &[f32; HIDDEN], other: &[f32; HIDDEN]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[inline(always)]
fn rectify(numbers: &mut [f32]) {
    for number in numbers {
        *number = if *number > 0.0 { *number } else { 0.0 };
    }
}

/// Turns logits into chances that add up to one.
#[inline(always)]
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
