//! Whether a terminal gets pictures, and in which protocol.

use ratatui::layout::Size;

use crate::store::settings::GraphicsChoice;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm2,
    Sixel,
}

/// What a terminal has said of itself. Until it answers, that is nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Support {
    /// The best that it speaks.
    pub protocol: Option<Protocol>,
    /// A cell's size in pixels.
    pub cell: Option<Size>,
    /// How many colours a sixel picture can have.
    pub sixel_colors: Option<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Everything,
    CellSize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Graphics {
    pub protocol: Protocol,
    /// The pixels that are drawn for each cell.
    pub cell: Size,
    pub sixel_colors: u16,
}

/// The VT340's, which Windows Terminal keeps whatever its font.
const USUAL_CELL: Size = Size::new(10, 20);
/// Beyond this, a picture is drawn smaller for the terminal to enlarge. Sixel cannot do that.
const LARGEST_CELL: Size = Size::new(32, 64);
/// More would make a disc no rounder, and only slower to send.
const MOST_SIXEL_COLORS: u16 = 48;

impl Question {
    /// A multiplexer answers for itself and not for the terminal outside it, and may take kitty's
    /// question for a new title.
    pub(super) const fn of(choice: GraphicsChoice, is_multiplexed: bool) -> Option<Self> {
        match (choice, is_multiplexed) {
            (GraphicsChoice::Off, _) | (GraphicsChoice::Auto, true) => None,
            (_, true) => Some(Self::CellSize),
            (_, false) => Some(Self::Everything),
        }
    }
}

impl Graphics {
    pub(super) fn of(choice: GraphicsChoice, support: Support) -> Option<Self> {
        let protocol = match choice {
            GraphicsChoice::Off => return None,
            // Sixel has no way to fit a picture to its cells.
            GraphicsChoice::Auto => support
                .protocol
                .filter(|&each| each != Protocol::Sixel || support.cell.is_some())?,
            GraphicsChoice::Kitty => Protocol::Kitty,
            GraphicsChoice::Iterm2 => Protocol::Iterm2,
            GraphicsChoice::Sixel => Protocol::Sixel,
        };
        let Size { width, height } = support.cell.unwrap_or(USUAL_CELL);
        let excess = width.div_ceil(LARGEST_CELL.width).max(height.div_ceil(LARGEST_CELL.height));
        if protocol == Protocol::Sixel && excess > 1 {
            return None;
        }
        Some(Self {
            protocol,
            cell: Size::new((width / excess).max(1), (height / excess).max(1)),
            sixel_colors: support
                .sixel_colors
                .map_or(MOST_SIXEL_COLORS, |colors| colors.min(MOST_SIXEL_COLORS)),
        })
    }

    pub const fn pixels(self, cells: Size) -> Size {
        Size::new(cells.width * self.cell.width, cells.height * self.cell.height)
    }
}
