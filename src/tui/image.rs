//! Drawings that take the place of some cells, in a terminal that can show them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::drawing::Drawing;

/// What a cell holds while an image lies over it. No text has it, since it is no character.
pub const UNDER_AN_IMAGE: &str = "\u{fdd0}";

#[derive(Debug, Clone)]
pub struct Image {
    pub area: Rect,
    /// It is sent in tiles of so many cells, and a tile is sent again only if it changes.
    pub tile: Size,
    /// Of the area's size, at the terminal's own resolution.
    pub drawing: Drawing,
}

impl Image {
    /// Gives up its rows from the first that something has been drawn over. Questions, prompts and
    /// notices all rise from below.
    pub fn give_way(&mut self, buffer: &mut Buffer) {
        let area = self.area.intersection(buffer.area);
        let is_whole = |row: &Rect| row.positions().all(|at| buffer[at].symbol() == UNDER_AN_IMAGE);
        let rows = if area == self.area { area.rows().take_while(is_whole).count() } else { 0 };
        self.area = Rect { height: rows as u16, ..area };
        for at in area.positions().filter(|&at| !self.area.contains(at)) {
            if buffer[at].symbol() == UNDER_AN_IMAGE {
                buffer[at].set_char(' ');
            }
        }
    }
}
