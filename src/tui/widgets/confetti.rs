use ratatui::layout::Rect;
use ratatui::style::Style;

use super::timing::Animation;
use crate::tui::canvas::Canvas;

/// Confetti for a win. It falls only through blank space, so it hides nothing.
pub fn draw(celebration: Animation, area: Rect, canvas: &mut Canvas<'_>) {
    let progress = celebration.progress(canvas.now);
    let theme = &canvas.look.inks.theme;
    for piece in 0..area.area() / 16 {
        let scatter =
            (piece + 1).wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b);
        let share = |shift: u32| f64::from(scatter >> shift & 0xff) / 256.0;
        let fallen = progress * (2.0 + share(0)) - share(8);
        let x = area.x + (share(16) * f64::from(area.width)) as u16;
        let y = area.y + (fallen * f64::from(area.height)) as u16;
        let is_blank = |x| canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ");
        if (0.0..1.0).contains(&fallen) && [x.saturating_sub(1), x, x + 1].into_iter().all(is_blank)
        {
            let color =
                [theme.accent, theme.good, theme.bad, theme.white][(scatter >> 24) as usize % 4];
            canvas.put(x, y, ["*", "•", "+"][piece as usize % 3], Style::new().fg(color).bold());
        }
    }
}
