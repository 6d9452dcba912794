//! Pig's picture, for the menu and the pages that lead to the game.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use crate::rules::dice::Die;
use crate::rules::pig::Variant;
use crate::tui::canvas::{Canvas, below, bottom, middle, top};
use crate::tui::widgets::dice::{self, Placed};
use crate::tui::widgets::poster::Picture;
use crate::tui::widgets::{figures, poster};

pub fn of(variant: Variant) -> Picture {
    match variant {
        Variant::Classic => {
            |area, canvas| draw(&[3, 6, 5], "Roll again, or bank it?", area, canvas)
        }
        Variant::TwoDice | Variant::BigPig => {
            |area, canvas| draw(&[6, 5], "Roll again, or bank it?", area, canvas)
        }
        Variant::Hog => |area, canvas| draw(&[3, 6, 5], "How many dice do you dare?", area, canvas),
    }
}

fn draw(pips: &[u8], question: &str, area: Rect, canvas: &mut Canvas<'_>) {
    let accent = Style::new().fg(canvas.look.inks.theme.accent);
    let felt = poster::draw_table(area, canvas).inner(Margin::new(0, 1));
    draw_dice(pips, top(felt, felt.height / 2), canvas);
    let rest = below(felt, felt.height / 2);
    figures::draw(
        &format!("+{}", pips.iter().sum::<u8>()),
        top(rest, rest.height - 2),
        accent,
        canvas,
    );
    canvas.centered(bottom(rest, 2), question, Style::new().bold());
}

/// White dice in the middle of an area, as large as fit.
fn draw_dice(pips: &[u8], area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let count = pips.len() as u16;
    let Some(faces) = look.dice(((area.width + 1) / count).saturating_sub(1), area.height) else {
        return;
    };
    let row = middle(area, count * dice::pitch(faces) - 1, faces.height);
    for (index, &pips) in (0..).zip(pips) {
        let at = Position::new(row.x + index * dice::pitch(faces), row.y);
        Placed { faces, die: Die::new(pips), at, ink: dice::white(look) }.draw(canvas);
    }
}
