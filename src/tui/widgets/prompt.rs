//! How a prompt is drawn.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::support::text;
use crate::tui::canvas::{Canvas, Cursor, top, width_of, wrapped};
use crate::tui::prompt::Prompt;

/// The rows that it would like. A label that leaves little room for the text goes above it.
pub fn height(prompt: &Prompt, columns: u16) -> u16 {
    const LEAST_ROOM: u16 = 14;
    let label = format!("{}:", prompt.label);
    if width_of(&label) + LEAST_ROOM <= columns {
        1
    } else {
        wrapped(&label, columns, 4).len() as u16 + 1
    }
}

/// Draws the label, and as much of the text around the cursor as fits.
pub fn draw(prompt: &Prompt, area: Rect, canvas: &mut Canvas<'_>) {
    let (mut label, look, mut row) = (format!("{}: ", prompt.label), canvas.look, area);
    let rows = height(prompt, area.width);
    if (2..=area.height).contains(&rows) {
        row =
            canvas.paragraph(top(area, rows), std::mem::take(&mut label).trim_end(), look.accent());
    }
    let (before, after) = prompt.around_cursor();
    let room = row.width.saturating_sub(width_of(&label) + 1);
    let ahead = fitting(after.graphemes(true), room / 3).concat();
    let mut behind = fitting(before.graphemes(true).rev(), room - width_of(&ahead));
    behind.reverse();
    let behind = behind.concat();
    let rest = fitting(after.graphemes(true), room + 1 - width_of(&behind)).concat();

    let x = row.x + width_of(&label) + width_of(&behind);
    canvas.cursor = Cursor::Typing(Position::new(x, row.y));
    let style = if prompt.is_offer() { look.text().underlined() } else { look.text() }.bold();
    let spans = [Span::styled(label, look.accent()), Span::styled(behind + &rest, style)];
    canvas.line(row, Line::from_iter(spans));
}

/// The screen's own prompt, if it has one open.
pub fn draw_own(row: Rect, canvas: &mut Canvas<'_>) {
    if let Some(prompt) = canvas.prompt {
        draw(prompt, row, canvas);
    }
}

/// The first graphemes that fit in so many columns, with a space for each control character.
fn fitting<'a>(graphemes: impl Iterator<Item = &'a str>, columns: u16) -> Vec<&'a str> {
    let mut used = 0;
    graphemes
        .take(columns.into())
        .map(|grapheme| if grapheme.contains(text::is_control) { " " } else { grapheme })
        .take_while(|grapheme| {
            used += width_of(grapheme);
            used <= columns
        })
        .collect()
}
