//! Values over time, as columns that rise or hang from an axis with round ticks.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::tui::canvas::{Canvas, beside, top, width_of};
use crate::tui::look::Glyphs;

/// What lies on one side of the axis.
pub struct Side<'a> {
    pub color: Color,
    /// Says what this side means, so that the title need not.
    pub name: &'a str,
}

pub struct Graph<'a> {
    /// Distances from the axis. `None` is a value that is not known yet.
    pub values: &'a [Option<f64>],
    /// The number of the first value, and how many steps the width stands for.
    pub first: usize,
    pub span: usize,
    /// The least that each side reaches.
    pub reach: f64,
    pub above: Side<'a>,
    /// None for values that are never negative.
    pub under: Option<Side<'a>>,
    pub ground: Color,
    /// The text of the tick at a distance from the axis.
    pub tick: fn(f64) -> String,
}

/// Where the values were drawn.
pub struct Plot {
    pub area: Rect,
    span: usize,
}

impl Plot {
    /// The value that a column shows.
    pub fn index_at(&self, column: u16) -> usize {
        usize::from(column) * (self.span + 1) / usize::from(self.area.width.max(1))
    }

    /// Points at a value from below, in place of any tick that it would touch.
    pub fn mark(&self, index: usize, canvas: &mut Canvas<'_>) -> Rect {
        let (x, y) = (self.area.x + self.column_of(index), self.area.bottom());
        let is_figure =
            |&x: &u16| canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() != " ");
        let first = (self.area.x..x).rev().take_while(is_figure).last().unwrap_or(x);
        let last = (x + 1..self.area.right()).take_while(is_figure).last().unwrap_or(x);
        canvas.fill(Rect::new(first, y, last - first + 1, 1), Style::new());
        canvas.put(x, y, "▴", canvas.look.accent());
        Rect::new(x, y, 1, 1)
    }

    pub fn column_of(&self, index: usize) -> u16 {
        let column = (2 * index + 1) * usize::from(self.area.width) / (2 * self.span + 2);
        (column as u16).min(self.area.width.saturating_sub(1))
    }
}

/// 1, 2, 5, 10, 20, 25, 50 and so on.
fn round_numbers() -> impl Iterator<Item = f64> {
    let from_ten =
        (0..15).flat_map(|power| [10.0, 20.0, 25.0, 50.0].map(|step| step * 10f64.powi(power)));
    [1.0, 2.0, 5.0].into_iter().chain(from_ten)
}

/// The smallest round step that divides a length into at most so many parts.
pub fn round_step(length: usize, most_parts: usize) -> usize {
    let mut steps = round_numbers().map(|step| step as usize);
    steps.find(|&step| length.div_ceil(step) <= most_parts.max(1)).unwrap_or(usize::MAX)
}

/// A vertical scale whose ticks are round numbers and fall on whole rows.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Scale {
    step: f64,
    rows_a_step: u16,
    steps_up: u16,
    steps_down: u16,
}

impl Scale {
    /// The finest scale that shows both reaches in so many rows.
    fn fitting(up: f64, down: f64, rows: u16) -> Option<Self> {
        const MOST_STEPS: u16 = 8;
        let scale = |step: f64| {
            let steps_up = (up / step).ceil().clamp(1.0, 99.0) as u16;
            let steps_down = (down / step).ceil().min(99.0) as u16;
            let steps = steps_up + steps_down;
            (steps <= rows.min(MOST_STEPS)).then(|| Self {
                step,
                rows_a_step: rows / steps,
                steps_up,
                steps_down,
            })
        };
        let fineness = |scale: &Self| f64::from(scale.rows_a_step) / scale.step;
        round_numbers().filter_map(scale).max_by(|a, b| fineness(a).total_cmp(&fineness(b)))
    }
}

impl Graph<'_> {
    /// Draws the graph with its ticks at the left and below; nothing in fewer than four rows.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) -> Option<Plot> {
        self.draw_with(&[], area, canvas)
    }

    /// The same with a second series, for the other side of the axis.
    pub fn draw_with(
        &self,
        second: &[Option<f64>],
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Option<Plot> {
        let look = canvas.look;
        let known = || self.values.iter().chain(second).flatten().copied();
        let up = known().fold(self.reach, f64::max);
        let down = self.under.as_ref().map_or(0.0, |_| -known().fold(-self.reach, f64::min));
        let scale = Scale::fitting(up, down, area.height.checked_sub(2)?)?;
        let steps = -i32::from(scale.steps_down)..=i32::from(scale.steps_up);
        let ticks: Vec<_> =
            steps.map(|step| (step, (self.tick)(f64::from(step) * scale.step))).collect();
        let gutter = ticks.iter().map(|(_, text)| width_of(text) + 1).max().unwrap_or(0);

        let rows = (scale.steps_up + scale.steps_down) * scale.rows_a_step + 1;
        let plot = Plot { area: top(beside(area, gutter), rows), span: self.span };
        let axis = area.y + scale.steps_up * scale.rows_a_step;
        canvas.fill(plot.area, Style::new().bg(self.ground));
        for (step, text) in ticks {
            let y = axis.saturating_add_signed(-step as i16 * scale.rows_a_step as i16);
            canvas.right(Rect::new(area.x, y, gutter - 1, 1), &text, look.dim());
        }
        let quiet = Style::new().fg(self.quiet(canvas));
        canvas.fill_with(Rect { y: axis, height: 1, ..plot.area }, '─', quiet);
        for column in 0..plot.area.width {
            let values = [self.values, second].map(|series| *series.get(plot.index_at(column))?);
            for value in values.into_iter().flatten() {
                let rows = value / scale.step * f64::from(scale.rows_a_step);
                self.draw_column(rows, plot.area.x + column, axis, canvas);
            }
            if let ([Some(up), Some(down)], Some(under)) = (values, &self.under)
                && up > 0.0
                && down < 0.0
            {
                let (glyph, style) = look.halves(('▒', under.color), ('▒', self.above.color));
                canvas.cell(plot.area.x + column, axis, glyph, style);
            }
        }
        let under = self.under.as_ref().map(|under| (under, plot.area.bottom() - 1));
        for (side, y) in under.into_iter().chain([(&self.above, plot.area.y)]) {
            canvas.put(plot.area.x + 1, y, side.name, quiet.bg(self.ground));
        }
        self.draw_time_ticks(&plot, canvas);
        Some(plot)
    }

    fn quiet(&self, canvas: &Canvas<'_>) -> Color {
        let inks = &canvas.look.inks;
        if self.ground == inks.theme.felt { inks.print } else { inks.theme.dim }
    }

    fn draw_column(&self, rows: f64, x: u16, axis: u16, canvas: &mut Canvas<'_>) {
        let is_hanging = rows < 0.0;
        let color = match &self.under {
            Some(under) if is_hanging => under.color,
            _ => self.above.color,
        };
        let mut eighths = (rows.abs() * 8.0).round() as u16;
        if let Some((glyph, style)) = canvas.look.column_foot(is_hanging, color) {
            if eighths > 0 {
                canvas.cell(x, axis, glyph, style);
            }
            eighths = eighths.saturating_sub(4);
        }
        for row in 0..eighths.div_ceil(8) {
            let filled = (eighths - 8 * row).min(8) as u8;
            let (glyph, style) = canvas.look.column(filled, is_hanging, color, self.ground);
            canvas.cell(x, if is_hanging { axis + 1 + row } else { axis - 1 - row }, glyph, style);
        }
    }

    fn draw_time_ticks(&self, plot: &Plot, canvas: &mut Canvas<'_>) {
        let step = round_step(self.span, (plot.area.width / 6).into());
        for number in (self.first.next_multiple_of(step)..=self.first + self.span).step_by(step) {
            let text = number.to_string();
            let centred = plot.column_of(number - self.first).saturating_sub(width_of(&text) / 2);
            let column = centred.min(plot.area.width.saturating_sub(width_of(&text)));
            canvas.put(plot.area.x + column, plot.area.bottom(), &text, canvas.look.dim());
        }
    }
}

/// The columns of a horizontal bar that fills a share of a width.
pub fn columns(share: f64, width: u16) -> u16 {
    (share.clamp(0.0, 1.0) * f64::from(width)).round() as u16
}

/// A bar that fills a share of its track.
pub fn draw_bar(share: f64, color: Color, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    canvas.fill_with(area, Glyphs::thinned(look.glyphs.track), Style::new().fg(look.inks.track));
    let filled = Rect { width: columns(share, area.width), ..area };
    canvas.fill_with(filled, Glyphs::thinned(look.glyphs.bar), Style::new().fg(color));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_has_round_ticks_and_holds_both_reaches() {
        let sixty_three = Scale { step: 10.0, rows_a_step: 1, steps_up: 7, steps_down: 1 };
        assert_eq!(Scale::fitting(63.0, 8.0, 8), Some(sixty_three));
        for rows in 2..40 {
            for (up, down) in [(50.0, 50.0), (0.3, 0.0), (7.0, 1234.5), (1e7, 3.0)] {
                let scale = Scale::fitting(up, down, rows).unwrap();
                assert!((scale.steps_up + scale.steps_down) * scale.rows_a_step <= rows);
                assert!(f64::from(scale.steps_up) * scale.step >= up);
                assert!(f64::from(scale.steps_down) * scale.step >= down);
            }
        }
    }
}
