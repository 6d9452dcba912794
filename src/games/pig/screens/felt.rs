//! Pig's table: who has the die, this turn's dice, and the points at risk.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::tray::Tray;
use super::turn::{Fate, Turn};
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top, width_of};
use crate::tui::look::Ink;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::figures;

/// The table's top edge, in the colour of the seat that has the die.
pub struct Banner {
    pub seat: usize,
    pub text: String,
}

/// Draws the table, and returns the row for its buttons.
pub fn draw(
    turn: &Turn,
    banner: &Banner,
    throw: Option<Throw>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let look = canvas.look;
    let theme = &look.inks.theme;
    // A 1 lands with a jolt: the felt flashes red and the dice shake.
    let jolt = match throw.map(|throw| throw.rest.progress(canvas.now)) {
        Some(way) if turn.fate == Fate::Lost && way < 1.0 => Some(way),
        _ => None,
    };
    let ground =
        if jolt.is_some_and(|way| way < 0.4) { look.inks.hurt_felt } else { theme.felt_alt };
    canvas.surface(area, Ink { text: theme.on_felt, ground });
    canvas.fill(top(area, 1), look.person_banner(banner.seat));
    canvas.centered(area, &banner.text, look.person_banner(banner.seat));

    let inside = area.inner(Margin::new(2, 1));
    let above = top(inside, inside.height.saturating_sub(1));
    let tray = left(above, above.width.saturating_sub((above.width / 4).max(18)));
    let shake = jolt.map_or(0, |way| (way * 9.0) as u16 % 2);
    Tray { turn, throw, area: Rect { x: tray.x + shake, ..tray } }.draw(canvas);
    draw_stake(turn, beside(above, tray.width + 1), canvas);
    bottom(inside, 1)
}

fn draw_stake(turn: &Turn, area: Rect, canvas: &mut Canvas<'_>) {
    /// The columns of a sign and two figures at twice their size.
    const DOUBLED: u16 = 22;
    let theme = &canvas.look.inks.theme;
    let is_roomy = area.width >= DOUBLED && area.height >= 9;
    let rows = if is_roomy { 2 * figures::HEIGHT } else { figures::HEIGHT };
    let panel = middle(below(area, 1), area.width, rows + 2);
    let color = if turn.fate == Fate::Lost { theme.bad } else { theme.accent };
    figures::draw(&turn.figure, top(panel, rows), Style::new().fg(color), canvas);
    let caption = match &turn.player {
        Some(name) if width_of(name) + 1 + width_of(turn.caption) > area.width => {
            format!("{name}\n{}", turn.caption)
        }
        Some(name) => format!("{name} {}", turn.caption),
        None => turn.caption.to_owned(),
    };
    canvas.centered_paragraph(below(panel, rows), &caption, Style::new().fg(theme.on_felt));
}
