//! Chips and the puck.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, middle, width_of};
use crate::tui::look::{Chip, Ink, Look};

/// Chips seen from the side.
const EDGES: char = '≡';
/// The rows of a stack, with its figure.
const TALLEST: u16 = 4;

/// Dollars in at most so many columns, without the sign: `25`, `7.50`, `7+`, `1.2k`, `1k+`.
pub fn compact(amount: Money, columns: u16) -> String {
    let cents = amount.cents().abs();
    let dollars = cents / 100;
    let thousands = dollars / 1000;
    let more = if cents % 100_000 == 0 { "" } else { "+" };
    let mut forms = vec![Money::from_cents(cents).plain()];
    if thousands == 0 {
        forms.extend([format!("{dollars}+"), dollars.to_string()]);
    } else {
        let tenths = dollars % 1000 / 100;
        forms.extend([
            format!("{thousands}.{tenths}k"),
            format!("{thousands}k{more}"),
            format!("{thousands}k"),
        ]);
    }
    forms.extend((thousands >= 1000).then(|| format!("{}M", thousands / 1000)));
    let fitting = forms.iter().find(|form| width_of(form) <= columns);
    fitting.or(forms.last()).cloned().unwrap_or_default()
}

/// A figure on a coloured ground, with a space at each side if there is room.
pub fn badge(text: &str, ink: Ink, columns: u16, look: &Look) -> Span<'static> {
    let pad = if width_of(text) + 2 <= columns { " " } else { "" };
    Span::styled(format!("{pad}{text}{pad}"), look.solid(ink))
}

/// A stack in one row: its worth between the chips' edges, in the colour of the largest. One that is
/// off stands in brackets.
pub fn stack(amount: Money, is_off: bool, columns: u16, look: &Look) -> Span<'static> {
    let figure = compact(amount, if is_off { columns.saturating_sub(2) } else { columns });
    let text = match columns.saturating_sub(width_of(&figure)) {
        _ if is_off => format!("({figure})"),
        0 => figure,
        1 => format!("{figure}{EDGES}"),
        _ => format!("{EDGES}{figure}{EDGES}"),
    };
    Span::styled(text, look.solid(look.inks.chip(amount)))
}

/// The chips that make an amount, from the bottom of the stack. Where they are too many, those of
/// which there are most give way, so that every colour still shows.
fn chips_in(amount: Money, most: usize, look: &Look) -> Vec<Chip> {
    let mut rest = amount.cents();
    let mut counts = Vec::new();
    for &chip in look.inks.chips.iter().rev() {
        counts.push((chip, ((rest / chip.worth.cents()) as usize).min(most)));
        rest %= chip.worth.cents();
    }
    while counts.iter().map(|(_, count)| count).sum::<usize>() > most {
        if let Some((_, count)) = counts.iter_mut().max_by_key(|(_, count)| *count) {
            *count -= 1;
        }
    }
    counts.into_iter().flat_map(|(chip, count)| std::iter::repeat_n(chip, count)).collect()
}

/// The columns of a pile, which has its figure in the middle.
pub fn pile_width(amount: Money, is_off: bool, columns: u16, look: &Look) -> u16 {
    let label = stack(amount, is_off, columns, look).width() as u16;
    label.max(4 + label % 2).min(columns)
}

/// Draws a stack in the middle of an area, and returns the place of its figure. Where there are
/// rows for that, its chips are piled above the figure.
pub fn draw_stack(amount: Money, is_off: bool, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let look = canvas.look;
    let label = stack(amount, is_off, area.width, look);
    if area.height < 2 {
        return draw_flat(amount, label, area, canvas);
    }
    let whole =
        middle(area, pile_width(amount, is_off, area.width, look), TALLEST.min(area.height));
    let per_row = if look.has_shaded_halves() { 2 } else { 1 };
    let chips = chips_in(amount, usize::from(whole.height - 1) * per_row, look);
    let rows = chips.len().div_ceil(per_row).max(1) as u16;
    // A low stack lies on the middle row, where the print beside it is.
    let y = (whole.y + rows).max(middle(area, 1, 1).y);
    let base = Rect { y, height: 1, ..whole };
    canvas.fill(base, label.style);
    canvas.centered(base, &label.content.replace(EDGES, " "), label.style);
    for (row, chips) in (1..).zip(chips.chunks(per_row)) {
        draw_edges(chips, Rect { y: base.y - row, ..base }, canvas);
    }
    base
}

/// A stack in one row. Its last edge shows the smallest chip, as the white one of $6.
fn draw_flat(amount: Money, label: Span<'_>, row: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let look = canvas.look;
    let place = middle(row, label.width() as u16, row.height);
    let has_edge = label.content.ends_with(EDGES);
    canvas.fill(place, label.style);
    canvas.line(place, label);
    if has_edge && let Some(chip) = chips_in(amount, look.inks.chips.len(), look).pop() {
        canvas.cell(place.right().saturating_sub(1), place.y, EDGES, look.solid(chip.face));
    }
    place
}

/// One row of a pile: two chips where colours can tell them apart, and otherwise one.
fn draw_edges(chips: &[Chip], row: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let [lower, above @ ..] = chips else { return };
    if !look.has_shaded_halves() {
        return canvas.fill_with(row, EDGES, look.solid(lower.face));
    }
    for (column, at) in (0..).zip(row.positions()) {
        let mut style = Style::new().fg(if column == 1 { lower.stripe } else { lower.shaded });
        if let Some(upper) = above.first() {
            style =
                style.bg(if column + 2 == row.width { upper.stripe } else { upper.face.ground });
        }
        canvas.cell(at.x, at.y, '▄', style);
    }
}

/// The puck, as wide as it may be: white side up when it is on a point.
pub fn puck(is_on: bool, columns: u16, look: &Look) -> Span<'static> {
    let theme = &look.inks.theme;
    let (word, ink) = if is_on {
        ("ON", Ink { text: theme.black, ground: theme.white })
    } else {
        ("OFF", Ink { text: theme.white, ground: theme.black })
    };
    let pad = " ".repeat((columns.saturating_sub(width_of(word)) / 2).min(2).into());
    Span::styled(format!("{pad}{word}{pad}"), look.solid(ink))
}

/// Draws a chip or the puck in the middle of an area, and round if there are rows for that.
pub fn draw(chip: &Span<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let place = middle(area, chip.width() as u16, 1);
    canvas.fill(place, chip.style);
    canvas.put(place.x, place.y, &chip.content, chip.style);
    let [upper, lower] = canvas.look.glyphs.chip_rim;
    let style = Style { fg: chip.style.bg, ..Style::new() };
    for (y, [first, between, last]) in [(place.y.wrapping_sub(1), upper), (place.y + 1, lower)] {
        if (area.top()..area.bottom()).contains(&y) {
            canvas.fill_with(Rect { y, ..place }, between, style);
            canvas.cell(place.x, y, first, style);
            canvas.cell(place.right().saturating_sub(1), y, last, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_as_exact_as_its_room_allows() {
        for (amount, columns, shown) in [
            ("7.50", 4, "7.50"),
            ("7.50", 3, "7+"),
            ("125.50", 3, "125"),
            ("1250", 4, "1250"),
            ("12,500", 4, "12k+"),
            ("12,000", 4, "12k"),
            ("2550", 3, "2k+"),
            ("12,500.50", 5, "12.5k"),
            ("2,000,000", 3, "2M"),
        ] {
            assert_eq!(compact(amount.parse().unwrap(), columns), shown);
        }
    }
}
