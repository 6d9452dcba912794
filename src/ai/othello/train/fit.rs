//! Least squares by stochastic gradient descent.

use std::array::from_fn;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::self_play::Sample;
use crate::ai::othello::eval::patterns::{Codes, OFFSETS, PATTERNS};
use crate::ai::othello::eval::{
    PHASES, Stored, UNIT_RATE, counted_terms, phase_of, weight_numbers,
};
use crate::ai::othello::score::DISC;
use crate::rules::othello::bitboard::{LANES, Portable};

const PASSES: usize = 4;
/// The first steps for traits and for rates. Both shrink to nothing over the passes.
const TRAIT_STEP: f32 = 0.025;
const RATE_STEP: f32 = 0.001;
/// A term seen much more often than this takes smaller steps, or it would chase the last samples.
const COMMON: f32 = 3000.0;
/// The model works in units of this many discs, which keeps its numbers near 1.
const UNIT: f32 = 16.0;
/// A wild label pulls no harder than one that is this many discs out.
const WILD: f32 = 14.0;
/// Stored steps in one unit of a trait.
const TRAIT_GRAIN: f32 = 192.0;
/// Samples whose terms are looked up together, on all cores.
const CHUNK: usize = 1 << 14;

/// On one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([f32; LANES]);

pub struct Model {
    numbers: Vec<u32>,
    traits: Vec<Vector>,
    rates: [[Vector; 2]; PHASES],
}

impl Default for Model {
    /// The traits start at zero, so that one never seen adds nothing. The rates start all
    /// different, so that the lanes learn different things.
    fn default() -> Self {
        let numbers = weight_numbers();
        let count = numbers.iter().max().map_or(0, |&last| last as usize + 1);
        let whole = |phase: usize| {
            Vector(from_fn(|lane| 0.15 * (lane as f32 * (1.0 + 0.05 * phase as f32)).cos()))
        };
        let positive = Vector(from_fn(|lane| if lane % 2 == 0 { 0.3 } else { -0.3 }));
        Self {
            numbers,
            traits: vec![Vector([0.0; LANES]); count],
            rates: from_fn(|phase| [whole(phase), positive]),
        }
    }
}

type Terms = [u32; PATTERNS + 3];

impl Model {
    pub fn fit(&mut self, rounds: &[Vec<Sample>], seed: u64) {
        let mut samples = rounds.concat();
        samples.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut counts = vec![0.0; self.traits.len()];
        for chunk in samples.chunks(CHUNK) {
            for &term in self.terms(chunk).as_flattened() {
                counts[term as usize] += 1.0;
            }
        }
        let paces: Vec<f32> =
            counts.iter().map(|count: &f32| (1.0 + count / COMMON).sqrt().recip()).collect();

        let chunks = PASSES * samples.len().div_ceil(CHUNK);
        for (done, chunk) in samples.chunks(CHUNK).cycle().take(chunks).enumerate() {
            let zeal = 1.0 - done as f32 / chunks as f32;
            for (terms, sample) in self.terms(chunk).iter().zip(chunk) {
                self.learn(terms, sample, zeal, &paces);
            }
        }
    }

    fn terms(&self, samples: &[Sample]) -> Vec<Terms> {
        let terms_of = |sample: &Sample| {
            let (codes, counted) = (Codes::of(sample.board), counted_terms(Portable, sample.board));
            let index = |term: usize| {
                OFFSETS.get(term).map_or_else(
                    || counted[term - PATTERNS],
                    |offset| offset + usize::from(codes.0[term]),
                )
            };
            from_fn(|term| self.numbers[index(term)])
        };
        samples.par_iter().map(terms_of).collect()
    }

    fn learn(&mut self, terms: &Terms, sample: &Sample, zeal: f32, paces: &[f32]) {
        const LARGEST: f32 = i8::MAX as f32 / TRAIT_GRAIN;
        let mut sums = [0.0; LANES];
        for &term in terms {
            let Vector(traits) = &self.traits[term as usize];
            sums = from_fn(|lane| sums[lane] + traits[lane]);
        }
        let [Vector(whole), Vector(positive)] = &mut self.rates[phase_of(sample.board.empties())];
        let slopes: [f32; LANES] =
            from_fn(|lane| whole[lane] + if sums[lane] > 0.0 { positive[lane] } else { 0.0 });
        let guess: f32 = sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum();
        let error = zeal * (sample.discs - UNIT * guess).clamp(-WILD, WILD) / UNIT;

        *whole = from_fn(|lane| whole[lane] + RATE_STEP * error * sums[lane]);
        *positive = from_fn(|lane| positive[lane] + RATE_STEP * error * sums[lane].max(0.0));
        for &term in terms {
            let (Vector(traits), step) =
                (&mut self.traits[term as usize], TRAIT_STEP * error * paces[term as usize]);
            *traits = from_fn(|lane| (traits[lane] + step * slopes[lane]).clamp(-LARGEST, LARGEST));
        }
    }

    pub fn stored(&self) -> Stored {
        let rate_grain = UNIT * (DISC * UNIT_RATE) as f32 / TRAIT_GRAIN;
        Stored {
            rates: self.rates.map(|rows| {
                rows.map(|Vector(rates)| rates.map(|rate| (rate * rate_grain).round() as i16))
            }),
            traits: self
                .traits
                .iter()
                .map(|Vector(traits)| traits.map(|value| (value * TRAIT_GRAIN).round() as i8))
                .collect(),
        }
    }
}
