//! All the moves of a position near the end, worked out together and handed out cheapest first.

use super::{Bits, Board, CORNERS, Kernel, Square};

/// The most moves that can be listed. A key has four bits for a move's place.
pub(crate) const MOST_CHILDREN: usize = 16;

/// Sets of squares. A move costs one for each that holds it, and two for each reply that it leaves,
/// or four if the reply is a corner.
pub(crate) type Penalties = [u64; 4];

pub(crate) struct Children {
    pub(super) flips: [u64; MOST_CHILDREN],
    pub(super) replies: [u64; MOST_CHILDREN],
    /// A move's cost above its place, so that one minimum finds both. Unused places have the most.
    pub(super) keys: [u16; MOST_CHILDREN],
    pub(super) squares: [u8; MOST_CHILDREN],
    /// The keys below this have been handed out.
    next_key: u16,
}

pub(crate) struct Child {
    pub square: Square,
    pub flips: u64,
    /// The legal moves that follow.
    pub replies: u64,
}

impl Children {
    /// Far above any key, and far enough below the top that handed-out keys wrap round past it.
    pub(super) const UNUSED: u16 = 0x4000;

    pub(super) const NONE: Self = Self {
        flips: [0; MOST_CHILDREN],
        replies: [0; MOST_CHILDREN],
        keys: [Self::UNUSED; MOST_CHILDREN],
        squares: [0; MOST_CHILDREN],
        next_key: 0,
    };

    #[inline(always)]
    pub(super) fn one_by_one(
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        penalties: Penalties,
    ) -> Self {
        let mut children = Self::NONE;
        for (place, square) in Bits(moves).take(MOST_CHILDREN).enumerate() {
            let flips = kernel.flips(board, square);
            let replies = kernel.moves(board.after(square, flips));
            let mut cost = 2 * (replies.count_ones() + (replies & CORNERS).count_ones());
            for squares in penalties {
                cost += (squares >> square.index() & 1) as u32;
            }
            children.flips[place] = flips;
            children.replies[place] = replies;
            children.keys[place] = (cost as usize * MOST_CHILDREN + place) as u16;
            children.squares[place] = square.index() as u8;
        }
        children
    }

    /// The cheapest move not yet taken. The caller counts them, and takes no more than there are.
    #[inline(always)]
    pub fn take_cheapest(&mut self) -> Child {
        let mut least = u16::MAX;
        for key in self.keys {
            least = least.min(key.wrapping_sub(self.next_key));
        }
        let key = least.wrapping_add(self.next_key);
        self.next_key = key + 1;
        let place = usize::from(key) % MOST_CHILDREN;
        Child {
            square: Square::from_index(self.squares[place].into()),
            flips: self.flips[place],
            replies: self.replies[place],
        }
    }
}
