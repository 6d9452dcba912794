use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::ui::canvas::Canvas;

/// Values over time, as columns that rise or hang from a baseline.
pub struct Graph<'a> {
    /// `None` is a value that is not known yet.
    pub values: &'a [Option<f64>],
    pub baseline: f64,
    pub low: f64,
    pub high: f64,
    pub above: Color,
    pub under: Color,
}

impl Graph<'_> {
    /// The value that a column of the area shows.
    pub fn index_at(&self, column: u16, area: Rect) -> usize {
        let last = self.values.len().saturating_sub(1);
        (f64::from(column) / f64::from(area.width.max(2) - 1) * last as f64).round() as usize
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        if area.height < 2 || self.values.is_empty() {
            return;
        }
        // The baseline lies between two rows, with at least one row on each side.
        let span = (self.high - self.low).max(f64::EPSILON);
        let rows_above = (((self.high - self.baseline) / span * f64::from(area.height)).round()
            as u16)
            .clamp(1, area.height - 1);
        let per_row = ((self.high - self.baseline) / f64::from(rows_above))
            .max((self.baseline - self.low) / f64::from(area.height - rows_above));
        for column in 0..area.width {
            let Some(value) = self.values[self.index_at(column, area)] else { continue };
            let halves = ((value - self.baseline) / per_row.max(f64::EPSILON) * 2.0).round() as i32;
            let x = area.x + column;
            if halves == 0 {
                canvas.put(x, area.y + rows_above - 1, "_", canvas.look.dim());
            }
            for step in 0..halves.unsigned_abs().div_ceil(2) as u16 {
                let is_half = 2 * i32::from(step) + 1 == halves.abs();
                let (y, half, plain, color) = if halves > 0 {
                    (rows_above.checked_sub(step + 1), "▄", ".", self.above)
                } else {
                    (Some(rows_above + step), "▀", "'", self.under)
                };
                let symbol = match (is_half, canvas.look.is_ascii) {
                    (false, _) => "█",
                    (true, false) => half,
                    (true, true) => plain,
                };
                if let Some(y) = y.filter(|&y| y < area.height) {
                    canvas.put(x, area.y + y, symbol, Style::new().fg(color));
                }
            }
        }
    }
}

/// A horizontal bar of `share` of a width, in whole columns.
pub fn columns(share: f64, width: u16) -> usize {
    (share.clamp(0.0, 1.0) * f64::from(width)).round() as usize
}
