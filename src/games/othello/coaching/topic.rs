//! The ideas of the game, which tie a reason to its lesson and its puzzles.

use crate::support::toml_text::named_choices;

named_choices! {
    /// In the order of the course.
    pub enum Topic {
        Flipping = "flipping",
        Corners = "corners",
        DangerSquares = "x-and-c-squares",
        FewerDiscs = "fewer-discs",
        Mobility = "mobility",
        Frontier = "frontier",
        Edges = "edges",
        StableDiscs = "stable-discs",
        Parity = "parity",
        Counting = "counting",
        Openings = "openings",
        EdgeShapes = "edge-shapes",
        Diagonals = "diagonals",
        Sacrifices = "sacrifices",
        Traps = "traps",
        LongCounts = "long-counts",
    }
}

impl Topic {
    /// Its lesson's place in the course, from 1.
    pub const fn number(self) -> usize {
        self as usize + 1
    }
}
