//! How often tournament players have lately reached each position. They play what they have seen.

use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use crate::ai::othello::search::Key;
use crate::rules::othello::bitboard::Board;

/// No line is known beyond this many empty squares.
pub const LEAST_EMPTIES: u8 = 20;

/// Stands for a position and its symmetries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    pub fn of(board: Board) -> Self {
        let keys = (0..8).map(|symmetry| Key::of(board.transformed(symmetry)).0 as u32);
        Self(keys.fold(u32::MAX, u32::min))
    }
}

/// A position that several recent games have reached.
#[derive(Debug, Clone, Copy, FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned)]
#[repr(C)]
pub struct KnownPosition {
    pub fingerprint: U32,
    /// From 1, with three steps for each doubling of the games.
    pub popularity: u8,
}

/// The popularity of a position, or 0 if it is not among these, which are in order of fingerprint.
pub fn of(board: Board, known: &[KnownPosition]) -> u8 {
    if board.empties() < LEAST_EMPTIES {
        return 0;
    }
    let Fingerprint(wanted) = Fingerprint::of(board);
    let found = known.binary_search_by_key(&wanted, |each| each.fingerprint.get());
    found.map_or(0, |place| known[place].popularity)
}
