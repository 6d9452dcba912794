//! The scores of Pig as a race to a finish line.

mod narrow;

use ratatui::layout::Rect;
use ratatui::style::Style;

pub use self::narrow::Lanes;
use super::character;
use super::seen::{Seen, points_lost};
use crate::rules::pig::{Outcome, Points};
use crate::session::SeatId;
use crate::tui::canvas::{Canvas, below, beside, left, middle, top, width_of};
use crate::tui::look::Glyphs;
use crate::tui::widgets::figures;
use crate::tui::widgets::graph::columns;

const FACE: u16 = 6;
/// The columns after the finish line, for a score and what is at risk.
const fn score_width(lane_rows: u16) -> u16 {
    if lane_rows < figures::HEIGHT { 10 } else { 18 }
}

/// The rows of a lane, and of the gap below it.
pub fn lane_rows(players: u16, room: u16) -> (u16, u16) {
    match room / players {
        4.. => (3, 1),
        2..4 => (1, 1),
        _ => (1, 0),
    }
}

/// `own` is the viewer's seat at a hosted table.
pub fn draw(seen: Seen<'_>, own: Option<SeatId>, area: Rect, canvas: &mut Canvas<'_>) {
    let players = seen.game.scores().len();
    let (rows, gap) = lane_rows(players as u16, area.height + 1);
    let names = (0..players).map(|player| width_of(&seen.name(player))).max().unwrap_or(0);
    let lanes = top(area, (players as u16 * (rows + gap)).saturating_sub(gap));
    let course =
        beside(left(lanes, lanes.width.saturating_sub(score_width(rows) + 2)), names + FACE + 3);
    let look = canvas.look;
    draw_finish_line(course, canvas);
    for player in 0..players {
        let lane = top(below(lanes, player as u16 * (rows + gap)), rows);
        let row = middle(lane, lane.width, 1);
        draw_name(seen, player, row, canvas);
        draw_face(seen, player, beside(row, names + 3), canvas);
        draw_score(seen, player, lane, canvas);
        if own == Some(SeatId(player)) {
            canvas.put(lane.x + names + 3, row.y, "you", look.dim());
        }
        draw_progress(seen, player, course.intersection(lane), gap == 0, canvas);
    }
}

/// The turn that a player has just ended, if that was the last thing to happen.
fn just_ended(seen: Seen<'_>, player: usize) -> Option<Outcome> {
    seen.turn_just_ended().filter(|turn| turn.before.current() == player).map(|turn| turn.outcome)
}

fn just_lost(seen: Seen<'_>, player: usize) -> Option<Points> {
    seen.turn_just_ended().filter(|turn| turn.before.current() == player).and_then(points_lost)
}

fn at_risk(seen: Seen<'_>, player: usize) -> Points {
    if player == seen.game.current() { seen.game.situation().turn_total } else { 0 }
}

fn draw_finish_line(course: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let line = Rect { x: course.right(), width: 2, ..course };
    canvas.fill_with(line, look.glyphs.finish_line, look.text());
}

fn draw_name(seen: Seen<'_>, player: usize, row: Rect, canvas: &mut Canvas<'_>) {
    let has_die = player == seen.game.current();
    let style = canvas.look.person(player);
    canvas.put(row.x, row.y, if has_die { "▸" } else { " " }, style);
    canvas.put(row.x + 2, row.y, &seen.name(player), style);
}

fn draw_face(seen: Seen<'_>, player: usize, place: Rect, canvas: &mut Canvas<'_>) {
    let strategy = seen.play.seats()[player].style();
    if let Some(mood) =
        strategy.and_then(|strategy| character::mood(strategy, just_ended(seen, player)))
    {
        canvas.put(place.x, place.y, &mood.face, canvas.look.text());
    }
}

/// At the end of the lane, with what is at risk.
fn draw_score(seen: Seen<'_>, player: usize, lane: Rect, canvas: &mut Canvas<'_>) {
    const REMARK: u16 = 6;
    let (look, row) = (canvas.look, middle(lane, lane.width, 1));
    let after_line = beside(lane, lane.width.saturating_sub(score_width(lane.height) - 1));
    let score = left(after_line, after_line.width.saturating_sub(REMARK));
    figures::draw(&seen.game.scores()[player].to_string(), score, look.text(), canvas);
    let x = score.right() + 1;
    match (at_risk(seen, player), just_lost(seen, player)) {
        (points @ 1.., _) => canvas.put(x, row.y, &format!("+ {points}"), look.accent()),
        (_, Some(1..)) => canvas.put(x, row.y, "ouch", look.bad()),
        _ => {}
    }
}

fn draw_progress(
    seen: Seen<'_>,
    player: usize,
    track: Rect,
    is_crowded: bool,
    canvas: &mut Canvas<'_>,
) {
    let parted = |glyph| if is_crowded { Glyphs::thinned(glyph) } else { glyph };
    let look = canvas.look;
    let theme = &look.inks.theme;
    let score = seen.game.scores()[player];
    let reach = |points: Points| {
        left(
            track,
            columns(f64::from(points) / f64::from(seen.game.target().points()), track.width),
        )
    };
    canvas.fill_with(track, parted(look.glyphs.track), Style::new().fg(look.inks.track));
    // What a 1 has just taken stays in view as a gap that the player could have closed.
    if let Some(points) = just_lost(seen, player) {
        canvas.fill_with(reach(score + points), '×', Style::new().fg(theme.bad));
    }
    let risked = Style::new().fg(look.person_faded(player));
    canvas.fill_with(reach(score + at_risk(seen, player)), parted(look.glyphs.bar_at_risk), risked);
    let color = look.person_color(player);
    canvas.fill_with(reach(score), parted(look.glyphs.bar), Style::new().fg(color));
}
