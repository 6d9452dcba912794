//! Perfect Hog as a table of the best number of dice, by both scores.

use ratatui::layout::Rect;

use crate::ai::pig::Solution;
use crate::rules::pig::Points;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::graph::round_step;

const GUTTER: u16 = 4;

/// The cell that holds the two scores is marked.
pub fn draw(
    solution: &Solution,
    (score, opponent): (Points, Points),
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    let goal = solution.rules().goal();
    let cells = |room: u16, least: u16| {
        let step = round_step(goal, (room / least).into());
        (step, (room / goal.div_ceil(step) as u16).clamp(least, 2 * least))
    };
    let (across, width) = cells(area.width.saturating_sub(GUTTER), if goal > 100 { 4 } else { 3 });
    let (down, height) = cells(area.height.saturating_sub(1), 1);
    let holds =
        |step: usize, first: usize, points: Points| (first..first + step).contains(&points.into());
    for (column, own) in (0..).zip((0..goal).step_by(across)) {
        let x = area.x + GUTTER + column * width;
        canvas.put(x, area.y, &format!("{own:>3}"), look.dim());
        for (row, other) in (0..).zip((0..goal).step_by(down)) {
            let y = area.y + 1 + row * height;
            canvas.put(area.x, y, &format!("{other:>3}"), look.dim());
            let is_marked = holds(across, own, score) && holds(down, other, opponent);
            let (own, other) =
                if is_marked { (score, opponent) } else { (own as Points, other as Points) };
            let dice = solution.best_throw(own, other).0;
            let style = match dice {
                _ if is_marked => look.focus(),
                ..=4 => look.good(),
                5 | 6 => look.text(),
                _ => look.bad(),
            };
            if is_marked {
                canvas.rest_cursor(Rect::new(x + 1, y, 2, 1));
            }
            canvas.put(x + 1, y, &format!("{dice:>2}"), style);
        }
    }
}
