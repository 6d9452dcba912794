//! The signs that people draw a board with.

use crate::records::othello::board_text::Cell;
use crate::rules::othello::Color;

pub(super) fn cell_of(letter: char) -> Option<Cell> {
    Cell::of(match letter {
        '●' | '⚫' | '#' | '@' | '黒' | '黑' => 'X',
        '0' | '○' | '◯' | '〇' | '⚪' | '白' => 'O',
        ' ' | '+' | '·' | '・' | '□' | '🟩' => '-',
        _ => letter,
    })
}

pub(super) fn disc_at(letter: char) -> Option<Color> {
    cell_of(letter)?.disc()
}
