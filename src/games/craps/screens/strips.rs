//! The rows on the rail below the table: the chips, the seats, and what each total would pay.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::room::Room;
use super::visit;
use crate::games::craps::play::CrapsPlay;
use crate::games::craps::play::advice::{self, Prospect};
use crate::rules::craps::Table;
use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, below, beside, clipped_name, left, top, width_of};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::chips;

pub const CHIPS: [Money; 5] = [
    Money::from_dollars(1),
    Money::from_dollars(5),
    Money::from_dollars(25),
    Money::from_dollars(100),
    Money::from_dollars(500),
];

/// Lays the rail in an area's first rows, and returns those below it.
pub fn draw_rail(area: Rect, rows: u16, canvas: &mut Canvas<'_>) -> Rect {
    canvas.fill(top(area, rows).outer(Margin::new(1, 0)), canvas.look.inks.rail.style());
    below(area, rows)
}

/// Draws some of the chips with the one in hand marked, and returns the rest of the row.
pub fn draw_chips(shown: &[Money], in_hand: Money, row: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let look = canvas.look;
    let rail = look.inks.rail.style().bold();
    shown.iter().fold(top(row, 1), |rest, &chip| {
        let [open, close] = if chip == in_hand { ["[", "]"] } else { [" ", " "] };
        let line = Line::from_iter([
            Span::styled(open, rail),
            chips::stack(chip, false, 5, look),
            Span::styled(close, rail),
        ]);
        let place = left(rest, line.width() as u16);
        canvas.line(place, line);
        canvas.target(place, Target::choice(Item::own(chip)));
        beside(rest, place.width)
    })
}

/// A narrow window has them beside the dice instead.
pub fn draw_last_rolls(play: &CrapsPlay, room: &Room, row: Rect, canvas: &mut Canvas<'_>) {
    let totals = visit::last_totals(play, room.is_tumbling(), 10);
    if !totals.is_empty() && !canvas.is_narrow() {
        canvas.right(row, &format!("Last rolls: {totals}"), canvas.look.inks.rail.style());
    }
}

fn short(amount: Money) -> String {
    let sign = if amount < Money::ZERO { "-" } else { "+" };
    format!("{sign}{}", chips::compact(amount, 4))
}

/// The rows that the seats take; none for a seat alone.
pub fn rows_of_seats(play: &CrapsPlay, canvas: &Canvas<'_>) -> u16 {
    match play.seats().len() as u16 {
        1 => 0,
        seats if canvas.is_narrow() => seats.div_ceil(3),
        _ => 1,
    }
}

/// Each seat's name and result, in its colour. A dot marks the shooter.
pub fn draw_seats(play: &CrapsPlay, room: &Room, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let in_a_row = (play.seats().len() as u16).div_ceil(rows_of_seats(play, canvas).max(1));
    let width = (area.width / in_a_row).min(24);
    for seat in play.seats() {
        let net = short(room.seen_at(seat, play).worth() - play.ledger(seat).brought());
        // The dice pass only once the seven has been seen.
        let mark = if seat == play.shooter() && !room.is_tumbling() { "●" } else { " " };
        let (name, room_for_name) =
            (&play.seat(seat).name, width.saturating_sub(width_of(&net) + 3));
        let name = clipped_name(name.as_str(), room_for_name);
        let style = if seat == room.seat {
            look.person_banner(seat.0)
        } else {
            look.person(seat.0).bg(look.inks.theme.background)
        };
        let style =
            if play.is_out(seat) && !room.is_tumbling() { style.crossed_out() } else { style };
        let (row, column) = (seat.0 as u16 / in_a_row, seat.0 as u16 % in_a_row);
        let place = top(left(beside(below(area, row), column * width), width), 1);
        canvas.line(place, Span::styled(format!("{mark}{name} {net} "), style));
        canvas.target(place, Target::choice(Item::Row(seat.0)));
        if seat == room.seat && !play.seat(seat).is_person() {
            canvas.rest_cursor(place);
        }
    }
}

/// What each total would win or lose. A star marks one that a pair would change.
pub fn totals(table: &Table, columns: u16, canvas: &Canvas<'_>) -> Line<'static> {
    let look = canvas.look;
    let rail = look.inks.rail.style();
    let all = advice::prospects(table);
    let matters = |prospect: &&Prospect| prospect.net != Money::ZERO || prospect.depends_on_faces;
    let entry = |prospect: &Prospect| {
        let star = if prospect.depends_on_faces { "*" } else { "" };
        let style = look.by_sign(prospect.net.cents()).bg(look.inks.theme.background);
        [
            Span::styled(format!(" {}:", prospect.total), rail.bold()),
            Span::styled(format!("{}{star}", short(prospect.net)), style),
        ]
    };
    let mut line: Line<'_> = all.iter().filter(matters).flat_map(entry).collect();
    let rest = match all.iter().filter(matters).count() {
        0 => " no total would win or lose anything",
        count if count < all.len() => "  others: 0",
        _ => "",
    };
    let has_room = |line: &Line<'_>, words: &str| line.width() + words.len() <= columns.into();
    if has_room(&line, " Next roll") {
        line.spans.insert(0, Span::styled(" Next roll", rail));
    }
    if has_room(&line, rest) {
        line.spans.push(Span::styled(rest, rail));
    }
    line
}
