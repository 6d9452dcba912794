//! The static evaluation, a small network in the manner of NNUE (Nasu, 2018). Each corner of the
//! board has an accumulator, which sums the embeddings of the features around it. The output weights
//! of the game phase turn those sums and their clipped squares into discs.

pub(super) mod features;
mod file;
pub(super) mod patterns;

use std::sync::{Arc, LazyLock};

use features::{ACTIVE, FEATURES, Features, Mobility, embedding_numbers, firsts_of_kinds};
pub(super) use file::Stored;
use memmap2::MmapMut;
use patterns::Indices;

use super::pages;
use crate::rules::othello::bitboard::{Board, Kernel, LANES};

/// How many numbers of empty squares share their output weights.
const PHASE_LENGTH: u8 = 2;
pub(super) const PHASES: usize = 30;
/// Output weights are fixed-point numbers, and this one stands for 1.
pub(super) const OUTPUT_SCALE: i32 = 2048;
/// No number of an embedding is further from zero, so that four can be added as bytes.
pub(super) const LARGEST_EMBEDDED: i8 = 31;
/// So many that no 16-bit index can be out of bounds, which spares a check on every look-up.
const PADDED_FEATURES: usize = FEATURES + (1 << 14);
/// Memory in whole pages of this size starts on one.
const HUGE_PAGE: usize = 2 << 20;

const _: () = assert!(ACTIVE == 4 * 7, "`accumulate` spells these numbers out");
const _: () = assert!(LARGEST_EMBEDDED <= i8::MAX / 4, "`accumulate` adds four as bytes");

pub(super) type Embedding = [i8; LANES];
/// The weights of the sums themselves, and those of their clipped squares.
pub(super) type OutputWeights = [[i16; LANES]; 2];

pub(super) struct Weights {
    /// The embedding of each feature, as `LANES` signed bytes.
    embeddings: MmapMut,
    output_weights: [OutputWeights; PHASES],
}

impl Weights {
    /// The weights built into the program, unpacked on first use.
    pub fn embedded() -> Arc<Self> {
        static EMBEDDED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let stored = Stored::unpack(include_bytes!("../../../../assets/othello/weights.bin"));
            #[expect(clippy::expect_used, reason = "the tests unpack this asset")]
            Arc::new(
                stored.as_ref().and_then(Weights::new).expect("the weights match the patterns"),
            )
        });
        Arc::clone(&EMBEDDED)
    }

    /// Gives each mirror image its own copy of its embedding.
    pub fn new(stored: &Stored) -> Option<Self> {
        let mut embeddings = pages::zeroed((PADDED_FEATURES * LANES).next_multiple_of(HUGE_PAGE))?;
        let (rows, _) = embeddings.as_chunks_mut();
        for (embedding, number) in rows.iter_mut().zip(embedding_numbers()) {
            *embedding = stored.embeddings.get(number as usize)?.map(i8::cast_unsigned);
        }
        Some(Self { embeddings, output_weights: stored.output_weights })
    }

    /// The expected final margin of the side to move, given the board's pattern indices and moves.
    #[cfg_attr(optimised, inline(always))]
    pub fn evaluate<K: Kernel>(
        &self,
        kernel: K,
        board: Board,
        indices: &Indices,
        moves: Mobility,
    ) -> i32 {
        // It is too long to copy into every caller.
        kernel.enter(
            #[cfg_attr(optimised, inline(always))]
            move || {
                let features = Features::new(board, indices, moves);
                let corners = [
                    features.of_corner::<0>(),
                    features.of_corner::<1>(),
                    features.of_corner::<2>(),
                    features.of_corner::<3>(),
                ];
                let sums = self.accumulate(kernel, &corners);
                let output_weights = &self.output_weights[phase_of(board.empties())];
                kernel.output(sums, output_weights) / OUTPUT_SCALE
            },
        )
    }

    /// The same from the board alone, which is slow.
    #[cfg(any(test, feature = "train"))]
    pub fn evaluate_afresh(&self, board: Board) -> i32 {
        use crate::rules::othello::bitboard::Portable;
        self.evaluate(Portable, board, &Indices::of(board), Mobility::of(Portable, board))
    }

    #[cfg_attr(optimised, inline(always))]
    fn accumulate<K: Kernel>(
        &self,
        kernel: K,
        corners: &[[usize; ACTIVE]; 4],
    ) -> [K::Accumulator; 4] {
        const FIRSTS: [[usize; ACTIVE]; 4] =
            [firsts_of_kinds(0), firsts_of_kinds(1), firsts_of_kinds(2), firsts_of_kinds(3)];
        let rows = &self.embeddings.as_chunks().0[..PADDED_FEATURES];
        let mut sums = [kernel.zero(); 4];
        // The corners take turns, since they read the same patterns at about the same places.
        seq_macro::seq!(STEP in 0..28 {
            let step = STEP;
            let (corner, group) = (step % 4, step / 4 * 4);
            let firsts = &FIRSTS[corner];
            let embedding = |slot: usize| &kernel.pinned(&rows[firsts[slot]..])[corners[corner][slot] - firsts[slot]];
            let four = [embedding(group), embedding(group + 1), embedding(group + 2), embedding(group + 3)];
            sums[corner] = kernel.add(sums[corner], four);
        });
        sums
    }
}

#[cfg_attr(optimised, inline(always))]
pub(super) fn phase_of(empties: u8) -> usize {
    usize::from(empties.saturating_sub(1) / PHASE_LENGTH).min(PHASES - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::tests::random_position;

    #[test]
    fn symmetric_positions_have_one_value() {
        let weights = Weights::embedded();
        let value = |board| weights.evaluate_afresh(board);
        let mut seen = std::collections::HashSet::new();
        for empties in 1..58 {
            let position = random_position(empties.into(), empties);
            seen.insert(value(position.board()));
            for symmetry in 1..8 {
                assert_eq!(value(position.transformed(symmetry).board()), value(position.board()));
            }
        }
        assert!(seen.len() > 40, "the weights tell positions apart");
    }
}
