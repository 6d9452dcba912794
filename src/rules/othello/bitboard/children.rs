//! All the moves of a position near the end, worked out together and handed out cheapest first.

use super::{Bits, Board, CORNERS, EDGES, Kernel, Square, neighbours, sideways};

/// The most moves that can be listed. A key has four bits for a move's place.
pub(crate) const MOST_CHILDREN: usize = 16;

/// Sets of squares on which a move costs [`PENALTY`] more.
pub(crate) type Penalties = [u64; 4];

// What a move costs, fitted to the nodes that it takes to refute positions of 6 to 12 empty squares.
pub(super) const REPLY: u32 = 16;
/// These two come on top. A reply on a square that touches no empty one has no answer nearby.
pub(super) const CORNER_REPLY: u32 = 10;
pub(super) const LONE_REPLY: u32 = 7;
pub(super) const PENALTY: u32 = 4;
/// For each square of an edge that is not anchored: joined to a corner by the mover's discs.
pub(super) const LOOSE_EDGE: u32 = 3;
/// Anchors are followed so far from their corners.
pub(super) const ANCHOR_LENGTH: usize = 2;
pub(super) const SIDES: u64 = EDGES & !CORNERS;

/// The cost of the move that has led to `child`.
#[cfg_attr(optimised, inline(always))]
pub(super) fn cost(child: Board, square: Square, replies: u64, penalties: Penalties) -> u32 {
    let mut anchored = child.other & CORNERS;
    for _ in 0..ANCHOR_LENGTH {
        anchored =
            child.other & SIDES & (anchored | sideways(anchored) | anchored << 8 | anchored >> 8);
    }
    let mut cost = REPLY * replies.count_ones()
        + CORNER_REPLY * (replies & CORNERS).count_ones()
        + LONE_REPLY * (replies & !neighbours(child.empty())).count_ones()
        + LOOSE_EDGE * (SIDES & !anchored).count_ones();
    for squares in penalties {
        cost += PENALTY * (squares >> square.index() & 1) as u32;
    }
    cost
}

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

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn one_by_one(
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        penalties: Penalties,
    ) -> Self {
        let mut children = Self::NONE;
        for (place, square) in Bits(moves).take(MOST_CHILDREN).enumerate() {
            let flips = kernel.flips(board, square);
            let child = board.after(square, flips);
            let replies = kernel.moves(child);
            let cost = cost(child, square, replies, penalties);
            children.flips[place] = flips;
            children.replies[place] = replies;
            children.keys[place] = (cost as usize * MOST_CHILDREN + place) as u16;
            children.squares[place] = square.index() as u8;
        }
        children
    }

    /// The cheapest move not yet taken. The caller counts them, and takes no more than there are.
    #[cfg_attr(optimised, inline(always))]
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

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(names: &str) -> u64 {
        names.split_whitespace().map(|name| name.parse::<Square>().unwrap().bit()).sum()
    }

    #[test]
    fn a_move_costs_its_replies_its_penalties_and_the_edges_that_it_leaves_loose() {
        let (mover, empty) = (squares("a1 b1 c1 d1 a2 e4"), squares("h1 g2 d8"));
        let child = Board { own: !(mover | empty), other: mover };
        let cost = |replies, penalties| cost(child, "e4".parse().unwrap(), replies, penalties);
        // Of the 24 squares between the corners, c1 is anchored, and b1 and a2 on the way to it.
        let quiet = cost(0, [0; 4]);
        assert_eq!(quiet, 3 * 21);
        assert_eq!(cost(squares("g2"), [0; 4]) - quiet, 16);
        assert_eq!(cost(squares("h1"), [0; 4]) - quiet, 26, "a corner");
        assert_eq!(cost(squares("d8"), [0; 4]) - quiet, 23, "no empty square beside it");
        assert_eq!(cost(0, [mover, empty, mover, 0]) - quiet, 8);
    }
}
