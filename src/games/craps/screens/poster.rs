//! The picture of Craps beside the menu, its options and its rules.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top};
use crate::tui::widgets::poster::draw_table;
use crate::tui::widgets::{chips, dice};

pub fn draw_poster(area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let felt = draw_table(area, canvas).inner(Margin::new(1, 1));
    let unit = (felt.height / 14).clamp(1, 3);
    let tray = top(felt, felt.height / 2);
    dice::draw_pair(Roll::new(5, 2), None, tray.as_position(), tray, canvas);

    let line = bottom(felt, 2 * unit + 1);
    let print = Block::bordered().border_type(BorderType::Rounded).border_style(look.inks.print);
    canvas.widget(line, print);
    canvas.centered(middle(line, line.width, 1), "P A S S   L I N E", Style::new().bold());

    let rack = middle(
        below(top(felt, felt.height - line.height), tray.height),
        30 * unit.min(2),
        2 * unit - 1,
    );
    for (index, dollars) in (0..).zip([1, 5, 25, 100, 500]) {
        let place = left(beside(rack, index * rack.width / 5), rack.width / 5);
        chips::draw_stack(Money::from_dollars(dollars), false, place, canvas);
    }
}
