//! What stands below Pig's table: the computers' remarks, the coach's reason, and the game so far.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::character;
use super::seen::{Seen, dice_in_text, dice_of, told};
use crate::rules::pig::{Game, Outcome};
use crate::session::SeatId;
use crate::support::order::Order;
use crate::tui::canvas::{Canvas, below, beside, clipped, left, width_of, wrapped};
use crate::tui::widgets::graph::{Graph, Side};

/// The rows that the panels need for their longest sentences.
pub const LEAST_HEIGHT: u16 = 5;

/// The coach's reason, which takes its title's row if it must. Returns the rows that are left.
pub fn draw_reason(reason: &str, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let rows = wrapped(reason, area.width, u16::MAX).len() as u16;
    let inside = if rows < area.height { canvas.section(area, "Why") } else { area };
    canvas.paragraph(inside, reason, canvas.look.text());
    below(area, LEAST_HEIGHT.max(rows + 1))
}

/// The variant in a sentence or two. Returns the rows that are left.
pub fn draw_rules(seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let inside = canvas.section(area, "How it goes");
    canvas.paragraph(inside, seen.game.rules().variant().summary(), canvas.look.dim())
}

/// Each player's best turn and bad luck. Returns the rows that are left.
pub fn draw_tally(seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let look = canvas.look;
    let players = seen.play.seats().len();
    let mut ranking: Vec<usize> = (0..players).collect();
    ranking.order_by_key(|&player| Reverse(seen.game.scores()[player]));
    let rows = area.height.saturating_sub(1);
    let title = if usize::from(rows) < players {
        format!("How it went for the best {rows}")
    } else {
        "How it went".to_owned()
    };
    let inside = canvas.section(area, &title);
    for (player, row) in ranking.into_iter().zip(inside.rows()) {
        let tally = seen.tally(player);
        let figures = format!("best turn {:>2}, lost {:>3}", tally.best_turn, tally.lost);
        let name = clipped(&seen.name(player), row.width.saturating_sub(width_of(&figures) + 1));
        canvas.put(row.x, row.y, &name, look.person(player));
        canvas.right(row, &figures, look.dim());
    }
    below(inside, players as u16 + 1)
}

/// The computer that played last says what it thinks; before that, the first one says hello.
pub fn draw_speech(seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let seats = seen.play.seats();
    let last = seen.history.last();
    let speaker = last.map_or_else(
        || seats.iter().position(|seat| !seat.is_person()),
        |moment| Some(moment.before.current()),
    );
    let mood = speaker.and_then(|player| {
        character::mood(seats[player].style()?, last.map(|moment| moment.outcome))
    });
    if let Some((player, mood)) = speaker.zip(mood) {
        let look = canvas.look;
        let speaker = format!("{} {}", mood.face, seen.name(player));
        let rows = wrapped(&format!("{speaker}: “{}”", mood.line), area.width, area.height);
        let lines = rows.iter().map(|row| {
            let speech = row.strip_prefix(&speaker).unwrap_or(row);
            let name =
                Span::styled(&row[..row.len() - speech.len()], look.person(player).not_bold());
            Line::from(vec![name, Span::styled(speech, look.text())]).style(Style::new().italic())
        });
        canvas.lines(area, lines);
    }
}

pub fn draw_last_turns(seen: Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    const OUTCOME: u16 = 11;
    let look = canvas.look;
    let inside = canvas.section(area, "Last turns");
    let names =
        (0..seen.play.seats().len()).map(|player| width_of(&seen.name(player))).max().unwrap_or(0);
    for (age, (turn, row)) in seen.turns().zip(inside.rows()).enumerate() {
        let style = if age == 0 { look.text() } else { look.dim() };
        let dice = beside(left(row, row.width.saturating_sub(OUTCOME)), names + 2);
        let player = turn.before.current();
        canvas.put(row.x, row.y, &seen.name(player), look.person(player).not_bold());
        let mut rolled = dice_in_text(turn);
        if width_of(&rolled) > dice.width {
            rolled = format!("{} dice", dice_of(turn).count());
        }
        canvas.put(dice.x, row.y, &rolled, style);
        let is_lost = matches!(turn.outcome, Outcome::Lost(_));
        canvas.right(row, &told(turn), if is_lost { look.bad().not_bold() } else { style });
    }
}

pub fn draw_lead(seen: Seen<'_>, SeatId(player): SeatId, area: Rect, canvas: &mut Canvas<'_>) {
    const LEAST_TURNS: usize = 20;
    const MOST_TURNS: usize = 200;
    let lead = |game: &Game| {
        Some(f64::from(game.scores()[player]) - f64::from(game.best_other_score(player)))
    };
    // Each turn is drawn with the scores that the next one began with.
    let ended = seen.turns().count();
    let starts =
        seen.turns().map(|turn| &turn.before).take(ended.saturating_sub(1).min(MOST_TURNS));
    let mut leads: Vec<_> =
        (ended > 0).then_some(seen.game).into_iter().chain(starts).map(lead).collect();
    leads.reverse();

    let theme = canvas.look.inks.theme;
    let graph = Graph {
        values: &leads,
        first: ended + 1 - leads.len(),
        span: leads.len().max(LEAST_TURNS) - 1,
        reach: 20.0,
        above: Side { color: theme.good, name: "ahead" },
        under: Some(Side { color: theme.bad, name: "behind" }),
        ground: theme.background,
        tick: |points| format!("{}", points.abs()),
    };
    let subject = if canvas.is_narrow() { "lead, by turn" } else { "lead in points, by turn" };
    let inside = canvas.section(area, &format!("{}: {subject}", seen.name(player)));
    graph.draw(inside, canvas);
}
