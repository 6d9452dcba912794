//! News in the few rows below the table, where a sentence is shown whole or not at all.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::games::craps::actions;
use crate::tui::canvas::{Canvas, wrapped};

pub fn rows_for(text: &str, columns: u16) -> u16 {
    wrapped(text, columns, u16::MAX).len() as u16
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
