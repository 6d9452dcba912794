//! What a narrow window shows beside the dice: the puck, the money and the last rolls.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Room;
use crate::games::craps::play::CrapsPlay;
use crate::games::craps::screens::print::Print;
use crate::games::craps::screens::visit;
use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, below, width_of};
use crate::tui::widgets::chips;

pub const HEIGHT: u16 = 5;

pub fn draw(play: &CrapsPlay, room: &Room, area: Rect, canvas: &mut Canvas<'_>) {
    let (table, print) = (room.seen(play), Print::lit(canvas.look));
    canvas.line(area, chips::puck(table.point().is_some(), 5, canvas.look));
    let point = table.point().map_or("Come-out".to_owned(), |point| format!("Point is {point}"));
    canvas.right(area, &point, print.gold);

    let net = table.worth() - play.ledger(room.seat).brought();
    let amounts = [
        ("Bankroll", table.bankroll(), table.bankroll().to_string()),
        ("On table", table.on_table(), table.on_table().to_string()),
        ("Session", net, net.signed()),
    ];
    for ((label, amount, in_full), row) in amounts.into_iter().zip(below(area, 1).rows()) {
        let columns = row.width.saturating_sub(width_of(label) + 1);
        canvas.line(row, Span::styled(label, print.quiet));
        canvas.right(row, &fitting(amount, in_full, columns), print.plain.bold());
    }

    let row = below(area, HEIGHT - 1);
    let label = "Rolls";
    let most = usize::from(row.width.saturating_sub(width_of(label)) / 3);
    let totals = visit::last_totals(play, room.is_tumbling(), most);
    if !totals.is_empty() {
        canvas.line(row, Span::styled(label, print.quiet));
        canvas.line(row, Line::styled(totals, print.plain).right_aligned());
    }
}

/// An amount in full, or with the same signs before fewer figures.
fn fitting(amount: Money, in_full: String, columns: u16) -> String {
    if width_of(&in_full) <= columns {
        return in_full;
    }
    let signs = in_full.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default();
    format!("{signs}{}", chips::compact(amount, columns.saturating_sub(width_of(signs))))
}
