use ratatui::layout::Rect;

use crate::store::keys::Action;
use crate::ui::canvas::{Canvas, Target, middle, width_of};

/// A centred row of buttons. Their items are numbered from `first_item`.
pub fn draw(labels: &[&str], chosen: usize, first_item: usize, row: Rect, canvas: &mut Canvas<'_>) {
    let natural: u16 = labels.iter().map(|label| width_of(label) + 2).sum();
    let padding = u16::from(natural + 4 * labels.len() as u16 <= row.width);
    let total = natural + (1 + 3 * padding) * labels.len() as u16 - 1 - padding;
    let mut x = middle(row, total, 1).x;
    for (index, label) in labels.iter().enumerate() {
        let pad = " ".repeat(padding.into());
        let (text, style) = if index == chosen {
            (format!("▸{pad}{label}{pad}◂"), canvas.look.focus())
        } else {
            (format!("[{pad}{label}{pad}]"), canvas.look.text())
        };
        canvas.put(x, row.y, &text, style);
        canvas.target(Rect::new(x, row.y, width_of(&text), 1), Target::item(first_item + index));
        x += width_of(&text) + 1 + padding;
    }
}

/// The button after a left or right key, which stop at the ends.
pub fn moved(chosen: usize, count: usize, action: Action) -> usize {
    if action == Action::Left { chosen.saturating_sub(1) } else { (chosen + 1).min(count - 1) }
}
