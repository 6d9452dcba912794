//! The printed areas of the felt: grounds of their own colour, or with few colours, outlines.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::Block;

use super::layout::{Layout, Section};
use super::print::Print;
use crate::rules::craps::Point;
use crate::tui::canvas::{Canvas, beside, bottom, left, top};

const LOWER_HALF: char = '▄';

#[derive(Clone, Copy)]
enum Half {
    Upper,
    Lower,
}

/// Colours half of a row, and leaves the other half as it is.
fn paint_half(row: Rect, half: Half, color: Color, canvas: &mut Canvas<'_>) {
    for at in row.positions() {
        let Some(cell) = canvas.buffer.cell(at) else { continue };
        let lower = if cell.symbol().starts_with(LOWER_HALF) { cell.fg } else { cell.bg };
        let style = match half {
            Half::Upper => Style::new().bg(color).fg(lower),
            Half::Lower => Style::new().fg(color),
        };
        canvas.cell(at.x, at.y, LOWER_HALF, style);
    }
}

/// Colours an area, as far as the middle of the rows that it shares with its neighbours.
pub fn paint(inside: Rect, color: Color, canvas: &mut Canvas<'_>) {
    let with_edges = inside.outer(Margin::new(0, 1));
    canvas.fill(inside, Style::new().bg(color));
    paint_half(top(with_edges, 1), Half::Lower, color, canvas);
    paint_half(bottom(with_edges, 1), Half::Upper, color, canvas);
}

/// The table's padded edge, on all sides but the dealer's. Outlines leave no room for one.
pub fn draw_rim(table: Rect, color: Color, canvas: &mut Canvas<'_>) {
    if canvas.look.inks.areas.is_some() {
        paint_half(bottom(table, 1), Half::Lower, color, canvas);
        canvas.fill(left(table, 1), Style::new().bg(color));
        canvas.fill(beside(table, table.width.saturating_sub(1)), Style::new().bg(color));
    }
}

pub fn draw(layout: &Layout, point: Option<Point>, print: Print, canvas: &mut Canvas<'_>) {
    let inks = &canvas.look.inks;
    let outline = Block::bordered().border_style(print.quiet).merge_borders(MergeStrategy::Exact);
    for &(section, inside) in &layout.areas {
        let Some(grounds) = inks.areas else {
            canvas.widget(inside.outer(Margin::new(1, 1)), &outline);
            continue;
        };
        let ground = match section {
            Section::Number(number) if Some(number) == point => grounds.point,
            Section::Come => grounds.cloth,
            Section::DontPass => grounds.dont,
            Section::Pass => grounds.pass,
            _ => grounds.plain,
        };
        paint(inside, ground, canvas);
        if matches!(section, Section::Number(_) | Section::DontCome) {
            // These run up to the dealer's edge of the table.
            canvas.fill(top(inside.outer(Margin::new(0, 1)), 1), Style::new().bg(ground));
        }
    }
    for &(section, inside) in &layout.areas {
        let Section::Centre(heading) = section else { continue };
        let first_column = left(inside, inside.width.saturating_sub(1) / 2);
        let above = top(inside.outer(Margin::new(0, 1)), 1);
        if let Some(grounds) = inks.areas {
            canvas.fill_with(
                left(beside(inside, first_column.width), 1),
                '│',
                inks.faded_print.into(),
            );
            canvas.fill(above, Style::new().bg(grounds.dont));
        } else {
            canvas.widget(first_column.outer(Margin::new(1, 1)), &outline);
        }
        canvas.centered(above, &format!(" {heading} "), print.gold);
    }
    for number in &layout.numbers {
        canvas.fill_with(number.place_line, '┄', print.quiet);
    }
}
