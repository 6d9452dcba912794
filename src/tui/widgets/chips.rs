//! Chips and the puck.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, middle, width_of};
use crate::tui::look::{Ink, Look};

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

/// A stack of chips in its denomination's colour. One that is off stands in brackets.
pub fn stack(amount: Money, is_off: bool, columns: u16, look: &Look) -> Span<'static> {
    let text = if is_off {
        format!("({})", compact(amount, columns.saturating_sub(2)))
    } else {
        compact(amount, columns)
    };
    badge(&text, look.inks.chip(amount), columns, look)
}

/// The puck: white side up when it is on a point.
pub fn puck(is_on: bool, look: &Look) -> Span<'static> {
    let theme = &look.inks.theme;
    let (text, ink) = if is_on {
        (" ON ", Ink { text: theme.black, ground: theme.white })
    } else {
        (" OFF ", Ink { text: theme.white, ground: theme.black })
    };
    Span::styled(text, look.solid(ink))
}

/// Draws a chip or the puck in the middle of an area, and round if there are rows for that.
pub fn draw(chip: &Span<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let place = middle(area, chip.width() as u16, 1);
    canvas.put(place.x, place.y, &chip.content, chip.style);
    if let (3.., Some(ground), Some([upper, lower])) =
        (area.height, chip.style.bg, canvas.look.glyphs.chip_rim)
    {
        for (y, [first, between, last]) in [(place.y - 1, upper), (place.y + 1, lower)] {
            let style = Style::new().fg(ground);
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
