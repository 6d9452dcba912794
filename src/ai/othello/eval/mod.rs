//! The learned evaluation. Each pattern's content adds a short vector of traits to a sum, and
//! the game phase says what each trait is worth in discs, at one rate above zero and another below.

mod file;
pub(super) mod patterns;

use std::sync::{Arc, LazyLock};

pub(super) use file::Stored;
use patterns::{CONTENTS, Codes, OFFSETS};

use super::score::{DISC, MAX};
use crate::rules::othello::bitboard::{Board, Kernel, LANES};

/// How many numbers of empty squares share their rates.
const PHASE_LENGTH: u8 = 2;
pub(super) const PHASES: usize = 30;
/// A rate of this much makes one unit of a trait worth one search unit.
pub(super) const UNIT_RATE: i32 = 512;

// After the contents come terms for each side's number of moves, and for the empty squares.
const OWN_MOVES: usize = CONTENTS;
const OTHER_MOVES: usize = OWN_MOVES + 65;
const EMPTIES: usize = OTHER_MOVES + 65;
const TERMS: usize = EMPTIES + 65;
/// So many that no 16-bit code can be out of bounds, which spares a check on every look-up.
const PADDED_TERMS: usize = TERMS + (1 << 16);

const _: () = assert!(patterns::PATTERNS == 46, "`evaluate` spells this number out");

pub(super) type Traits = [i8; LANES];
/// The rates for a trait's whole value, and the extra ones for its positive part.
pub(super) type Rates = [[i16; LANES]; 2];

pub(super) struct Weights {
    traits: Box<[Traits; PADDED_TERMS]>,
    rates: [Rates; PHASES],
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

    /// Gives each mirror image its own copy of its traits.
    pub fn new(stored: &Stored) -> Option<Self> {
        let mut traits = vec![[0; LANES]; PADDED_TERMS];
        for (term, number) in traits.iter_mut().zip(weight_numbers()) {
            *term = *stored.traits.get(number as usize)?;
        }
        Some(Self { traits: traits.into_boxed_slice().try_into().ok()?, rates: stored.rates })
    }

    /// The expected final margin of the side to move, given the board's pattern codes.
    #[inline(always)]
    pub fn evaluate<K: Kernel>(&self, kernel: K, board: Board, codes: &Codes) -> i32 {
        let mut sum = kernel.zero();
        // Unrolled, each offset is part of an instruction; the compiler would keep the loop.
        seq_macro::seq!(PATTERN in 0..46 {
            sum = kernel.add(sum, &self.traits[OFFSETS[PATTERN] + usize::from(codes.0[PATTERN])]);
        });
        for term in counted_terms(kernel, board) {
            sum = kernel.add(sum, &self.traits[term]);
        }
        let value = kernel.weigh(sum, &self.rates[phase_of(board.empties())]) / UNIT_RATE;
        // Only a finished game is worth the full 64 discs.
        value.clamp(DISC - MAX, MAX - DISC)
    }
}

#[inline(always)]
pub(super) fn phase_of(empties: u8) -> usize {
    usize::from(empties.saturating_sub(1) / PHASE_LENGTH).min(PHASES - 1)
}

#[inline(always)]
pub(super) fn counted_terms(kernel: impl Kernel, board: Board) -> [usize; 3] {
    [
        OWN_MOVES + kernel.moves(board).count_ones() as usize,
        OTHER_MOVES + kernel.moves(board.passed()).count_ones() as usize,
        EMPTIES + usize::from(board.empties()),
    ]
}

/// For each term, the number of its traits in the file.
pub(super) fn weight_numbers() -> Vec<u32> {
    let mut numbers = patterns::weight_numbers();
    let next = numbers.iter().max().map_or(0, |last| last + 1);
    numbers.extend((next..).take(TERMS - CONTENTS));
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::tests::random_position;
    use crate::rules::othello::bitboard::Portable;

    #[test]
    fn symmetric_positions_have_one_value() {
        let weights = Weights::embedded();
        let value = |board| weights.evaluate(Portable, board, &Codes::of(board));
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
