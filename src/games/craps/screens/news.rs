//! News in the few rows below the table, where a sentence is shown whole or not at all.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::games::craps::actions;
use crate::tui::canvas::{Canvas, width_of, wrapped};

pub fn rows_for(text: &str, columns: u16) -> u16 {
    wrapped(text, columns, u16::MAX).len() as u16
}

/// A line of several styles, broken at its spaces into rows.
pub fn folded(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    let mut words = Vec::new();
    let mut word = Line::default();
    for span in &line.spans {
        for piece in span.content.split_inclusive(' ') {
            word.push_span(Span::styled(piece.to_owned(), span.style));
            if piece.ends_with(' ') {
                words.push(std::mem::take(&mut word));
            }
        }
    }
    let mut rows: Vec<Line<'_>> = Vec::new();
    for word in words.into_iter().chain([word]) {
        let width = usize::from(width_of(word.to_string().trim_end()));
        match rows.last_mut() {
            Some(row) if width == 0 || row.width() + width <= columns.into() => row.extend(word),
            None if width == 0 => {}
            _ => rows.push(word),
        }
    }
    rows
}

/// Draws the sentences that fit, and names the key that lists any others. Returns the rows that are
/// left below.
pub fn draw(text: &str, area: Rect, style: Style, canvas: &mut Canvas<'_>) -> Rect {
    let more = format!("Press {} for the rest.", canvas.key(actions::BETS));
    let spaces = text.rmatch_indices(' ').map(|(at, _)| at);
    let ends = spaces.filter(|&at| text[..at].ends_with(['.', '?'])).map(|at| at + 1).chain([0]);
    let shortened = ends.map(|end| format!("{}{more}", &text[..end]));
    let mut forms = std::iter::once(text.to_owned()).chain(shortened);
    match forms.find(|form| rows_for(form, area.width) <= area.height) {
        Some(form) => canvas.paragraph(area, &form, style),
        None => area,
    }
}
