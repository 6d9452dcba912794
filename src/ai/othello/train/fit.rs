//! Stochastic gradient descent on the Huber loss (Huber, 1964).

use std::array::from_fn;
use std::sync::mpsc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::self_play::Sample;
use crate::ai::othello::eval::features::{ACTIVE, Features, Mobility, embedding_numbers};
use crate::ai::othello::eval::patterns::Indices;
use crate::ai::othello::eval::{LARGEST_EMBEDDED, OUTPUT_SCALE, PHASES, Stored, phase_of};
use crate::ai::othello::score::DISC;
use crate::rules::othello::bitboard::{AnyKernel, CLIP, Kernel, LANES, with_kernel};

/// The first learning rates. Both decay linearly to zero over a fit.
const EMBEDDING_LEARNING_RATE: f32 = 0.15;
const OUTPUT_LEARNING_RATE: f32 = 0.00025;
/// A feature seen much more often than this share of the time learns more slowly, or it would chase
/// the last samples.
const COMMON_SHARE: f32 = 1.5e-4;
/// The model works in units of this many discs, which keeps its numbers near 1.
const UNIT: f32 = 16.0;
/// An outlier pulls no harder than a label that is this many discs out.
const HUBER_DELTA: f32 = 12.0;
/// Embeddings are stored as whole numbers, and this value stands for 1.
const EMBEDDING_SCALE: f32 = CLIP as f32;
/// Samples whose features are looked up together.
const CHUNK: usize = 1 << 12;
/// How many chunks show how common each feature is.
const COUNTED_CHUNKS: usize = 1 << 9;

/// On two cache lines.
#[derive(Clone, Copy, FromBytes, Immutable, IntoBytes)]
#[repr(C, align(128))]
struct Vector([f32; LANES]);

/// The numbers of the embeddings that each corner sums.
type Active = [[u32; ACTIVE]; 4];

pub struct Model {
    embeddings: Vec<Vector>,
    output_weights: [[Vector; 2]; PHASES],
}

impl Default for Model {
    /// The embeddings start so near zero that one never seen adds nothing once it is rounded. They
    /// and the output weights all differ, so that the corners and lanes learn different things.
    fn default() -> Self {
        let count = embedding_numbers().iter().max().map_or(0, |&last| last as usize + 1);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let embedding = |_| Vector(from_fn(|_| rng.random_range(-0.005..0.005)));
        let linear = |phase: usize| {
            Vector(from_fn(|lane| 0.05 * (lane as f32 * (1.0 + 0.05 * phase as f32)).cos()))
        };
        let squared = Vector(from_fn(|lane| if lane % 2 == 0 { 0.1 } else { -0.1 }));
        Self {
            embeddings: (0..count).map(embedding).collect(),
            output_weights: from_fn(|phase| [linear(phase), squared]),
        }
    }
}

impl Model {
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.output_weights.as_bytes(), self.embeddings.as_bytes()].concat()
    }

    /// None if the bytes are those of a model with other features.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut model = Self::default();
        let (output_weights, embeddings) = FromBytes::read_from_prefix(bytes).ok()?;
        model.output_weights = output_weights;
        embeddings.write_to(model.embeddings.as_mut_bytes()).ok()?;
        Some(model)
    }

    pub fn fit(&mut self, samples: &mut [Sample], epochs: usize, seed: u64) {
        samples.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        with_kernel!(AnyKernel::fastest(), |kernel| self.descend(kernel, samples, epochs));
    }

    fn descend(&mut self, kernel: impl Kernel, samples: &[Sample], epochs: usize) {
        let numbers = embedding_numbers();
        let look_up = |chunk: &[Sample]| active_embeddings(kernel, &numbers, chunk);
        let counted = &samples[..samples.len().min(COUNTED_CHUNKS * CHUNK)];
        let mut counts = vec![0_u32; self.embeddings.len()];
        for active in counted.chunks(CHUNK).flat_map(look_up) {
            for &number in active.as_flattened() {
                counts[number as usize] += 1;
            }
        }
        let common = COMMON_SHARE * counted.len() as f32;
        let rate_factors: Vec<f32> =
            counts.iter().map(|&count| (1.0 + count as f32 / common).sqrt().recip()).collect();

        let total = epochs * samples.len().div_ceil(CHUNK);
        let chunks = || samples.chunks(CHUNK).cycle().take(total);
        // A second thread looks up the features, so this one keeps its cache for the embeddings.
        let (sender, looked_up) = mpsc::sync_channel(8);
        std::thread::scope(|scope| {
            scope.spawn(move || chunks().try_for_each(|chunk| sender.send(look_up(chunk))));
            for (done, (chunk, active)) in chunks().zip(looked_up).enumerate() {
                let decay = 1.0 - done as f32 / total as f32;
                kernel.enter(
                    #[inline(always)]
                    || {
                        for (index, sample) in chunk.iter().enumerate() {
                            self.prefetch(kernel, active.get(index + 1).unwrap_or(&active[index]));
                            self.learn(&active[index], sample, decay, &rate_factors);
                        }
                    },
                );
            }
        });
    }

    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, active: &Active) {
        for &number in active.as_flattened() {
            let Vector(embedding) = &self.embeddings[number as usize];
            kernel.prefetch(&embedding[0]);
            kernel.prefetch(&embedding[LANES / 2]);
        }
    }

    #[inline(always)]
    fn learn(&mut self, active: &Active, sample: &Sample, decay: f32, rate_factors: &[f32]) {
        const LARGEST: f32 = LARGEST_EMBEDDED as f32 / EMBEDDING_SCALE;
        let mut clipped = [[0.0; LANES]; 4];
        let mut totals = [0.0; LANES];
        let mut squares = [0.0; LANES];
        for (numbers, clipped) in active.iter().zip(&mut clipped) {
            let mut sums = [0.0_f32; LANES];
            for &number in numbers {
                let Vector(embedding) = &self.embeddings[number as usize];
                for lane in 0..LANES {
                    sums[lane] += embedding[lane];
                }
            }
            for lane in 0..LANES {
                clipped[lane] = sums[lane].clamp(0.0, 1.0);
                totals[lane] += sums[lane];
                squares[lane] += clipped[lane] * clipped[lane];
            }
        }
        let phase = phase_of(sample.board().empties());
        let [Vector(linear), Vector(squared)] = &mut self.output_weights[phase];
        let prediction: f32 = (0..LANES)
            .map(|lane| linear[lane] * totals[lane] + squared[lane] * squares[lane])
            .sum();
        let residual = sample.discs() - UNIT * prediction;
        let error = decay * residual.clamp(-HUBER_DELTA, HUBER_DELTA) / UNIT;

        for (numbers, clipped) in active.iter().zip(&clipped) {
            let mut steps = [0.0; LANES];
            for lane in 0..LANES {
                let rise = if clipped[lane] < 1.0 { 2.0 * clipped[lane] } else { 0.0 };
                steps[lane] =
                    EMBEDDING_LEARNING_RATE * error * (linear[lane] + squared[lane] * rise);
            }
            for &number in numbers {
                let factor = rate_factors[number as usize];
                let Vector(embedding) = &mut self.embeddings[number as usize];
                for lane in 0..LANES {
                    embedding[lane] =
                        (embedding[lane] + factor * steps[lane]).clamp(-LARGEST, LARGEST);
                }
            }
        }
        for lane in 0..LANES {
            linear[lane] += OUTPUT_LEARNING_RATE * error * totals[lane];
            squared[lane] += OUTPUT_LEARNING_RATE * error * squares[lane];
        }
    }

    /// The weights quantised for the engine.
    pub fn stored(&self) -> Stored {
        let linear_scale = UNIT * (DISC * OUTPUT_SCALE) as f32 / EMBEDDING_SCALE;
        let row = |Vector(row), scale: f32| row.map(|weight| (weight * scale).round() as i16);
        let embedding = |Vector(row)| row.map(|value| (value * EMBEDDING_SCALE).round() as i8);
        Stored {
            output_weights: self.output_weights.map(|[linear, squared]| {
                [row(linear, linear_scale), row(squared, linear_scale / EMBEDDING_SCALE)]
            }),
            embeddings: self.embeddings.iter().copied().map(embedding).collect(),
        }
    }
}

fn active_embeddings(kernel: impl Kernel, numbers: &[u32], samples: &[Sample]) -> Vec<Active> {
    let of_sample = |sample: &Sample| {
        // Compiled apart, these stay vector additions.
        let indices = kernel.enter(
            #[inline(always)]
            || Indices::of(sample.board()),
        );
        let corners = kernel.enter(
            #[inline(always)]
            || {
                let features =
                    Features::new(sample.board(), &indices, Mobility::of(kernel, sample.board()));
                [
                    features.of_corner::<0>(),
                    features.of_corner::<1>(),
                    features.of_corner::<2>(),
                    features.of_corner::<3>(),
                ]
            },
        );
        let mut active: Active = [[0; ACTIVE]; 4];
        for (number, &feature) in active.as_flattened_mut().iter_mut().zip(corners.as_flattened()) {
            *number = numbers[feature];
        }
        active
    };
    samples.iter().map(of_sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::eval::Weights;
    use crate::ai::othello::tests::random_position;
    use crate::rules::othello::bitboard::{Board, CORNERS};

    #[test]
    fn the_engine_gets_what_the_model_has_learnt() {
        let corners = |discs: u64| (discs & CORNERS).count_ones() as f32;
        let label = |board: Board| 8.0 * (corners(board.own) - corners(board.other));
        let boards =
            |seeds: std::ops::Range<u64>| seeds.map(|seed| random_position(seed, 12).board());
        let mut samples: Vec<_> =
            boards(0..8000).map(|board| Sample::new(board, label(board))).collect();
        let mut model = Model::default();
        model.fit(&mut samples, 4, 0);

        let weights = Weights::new(&model.stored()).unwrap();
        let mut missed = 0.0;
        let mut whole = 0.0;
        for board in boards(8000..8200) {
            let value = weights.evaluate_afresh(board);
            missed += (value as f32 / DISC as f32 - label(board)).abs();
            whole += label(board).abs();
        }
        assert!(missed < whole / 2.0, "{missed} of {whole}");
    }
}
