//! Fits the network to people's choices, by Adam (Kingma and Ba, 2015) on the cross-entropy.

use std::array::from_fn;
use std::hint::black_box;

use anyhow::Context;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use zerocopy::{FromBytes, FromZeros, IntoBytes};

use super::examples::{Example, Examples};
use crate::ai::othello::human::features::{Active, Choice};
use crate::ai::othello::human::network::{HIDDEN, Network, WIDTH, add_scaled, dot, softmax};
use crate::rules::othello::bitboard::{AnyKernel, Kernel, Portable, with_kernel};

const BATCH: usize = 1024;
/// It falls in a straight line to zero over the fit.
const FIRST_LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.02;
/// How slowly Adam's means of the gradient and of its square change.
const BETAS: [f32; 2] = [0.9, 0.995];

pub struct Descent {
    pub network: Box<Network>,
    gradient: Box<Network>,
    mean: Box<Network>,
    mean_square: Box<Network>,
    steps: i32,
    rng: Xoshiro256PlusPlus,
}

/// How well the network foresees some choices.
pub struct Fit {
    pub cross_entropy: f64,
    /// The share in which its likeliest move was played.
    pub accuracy: f64,
}

/// One move's features, and the outputs of the layers.
struct Activations {
    features: Active,
    summed: [f32; WIDTH],
    hidden: [f32; HIDDEN],
}

/// The network's work on each move of one choice.
#[derive(Default)]
struct Pass {
    moves: Vec<Activations>,
    chances: Vec<f32>,
    /// The heads, blended for this player.
    head: [f32; HIDDEN],
}

fn numbers(network: &mut Network) -> &mut [f32] {
    FromBytes::mut_from_bytes(network.as_mut_bytes()).unwrap_or_default()
}

impl Descent {
    pub fn new() -> anyhow::Result<Self> {
        let zeros = || Network::new_box_zeroed().ok().context("out of memory");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut network = zeros()?;
        let mut scatter = |numbers: &mut [f32], most: f32| {
            numbers.fill_with(|| rng.random_range(-most..most));
        };
        scatter(network.embeddings.as_flattened_mut(), 0.05);
        scatter(network.hidden.as_flattened_mut(), 0.25);
        scatter(&mut network.heads[0], 0.3);
        let (gradient, mean, mean_square) = (zeros()?, zeros()?, zeros()?);
        Ok(Self { network, gradient, mean, mean_square, steps: 0, rng })
    }

    /// Goes once through the examples, as one of so many `epochs`.
    pub fn epoch(&mut self, examples: &mut Examples, epochs: usize) {
        examples.learnt.shuffle(&mut self.rng);
        let total = epochs * examples.learnt.len().div_ceil(BATCH);
        for batch in examples.learnt.chunks(BATCH) {
            let rate = FIRST_LEARNING_RATE * (1.0 - self.steps as f32 / total as f32);
            with_kernel!(AnyKernel::fastest(), |kernel| kernel.enter(
                #[inline(always)]
                || {
                    self.add_gradients(kernel, examples, batch);
                    self.step(rate);
                }
            ));
        }
    }

    pub fn fit_of<'a>(&self, examples: &Examples, some: impl Iterator<Item = &'a Example>) -> Fit {
        let mut pass = Pass::default();
        let (mut count, mut cross_entropy, mut hits) = (0.0, 0.0, 0.0);
        for example in some {
            pass.run(Portable, &self.network, examples, example);
            let played = pass.chances[usize::from(example.played)];
            count += 1.0;
            cross_entropy -= f64::from(played.ln());
            hits += f64::from(pass.chances.iter().all(|&chance| chance <= played));
        }
        Fit { cross_entropy: cross_entropy / count, accuracy: hits / count }
    }

    #[inline(always)]
    fn add_gradients(&mut self, kernel: impl Kernel, examples: &Examples, batch: &[Example]) {
        let Self { network, gradient, .. } = self;
        let backwards: [[f32; WIDTH]; HIDDEN] =
            from_fn(|output| from_fn(|input| network.hidden[input][output]));
        let mut pass = Pass::default();
        for (number, example) in batch.iter().enumerate() {
            kernel.prefetch(&examples.hints_of(batch.get(number + 1).unwrap_or(example))[0]);
            pass.run(kernel, network, examples, example);
            into_errors(&mut pass.chances, example.played.into());
            let moves = pass.moves.iter().zip(&pass.chances).filter(|&(_, &error)| error != 0.0);
            for (Activations { features, summed, hidden }, &error) in moves {
                for (head, weight) in gradient.heads.iter_mut().zip(example.heads) {
                    add_scaled(head, hidden, error * weight);
                }
                let mut at_hidden = [0.0; HIDDEN];
                add_scaled(&mut at_hidden, &pass.head, error);
                keep_where_active(&mut at_hidden, hidden);
                add_scaled(&mut gradient.biases, &at_hidden, 1.0);
                for (weights, &input) in gradient.hidden.iter_mut().zip(summed) {
                    // Else the compiler vectorises across the rows, which halves the trainer's speed.
                    let weights = black_box(weights);
                    let mut row = *weights;
                    add_scaled(&mut row, &at_hidden, input);
                    *weights = row;
                }
                let mut at_sums = [0.0; WIDTH];
                for (weights, &error) in backwards.iter().zip(&at_hidden) {
                    add_scaled(&mut at_sums, weights, error);
                }
                keep_where_active(&mut at_sums, summed);
                for &feature in features {
                    add_scaled(&mut gradient.embeddings[usize::from(feature)], &at_sums, 1.0);
                }
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let [first, second] = BETAS;
        let unbiased = (1.0 - second.powi(self.steps)).sqrt() / (1.0 - first.powi(self.steps));
        let weights = numbers(&mut self.network).iter_mut().zip(numbers(&mut self.gradient));
        let means = numbers(&mut self.mean).iter_mut().zip(numbers(&mut self.mean_square));
        for ((weight, gradient), (mean, mean_square)) in weights.zip(means) {
            // The small terms keep a rare feature's means from fading into slow subnormal numbers.
            *mean = first * *mean + (1.0 - first) * *gradient + 1e-20;
            *mean_square = second * *mean_square + (1.0 - second) * *gradient * *gradient + 1e-20;
            let change = unbiased * *mean / (mean_square.sqrt() + 1e-3);
            *weight -= rate * (change + WEIGHT_DECAY * *weight);
            *gradient = 0.0;
        }
    }
}

impl Pass {
    #[inline(always)]
    fn run(&mut self, kernel: impl Kernel, network: &Network, all: &Examples, example: &Example) {
        self.head = [0.0; HIDDEN];
        for (head, weight) in network.heads.iter().zip(example.heads) {
            add_scaled(&mut self.head, head, weight);
        }
        self.moves.clear();
        self.chances.clear();
        let choice = Choice::new(kernel, example.board, all.hints_of(example));
        for square in choice.squares() {
            let features = choice.features(kernel, square);
            let summed = network.summed(&features);
            let hidden = network.hidden(&summed);
            self.chances.push(dot(&self.head, &hidden));
            self.moves.push(Activations { features, summed, hidden });
        }
        softmax(&mut self.chances);
    }
}

/// Turns chances into the gradient of the loss. A move that had next to no chance and was not played
/// teaches nothing, and is skipped. The rest must add up to zero, or all logits drift together.
#[inline(always)]
fn into_errors(chances: &mut [f32], played: usize) {
    chances[played] = 0.0;
    for chance in chances.iter_mut().filter(|chance| **chance < 1e-3) {
        *chance = 0.0;
    }
    chances[played] = -chances.iter().sum::<f32>();
}

#[inline(always)]
fn keep_where_active<const N: usize>(errors: &mut [f32; N], outputs: &[f32; N]) {
    for (error, &output) in errors.iter_mut().zip(outputs) {
        *error = if output > 0.0 { *error } else { 0.0 };
    }
}
