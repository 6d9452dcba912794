//! Numbers in large figures. A font is text art: a line of its characters, each over its picture.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, middle};

pub const HEIGHT: u16 = 3;
/// The columns from one picture to the next in a font.
const PITCH: usize = 4;
const BLOCKS: &str = include_str!("../../../assets/figures.txt");

/// The rows of a number in a font, with a column between its figures.
fn rows_in(font: &str, number: &str) -> Vec<String> {
    let mut lines = font.lines();
    let names = lines.next().unwrap_or_default();
    let row = |line: &str| {
        let figure = |name: char| {
            let width = if matches!(name, '.' | ',' | '$') { 1 } else { PITCH - 1 };
            let start = names.find(name).unwrap_or(names.len());
            let cells = line.chars().chain(std::iter::repeat(' ')).skip(start).take(width);
            cells.collect::<String>()
        };
        number.chars().map(figure).collect::<Vec<_>>().join(" ")
    };
    lines.map(row).collect()
}

/// Rows of half blocks at twice their size, in whole blocks.
fn doubled(rows: &[String]) -> Vec<String> {
    let half = |row: &str, lit: char| -> String {
        let pair = |cell: char| match cell {
            _ if cell == lit || cell == '█' => ['█'; 2],
            '$' if lit == '▀' => ['$', ' '],
            _ => [' '; 2],
        };
        row.chars().flat_map(pair).collect()
    };
    rows.iter().flat_map(|row| [half(row, '▀'), half(row, '▄')]).collect()
}

/// Draws a number in the middle of an area, as large as fits, and at worst as plain text.
pub fn draw(number: &str, area: Rect, style: Style, canvas: &mut Canvas<'_>) {
    let sizes = [doubled(&rows_in(BLOCKS, number)), rows_in(canvas.look.glyphs.figures, number)];
    let width = |rows: &[String]| rows.first().map_or(0, |row| row.chars().count() as u16);
    let fits = |rows: &Vec<String>| width(rows) <= area.width && rows.len() as u16 <= area.height;
    let Some(rows) = sizes.into_iter().find(fits) else {
        return canvas.centered(middle(area, area.width, 1), number, style.bold());
    };
    let place = middle(area, width(&rows), rows.len() as u16);
    for (y, row) in (place.y..).zip(&rows) {
        canvas.put(place.x, y, row, style.bold());
    }
}
