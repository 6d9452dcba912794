//! The groups of squares whose configurations are the evaluation's features, as in Buro's pattern
//! evaluation (1997).

use crate::rules::othello::Square;
use crate::rules::othello::bitboard::{Bits, Board};

/// A group of squares, and the corners whose accumulators it feeds, as octal row and column digits.
/// Its images under symmetry share its embeddings.
#[derive(Clone, Copy)]
struct Shape {
    cells: &'static [u8],
    corners: &'static [u8],
}

impl Shape {
    /// Rounded up, so that the next shape's configurations do not straddle lines of the cache.
    const fn features(self) -> usize {
        (self.corners.len() * 3usize.pow(self.cells.len() as u32)).next_multiple_of(4)
    }
}

const ALL: &[u8] = &[0o00, 0o07, 0o70, 0o77];
const TOP: &[u8] = &[0o00, 0o07];
const OPPOSITE: &[u8] = &[0o00, 0o77];

/// The large shapes come last, so that little padding keeps any 16-bit index in bounds.
#[rustfmt::skip]
const SHAPES: [Shape; 11] = [
    // The diagonals, and the inner rows.
    Shape { corners: OPPOSITE, cells: &[0o03, 0o14, 0o25, 0o36, 0o47] },
    Shape { corners: OPPOSITE, cells: &[0o02, 0o13, 0o24, 0o35, 0o46, 0o57] },
    Shape { corners: OPPOSITE, cells: &[0o01, 0o12, 0o23, 0o34, 0o45, 0o56, 0o67] },
    Shape { corners: ALL,      cells: &[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77] },
    Shape { corners: TOP,      cells: &[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17] },
    Shape { corners: TOP,      cells: &[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27] },
    Shape { corners: TOP,      cells: &[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37] },
    // A corner, 3 by 3 and 2 by 5.
    Shape { corners: ALL,      cells: &[0o00, 0o01, 0o10, 0o11, 0o02, 0o20, 0o12, 0o21, 0o22] },
    Shape { corners: &[0o00],  cells: &[0o00, 0o01, 0o02, 0o03, 0o04, 0o10, 0o11, 0o12, 0o13, 0o14] },
    // An edge with both X-squares, and with the block behind it.
    Shape { corners: TOP,      cells: &[0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o11, 0o16] },
    Shape { corners: TOP,      cells: &[0o00, 0o02, 0o03, 0o04, 0o05, 0o07, 0o12, 0o13, 0o14, 0o15] },
];

/// How many placed shapes cover the board.
const PATTERNS: usize = 46;
/// `PATTERNS`, rounded up to whole vector registers.
const LANES: usize = 48;
/// How many patterns feed each corner.
pub const VIEWS_OF_A_CORNER: usize = 24;
/// The patterns that feed each of `a1`, `h1`, `a8` and `h8`.
pub const VIEWS: [[View; VIEWS_OF_A_CORNER]; 4] = LAYOUT.views;
/// How many features all the shapes have together: one for each configuration and corner.
pub const FEATURES: usize = LAYOUT.features;

/// A pattern as one corner sees it. The features of one configuration lie side by side, so that all
/// its corners read the same line or two of the cache.
#[derive(Debug, Clone, Copy)]
pub struct View {
    pattern: usize,
    /// That of its shape.
    pub first_feature: usize,
    slot: usize,
    stride: usize,
}

impl View {
    #[cfg_attr(optimised, inline(always))]
    pub const fn feature(self, indices: &Indices) -> usize {
        self.first_feature + self.slot + self.stride * indices.0[self.pattern] as usize
    }
}

/// Each pattern's configuration as a base-3 number: 0 for empty, 1 for own, 2 for opposing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub struct Indices([u16; LANES]);

struct Layout {
    views: [[View; VIEWS_OF_A_CORNER]; 4],
    features: usize,
    place_values: [Indices; 64],
}

const fn image(cell: u8, symmetry: u8) -> Square {
    Square::from_index(cell as u32).transformed(symmetry)
}

const fn mask(cells: &[u8], symmetry: u8) -> u64 {
    let mut squares = 0;
    let mut cell = 0;
    while cell < cells.len() {
        squares |= image(cells[cell], symmetry).bit();
        cell += 1;
    }
    squares
}

/// Whether no earlier symmetry puts the cells on the same squares.
const fn is_new_image(cells: &[u8], symmetry: u8) -> bool {
    let mut first_alike = 0;
    while mask(cells, first_alike) != mask(cells, symmetry) {
        first_alike += 1;
    }
    first_alike == symmetry
}

const LAYOUT: Layout = {
    let mut layout = Layout {
        views: [[View { pattern: 0, first_feature: 0, slot: 0, stride: 0 }; VIEWS_OF_A_CORNER]; 4],
        features: 0,
        place_values: [Indices([0; LANES]); 64],
    };
    let mut views = [0; 4];
    let mut pattern = 0;
    let mut index = 0;
    while index < SHAPES.len() {
        let Shape { cells, corners } = SHAPES[index];
        let mut symmetry = 0;
        while symmetry < 8 {
            if is_new_image(cells, symmetry) {
                let mut cell = 0;
                while cell < cells.len() {
                    let square = image(cells[cell], symmetry).index();
                    layout.place_values[square].0[pattern] = 3u16.pow(cell as u32);
                    cell += 1;
                }
                let mut slot = 0;
                while slot < corners.len() {
                    let square = image(corners[slot], symmetry).index();
                    let corner = square % 8 / 7 + 2 * (square / 56);
                    let first_feature = layout.features;
                    layout.views[corner][views[corner]] =
                        View { pattern, first_feature, slot, stride: corners.len() };
                    views[corner] += 1;
                    slot += 1;
                }
                pattern += 1;
            }
            symmetry += 1;
        }
        layout.features += SHAPES[index].features();
        index += 1;
    }
    assert!(pattern == PATTERNS && views[0] == VIEWS_OF_A_CORNER);
    layout
};

static PLACE_VALUES: [Indices; 64] = LAYOUT.place_values;

impl Indices {
    #[cfg_attr(optimised, inline(always))]
    pub fn of(board: Board) -> Self {
        Self([0; LANES]).plus(board.own, 1).plus(board.other, 2)
    }

    /// The indices with `change` added to the digit of each square.
    #[cfg_attr(optimised, inline(always))]
    pub fn plus(mut self, squares: u64, change: i16) -> Self {
        for square in Bits(squares) {
            self = self.plus_one(square, change);
        }
        self
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn plus_one(mut self, square: Square, change: i16) -> Self {
        let place_values = &PLACE_VALUES[square.index()].0;
        for (index, place_value) in self.0.iter_mut().zip(place_values) {
            *index = index.wrapping_add(place_value.wrapping_mul(change as u16));
        }
        self
    }
}

/// For each feature, the first one that is its mirror image, which may be itself.
pub fn first_twins() -> Vec<usize> {
    let mut twins: Vec<usize> = (0..FEATURES).collect();
    let mut offset = 0;
    for shape @ Shape { cells, corners } in SHAPES {
        let place_of_image = |among: &[u8], cell: u8, symmetry: u8| {
            among.iter().take_while(|&&other| image(other, 0) != image(cell, symmetry)).count()
        };
        for mirror in (1..8).filter(|&symmetry| mask(cells, symmetry) == mask(cells, 0)) {
            let mut mirrored = vec![0];
            for &cell in cells {
                let place_value = 3usize.pow(place_of_image(cells, cell, mirror) as u32);
                mirrored = (0..3)
                    .flat_map(|digit| mirrored.iter().map(move |index| index + digit * place_value))
                    .collect();
            }
            for (slot, &corner) in corners.iter().enumerate() {
                let mirrored_slot = place_of_image(corners, corner, mirror);
                for (index, mirrored_index) in mirrored.iter().enumerate() {
                    let twin = &mut twins[offset + corners.len() * index + slot];
                    *twin = (*twin).min(offset + corners.len() * mirrored_index + mirrored_slot);
                }
            }
        }
        offset += shape.features();
    }
    twins
}
