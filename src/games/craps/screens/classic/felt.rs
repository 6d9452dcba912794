//! The felt of the classic game: the dice, and a sign that says what they must show or have won.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::seen::Seen;
use crate::games::craps::play;
use crate::rules::craps::Point;
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top};
use crate::tui::look::Ink;
use crate::tui::target::Target;
use crate::tui::widgets::dice::{self, Throw};
use crate::tui::widgets::figures;
use crate::tui::widgets::poster::draw_table;

/// The rows that the dice and the sign need.
pub const LEAST_HEIGHT: u16 = 12;
/// The rows of a sign with small figures.
const LOW_SIGN: u16 = 7;
const TOTALS_HEIGHT: u16 = 6;
/// Room for eleven totals in large figures.
const TOTALS_WIDTH: u16 = 11 * 9;

fn dice_at_rest() -> Option<Roll> {
    Roll::new(6, 5)
}

pub fn draw(seen: &Seen<'_>, throw: Option<Throw>, felt: Rect, canvas: &mut Canvas<'_>) {
    canvas.target(felt, Target::action(Action::Confirm));
    let mut rest = felt;
    if felt.width >= TOTALS_WIDTH && felt.height > LEAST_HEIGHT + TOTALS_HEIGHT {
        draw_totals(seen, top(felt, TOTALS_HEIGHT + 1), canvas);
        rest = below(felt, TOTALS_HEIGHT + 1);
    }
    if seen.result().is_some_and(|net| net > Money::ZERO) {
        canvas.fill(rest, Style::new().bg(canvas.look.inks.winning_felt));
    }
    let (tray, sign) = if canvas.is_narrow() { stacked(rest) } else { side_by_side(rest) };
    draw_sign(seen, sign, canvas);

    let hand = Position::new(rest.right().saturating_sub(tray.width), tray.y);
    // Before the first roll they lie as on the poster.
    let roll = seen.play.throws().last().map(|throw| throw.roll).or_else(dice_at_rest);
    dice::draw_pair(roll, throw, hand, tray, canvas);
}

/// The places of the dice and the sign.
fn side_by_side(felt: Rect) -> (Rect, Rect) {
    let tray = left(felt, felt.width * 3 / 5 + 1);
    let sign = beside(felt, tray.width);
    let (width, height) = ((sign.width * 7 / 8).max(30), (sign.height * 3 / 4).max(LEAST_HEIGHT));
    // The last row is left for the dice to bounce in.
    (top(tray, tray.height.saturating_sub(1)), middle(sign, width, height))
}

/// The same in a narrow window, where the dice grow before the sign does.
fn stacked(felt: Rect) -> (Rect, Rect) {
    let rows = if felt.height >= LEAST_HEIGHT + LOW_SIGN { LEAST_HEIGHT } else { LOW_SIGN };
    (top(felt, felt.height.saturating_sub(rows)), middle(bottom(felt, rows), 38, rows))
}

/// A box with a title in its top line. Returns the area inside.
fn draw_box(title: &str, line: Style, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(line);
    if !title.is_empty() {
        block = block.title(Line::styled(format!(" {title} "), line.bold()).centered());
    }
    canvas.widget(area, block);
    area.inner(Margin::new(1, 1))
}

fn draw_sign(seen: &Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let inks = &canvas.look.inks;
    let theme = &inks.theme;
    let (title, ink) = match (seen.result(), seen.point) {
        (Some(net), _) if net > Money::ZERO => {
            ("Y O U   W I N", Ink { text: theme.on_accent, ground: theme.accent })
        }
        (Some(_), _) => ("YOU LOSE", Ink { text: theme.on_felt, ground: inks.hurt_felt }),
        (None, Some(_)) => ("YOUR POINT", Ink { text: theme.black, ground: theme.white }),
        (None, None) => ("FIRST ROLL", Ink { text: theme.on_felt, ground: theme.felt_alt }),
    };
    canvas.fill(area, ink.style());
    let inside = draw_box(title, ink.style(), area, canvas);
    let is_low = area.height < LEAST_HEIGHT;
    let (figure, words) = if is_low {
        (top(inside, figures::HEIGHT), below(inside, figures::HEIGHT))
    } else {
        let inside = middle(inside, inside.width, LEAST_HEIGHT - 2);
        (top(below(inside, 1), 6), bottom(inside, 3))
    };
    let caption = match (seen.result(), seen.point) {
        (Some(net), _) => {
            figures::draw(&net.signed(), figure, ink.style(), canvas);
            let reason = seen.last_roll().map(reason_for_result).unwrap_or_default();
            match seen.wins_in_a_row() {
                wins @ 2.. => format!("\n{reason}\n{wins} wins in a row!"),
                _ => format!("\n{reason}"),
            }
        }
        (None, Some(point)) => {
            figures::draw(&point.to_string(), figure, ink.style(), canvas);
            format!("\nRoll {point} again to win.\nA 7 loses.")
        }
        (None, None) => {
            draw_seven_or_eleven(figure, canvas);
            "wins at once.\n2, 3 or 12 loses.\nAny other is your point.".to_owned()
        }
    };
    // In a low sign, a caption's first line runs on into its second.
    let caption =
        if is_low { caption.replacen('\n', " ", 1).trim_start().to_owned() } else { caption };
    canvas.centered_paragraph(words, &caption, ink.style().bold());
}

fn reason_for_result(throw: play::Throw) -> String {
    match throw.puck {
        None => format!("{} on the first roll.", throw.roll.total()),
        Some(point) if throw.is_seven_out() => format!("A 7 came before your {point}."),
        Some(point) => format!("You rolled your {point} again."),
    }
}

fn draw_seven_or_eleven(area: Rect, canvas: &mut Canvas<'_>) {
    let gold = Style::new().fg(canvas.look.inks.gold_print);
    let area = middle(area, 26, area.height);
    figures::draw("7", left(area, 6), gold, canvas);
    canvas.centered(middle(left(beside(area, 7), 4), 4, 1), "or", Style::new().bold());
    figures::draw("11", beside(area, 12), gold, canvas);
}

/// Every total of two dice, with what it does to the bet. The one that was rolled is lit.
fn draw_totals(seen: &Seen<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let last = if seen.is_tumbling { None } else { seen.last_roll() };
    // A result is shown against the point that it decided.
    let point = match (seen.result(), last) {
        (Some(_), Some(throw)) => throw.puck,
        _ => seen.point,
    };
    let width = area.width / 11;
    let row = middle(bottom(area, TOTALS_HEIGHT), 11 * width, TOTALS_HEIGHT);
    for total in 2..=12_u8 {
        let (word, color) = match (point.map(Point::total), total) {
            (None, 7 | 11) => ("WINS", look.inks.gold_print),
            (Some(point), _) if point == total => ("WINS", look.inks.gold_print),
            (None, 2 | 3 | 12) | (Some(_), 7) => ("LOSES", look.inks.red_print),
            (None, _) => ("point", look.inks.print),
            (Some(_), _) => ("", look.inks.print),
        };
        let place = left(beside(row, u16::from(total - 2) * width), width);
        let (mut line, mut print) = (look.faded_print(), Style::new().fg(color));
        if last.is_some_and(|throw| throw.roll.total() == total) {
            print = Ink { text: look.inks.theme.black, ground: look.inks.theme.white }.style();
            line = print;
            canvas.fill(place, print);
        }
        let inside = draw_box("", line, place, canvas);
        figures::draw(&total.to_string(), top(inside, figures::HEIGHT), print, canvas);
        canvas.centered(bottom(inside, 1), word, print.bold());
    }
}

/// The picture beside the menu and the options.
pub fn draw_poster(area: Rect, canvas: &mut Canvas<'_>) {
    let felt = draw_table(area, canvas).inner(Margin::new(1, 0));
    let tray = top(felt, felt.height / 2);
    dice::draw_pair(dice_at_rest(), None, tray.as_position(), tray, canvas);
    let words = middle(below(felt, tray.height), felt.width, 7);
    draw_seven_or_eleven(top(words, 6), canvas);
    canvas.centered(bottom(words, 1), "W I N S", Style::new().bold());
}
