//! What the network is told about a move. Each feature is there or not, and selects an embedding.

use arrayvec::ArrayVec;

use super::popularity::{self, KnownPosition};
use super::values::Values;
use crate::ai::othello::geometry::{region, spread};
use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board, Kernel, transformed};

/// The board is turned so that the move is on one of these ten squares, from `a1` to `d4`.
const TRIANGLE: u64 = 0x080c_0e0f;
/// The sets of squares that describe the board round a move.
const PLANES: usize = 7;
/// The numbers that describe a move, and the values that each can take.
const MEASURES: usize = 22;
const STEPS: usize = 32;

const FIRST_MEASURE: usize = TRIANGLE.count_ones() as usize * PLANES * 64;
pub const FEATURES: usize = FIRST_MEASURE + MEASURES * STEPS;

/// The features of one move. No square is in more than three planes.
pub type Active = ArrayVec<u16, { 3 * 64 + MEASURES }>;

/// What is known of a legal move beyond the board.
#[derive(Debug, Clone, Copy)]
pub struct Hints {
    pub values: Values,
    pub popularity: u8,
}

impl Hints {
    /// Those of every legal move, given its values.
    pub fn of(
        kernel: impl Kernel,
        board: Board,
        values: &[Values],
        known: &[KnownPosition],
    ) -> Vec<Self> {
        let hints = |(square, &values)| {
            let after = board.after(square, kernel.flips(board, square));
            Self { values, popularity: popularity::of(after, known) }
        };
        Bits(kernel.moves(board)).zip(values).map(hints).collect()
    }
}

/// A position in which a move is to be chosen.
pub struct Choice<'a> {
    board: Board,
    moves: u64,
    other_moves: u64,
    /// One for each legal move, in the order of their squares.
    hints: &'a [Hints],
}

impl<'a> Choice<'a> {
    #[cfg_attr(optimised, inline(always))]
    pub fn new(kernel: impl Kernel, board: Board, hints: &'a [Hints]) -> Self {
        Self { board, moves: kernel.moves(board), other_moves: kernel.moves(board.passed()), hints }
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn squares(&self) -> Bits {
        Bits(self.moves)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn features(&self, kernel: impl Kernel, square: Square) -> Active {
        let flips = kernel.flips(self.board, square);
        let after = self.board.after(square, flips);
        let replies = kernel.moves(after);
        let next_moves = kernel.moves(after.passed());
        let planes: [u64; PLANES] = [
            self.board.own,
            flips,
            after.own,
            replies,
            next_moves,
            replies & !self.other_moves,
            self.moves & !next_moves,
        ];

        let mut active = Active::new();
        let symmetry = self.symmetry_for(square);
        let image = transformed(square.bit(), symmetry);
        let place = (TRIANGLE & (image - 1)).count_ones() as usize;
        for (plane, squares) in planes.into_iter().enumerate() {
            let first = (place * PLANES + plane) * 64;
            for each in Bits(transformed(squares, symmetry)) {
                active.push((first + each.index()) as u16);
            }
        }

        let count = |squares: u64| squares.count_ones() as i32;
        let frontier = spread(after.empty());
        let number = count(self.moves & (square.bit() - 1)) as usize;
        let own = self.hints[number];
        let value = |search: usize| self.standing(number, |hints| hints.values[search].into());
        let [first, second, last] = [value(0), value(1), value(2)];
        let popular = self.standing(number, |hints| hints.popularity.into());
        let measures: [i32; MEASURES] = [
            i32::from(self.board.empties()) / 2,
            count(self.moves),
            count(self.other_moves),
            count(replies),
            count(next_moves),
            count(flips),
            count(flips & frontier),
            count(flips & spread(square.bit())),
            count(spread(square.bit()) & after.empty()),
            region(self.board.empty(), square).len() as i32,
            i32::from(self.board.empties() % 2),
            lead_step(first.lead),
            lead_step(second.lead),
            lead_step(last.lead),
            first.rank,
            second.rank,
            last.rank,
            16 + signed_root(2 * i32::from(own.values[2])),
            i32::from(own.popularity),
            20 + popular.lead,
            popular.rank,
            (i32::from(own.popularity) - popular.lead.min(0)) * 2 / 3,
        ];
        for (measure, step) in measures.into_iter().enumerate() {
            let step = step.clamp(0, STEPS as i32 - 1) as usize;
            active.push((FIRST_MEASURE + measure * STEPS + step) as u16);
        }
        active
    }

    /// Takes the square into the triangle. On a diagonal two symmetries do, and the discs decide.
    #[cfg_attr(optimised, inline(always))]
    fn symmetry_for(&self, square: Square) -> u8 {
        let fits = |&symmetry: &u8| square.restored(symmetry).bit() & TRIANGLE != 0;
        let discs = |&symmetry: &u8| {
            let image = self.board.transformed(symmetry);
            (image.own, image.other)
        };
        (0..8).filter(fits).min_by_key(discs).unwrap_or(0)
    }

    #[cfg_attr(optimised, inline(always))]
    fn standing(&self, own: usize, measure: impl Fn(&Hints) -> i32) -> Standing {
        let mut standing = Standing { lead: i32::MAX, rank: 0 };
        for rival in self.hints[..own].iter().chain(&self.hints[own + 1..]) {
            let lead = measure(&self.hints[own]) - measure(rival);
            standing.lead = standing.lead.min(lead);
            standing.rank += i32::from(lead < 0);
        }
        standing.lead = standing.lead.min(i8::MAX.into());
        standing
    }
}

/// How a move compares with the others by one number.
#[derive(Clone, Copy)]
struct Standing {
    /// Over the best of the others.
    lead: i32,
    /// How many are ahead of it.
    rank: i32,
}

/// Small differences of value get steps of their own, and large ones share theirs.
#[cfg_attr(optimised, inline(always))]
fn lead_step(half_discs: i32) -> i32 {
    20 + signed_root(5 * half_discs)
}

#[cfg_attr(optimised, inline(always))]
fn signed_root(number: i32) -> i32 {
    number.signum() * (number.abs() as f32).sqrt() as i32
}
