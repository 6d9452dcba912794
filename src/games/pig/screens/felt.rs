//! Pig's table: who has the die, this turn's dice, and the points at risk.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::tray::Tray;
use super::turn::{Fate, Turn};
use crate::tui::canvas::{
    Canvas, below, beside, bottom, has_room_for, left, middle, top, width_of,
};
use crate::tui::look::Ink;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::figures;

/// In a narrow window: two edges, the dice with their totals, the points at risk, and the buttons.
pub const LEAST_NARROW_HEIGHT: u16 = 10;
/// Inside the table's edges.
const MARGIN: Margin = Margin::new(2, 1);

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
    let inside = area.inner(MARGIN);
    let above = top(inside, inside.height.saturating_sub(1));
    let tray = left(above, above.width.saturating_sub((above.width / 4).max(18)));
    draw_felt(Tray { turn, throw, area: tray }, banner, area, canvas);
    draw_stake(turn, beside(above, tray.width + 1), canvas);
    bottom(inside, 1)
}

/// Draws a table whose dice have its whole width. Returns the rows for the stake and the buttons.
pub fn draw_narrow(
    turn: &Turn,
    banner: &Banner,
    throw: Option<Throw>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let inside = area.inner(MARGIN);
    let stake = (1 + area.height.saturating_sub(LEAST_NARROW_HEIGHT)).min(figures::HEIGHT);
    let tray = top(inside, inside.height.saturating_sub(stake + 1));
    draw_felt(Tray { turn, throw, area: tray }, banner, area, canvas);
    below(inside, tray.height)
}

fn draw_felt(mut tray: Tray<'_>, banner: &Banner, area: Rect, canvas: &mut Canvas<'_>) {
    let (look, Tray { turn, throw, .. }) = (canvas.look, &tray);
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

    tray.area.x += jolt.map_or(0, |way| (way * 9.0) as u16 % 2);
    tray.draw(canvas);
}

fn draw_figure(turn: &Turn, area: Rect, canvas: &mut Canvas<'_>) {
    let theme = &canvas.look.inks.theme;
    let color = if turn.fate == Fate::Lost { theme.bad } else { theme.accent };
    figures::draw(&turn.figure, area, Style::new().fg(color), canvas);
}

/// The points at risk with their caption beside them, and an aside wherever that has room.
pub fn draw_narrow_stake(turn: &Turn, aside: &str, area: Rect, canvas: &mut Canvas<'_>) {
    if area.height == 1 && turn.is_hog && turn.fate == Fate::Open {
        // The dice can be counted, but their odds cannot.
        return canvas.centered(area, aside, Style::new());
    }
    let is_large = area.height >= figures::HEIGHT;
    let signs = width_of(&turn.figure);
    let figure =
        if is_large { left(area, 4 * signs.max(3) - 1) } else { top(left(area, signs), 1) };
    draw_figure(turn, figure, canvas);
    let caption = match &turn.player {
        Some(name) => format!("{name} {}", turn.caption),
        None => turn.caption.to_owned(),
    };
    let words = beside(area, figure.width + 2);
    let under_caption = canvas.paragraph(words, &caption, Style::new().bold());
    match area.height {
        1 if width_of(&caption) + 2 + width_of(aside) <= words.width => {
            canvas.right(area, aside, Style::new());
        }
        2 => canvas.line(below(area, 1), aside),
        _ if has_room_for(aside, under_caption) => {
            canvas.paragraph(under_caption, aside, Style::new());
        }
        _ => {}
    }
}

fn draw_stake(turn: &Turn, area: Rect, canvas: &mut Canvas<'_>) {
    /// The columns of a sign and two figures at twice their size.
    const DOUBLED: u16 = 22;
    let theme = &canvas.look.inks.theme;
    let is_roomy = area.width >= DOUBLED && area.height >= 9;
    let rows = if is_roomy { 2 * figures::HEIGHT } else { figures::HEIGHT };
    let panel = middle(below(area, 1), area.width, rows + 2);
    draw_figure(turn, top(panel, rows), canvas);
    let caption = match &turn.player {
        Some(name) if width_of(name) + 1 + width_of(turn.caption) > area.width => {
            format!("{name}\n{}", turn.caption)
        }
        Some(name) => format!("{name} {}", turn.caption),
        None => turn.caption.to_owned(),
    };
    canvas.centered_paragraph(below(panel, rows), &caption, Style::new().fg(theme.on_felt));
}
