//! What a large window shows beside the craps table: the result so far, the bets and the rolls.

use ratatui::layout::Rect;

use crate::games::craps::play::CrapsPlay;
use crate::rules::craps::{Table, words};
use crate::rules::money::Money;
use crate::session::SeatId;
use crate::tui::canvas::{Canvas, below, clipped, top};
use crate::tui::widgets::chips;
use crate::tui::widgets::graph::{Graph, Side};

/// `seen` counts the rolls that have landed.
pub fn draw(
    play: &CrapsPlay,
    seat: SeatId,
    table: &Table,
    seen: usize,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    const MOST_ROLLS: usize = 100;
    let graph = top(area, area.height / 3 + 1);
    draw_result(play, seat, seen.saturating_sub(MOST_ROLLS)..seen, graph, canvas);

    let rest = below(area, graph.height + 1);
    let bets = top(rest, (table.bets().count().max(3) as u16 + 1).min(rest.height / 2));
    draw_bets(table, bets, canvas);
    draw_rolls(play, seat, seen, below(rest, bets.height + 1), canvas);
}

/// The gain or loss after each of some rolls, counted from 0.
pub fn draw_result(
    play: &CrapsPlay,
    seat: SeatId,
    rolls: std::ops::Range<usize>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    const LEAST_ROLLS: usize = 20;
    let ledger = play.ledger(seat);
    let net = |&worth: &Money| Some((worth - ledger.opening()).cents() as f64 / 100.0);
    let values: Vec<_> = ledger.worths()[rolls.start + 1..=rolls.end].iter().map(net).collect();
    let theme = canvas.look.inks.theme;
    let graph = Graph {
        values: &values,
        first: rolls.start + 1,
        span: values.len().max(LEAST_ROLLS) - 1,
        reach: 10.0,
        above: Side { color: theme.good, name: "" },
        under: Some(Side { color: theme.bad, name: "" }),
        ground: theme.background,
        tick: |dollars| {
            let amount = Money::from_dollars(dollars as i64);
            let sign = ["-", "", "+"][(amount.cents().signum() + 1) as usize];
            format!("{sign}${}", chips::compact(amount, 4))
        },
    };
    let inside = canvas.section(area, "Won or lost, by roll");
    graph.draw(inside, canvas);
}

fn draw_bets(table: &Table, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let inside = canvas.section(area, "Your bets");
    let unlisted = table.bets().count().saturating_sub(inside.height.into());
    for ((bet, stake), row) in table.bets().zip(inside.rows()) {
        if unlisted > 0 && row.bottom() == inside.bottom() {
            canvas.put(row.x, row.y, &format!("and {} more", unlisted + 1), look.dim());
        } else {
            let off = if table.is_off(bet) { " (off)" } else { "" };
            canvas.put(row.x, row.y, &format!("{}{off}", words::title(bet)), look.text());
            canvas.right(row, &stake.to_string(), look.text().bold());
        }
    }
}

fn draw_rolls(play: &CrapsPlay, seat: SeatId, seen: usize, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let inside = canvas.section(area, "Last rolls");
    let nets = play.ledger(seat).nets();
    for (index, row) in (0..seen).rev().zip(inside.rows()) {
        let throw = play.throws()[index];
        let total = throw.roll.total();
        let meaning = match (throw.puck, total) {
            (None, _) if play.rules().point_for(total).is_some() => "point set",
            (None, 7 | 11) => "natural",
            (None, _) => "craps",
            (Some(_), 7) => "seven out",
            (Some(point), _) if point.total() == total => "point made",
            _ => "",
        };
        let style = if index + 1 == seen { look.text().bold() } else { look.dim() };
        let text = format!("{total:>2}  {}-{}  {meaning}", throw.roll.0, throw.roll.1);
        canvas.put(row.x, row.y, &clipped(&text, row.width), style);
        let change = nets[index];
        if change != Money::ZERO {
            canvas.right(row, &change.signed(), look.by_sign(change.cents()));
        }
    }
}
