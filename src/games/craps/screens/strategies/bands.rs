//! The bankroll over time as percentile bands, and beside it how many sessions end at each height.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::games::craps::systems::Bands;
use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, top, width_of};
use crate::tui::look::{Glyphs, Look};
use crate::tui::widgets::graph::{columns, round_step};

/// What a part of the plot lies in, from the outside in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Zone {
    Outside,
    NineInTen,
    Half,
    Median,
}

impl Zone {
    /// The innermost zone that reaches into the gains from `low` up to `high`, in cents.
    fn of(percentiles: [Money; 5], low: i64, high: i64) -> Self {
        let [p5, p25, median, p75, p95] = percentiles.map(Money::cents);
        let middle = low.midpoint(high);
        if (low..high).contains(&median) {
            Self::Median
        } else if (p25..=p75).contains(&middle) {
            Self::Half
        } else if (p5..=p95).contains(&middle) {
            Self::NineInTen
        } else {
            Self::Outside
        }
    }

    fn color(self, look: &Look) -> Color {
        match self {
            Self::Outside => look.inks.theme.background,
            Self::NineInTen => look.inks.theme.felt,
            Self::Half => look.inks.dot,
            Self::Median => look.inks.theme.accent,
        }
    }

    /// A whole cell of this zone.
    fn cell(self, look: &Look) -> (char, Style) {
        match self {
            Self::Outside => (' ', look.dim()),
            _ if look.has_shaded_halves() => ('█', Style::new().fg(self.color(look))),
            Self::NineInTen => ('░', look.dim()),
            Self::Half => ('▒', look.text()),
            Self::Median => ('●', look.accent()),
        }
    }
}

/// Rows of equal height, one of which has the starting bankroll in its middle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Scale {
    cents_a_row: i64,
    rows_above_start: i64,
}

impl Scale {
    /// The finest round scale that holds the gains from `low` to `high`, in at least three rows.
    fn fitting(low: i64, high: i64, rows: u16) -> Option<Self> {
        let steps = [100, 200, 300, 400, 500, 600, 800, 1000, 1200, 1500, 2000, 2500];
        let larger = (1..14).flat_map(|power| {
            [300, 400, 500, 600, 800, 1000, 1200, 1500, 2000, 2500]
                .map(|step| step * 10i64.pow(power))
        });
        steps.into_iter().chain(larger).find_map(|cents_a_row| {
            let row_of = |cents: i64| (cents + cents_a_row / 2).div_euclid(cents_a_row);
            let spare = i64::from(rows) - (row_of(high) - row_of(low) + 1);
            // Spare rows go on top, since below there may be less than no money.
            (spare >= 0).then_some(Self { cents_a_row, rows_above_start: row_of(high) + spare })
        })
    }

    /// The gain in the middle of a row, counted from the top.
    fn gain_at(self, row: u16) -> i64 {
        (self.rows_above_start - i64::from(row)) * self.cents_a_row
    }
}

/// The scale holds the gains from `low` to `high`. Draws nothing in an area that is too small to read.
pub fn draw(bands: &Bands, (low, high): (Money, Money), area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let rows = area.height.saturating_sub(2);
    let (Some(scale), 3..) = (Scale::fitting(low.cents(), high.cents(), rows), rows) else {
        return;
    };

    let label = |row| (bands.bankroll + Money::from_cents(scale.gain_at(row))).max(Money::ZERO);
    let gutter = (0..rows).map(|row| width_of(&label(row).to_string()) + 1).fold(5, u16::max);
    let endings_width = (area.width / 5).clamp(14, 28);
    let plot_width = area.width.saturating_sub(gutter + endings_width + 1);
    let plot = left(top(beside(area, gutter), rows), plot_width);
    for (row, y) in (0..rows).zip(area.y..) {
        let gain = scale.gain_at(row);
        if (gain / scale.cents_a_row) % 2 == 0 || row + 1 == rows && label(row) == Money::ZERO {
            let style = if gain == 0 { look.text() } else { look.dim() };
            canvas.right(Rect::new(area.x, y, gutter - 1, 1), &label(row).to_string(), style);
        }
        draw_row(bands, gain, scale, Rect { y, height: 1, ..plot }, canvas);
    }
    canvas.line(below(area, rows), Line::styled("roll", look.dim()));
    draw_roll_ticks(bands.rolls, Rect { y: plot.bottom(), height: 1, ..plot }, canvas);
    let endings = beside(area, gutter + plot_width + 1);
    draw_endings(bands, scale, top(endings, rows), canvas);
    canvas.line(beside(below(endings, rows), 1), Line::styled("end here", look.dim()));
    canvas.line(bottom(area, 1), legend(look));
}

fn draw_row(bands: &Bands, gain: i64, scale: Scale, row: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let half = scale.cents_a_row / 2;
    let last_column = usize::from(row.width.max(2) - 1);
    for (column, x) in (row.x..row.right()).enumerate() {
        let moment = (column * (bands.moments.len() - 1) + last_column / 2) / last_column;
        let zone = |low, high| Zone::of(bands.moments[moment], low, high);
        // A median near the start would flicker between two halves that met exactly there.
        let lower = zone(gain - half - half / 2, gain - half / 2);
        let upper = zone(gain - half / 2, gain + half / 2);
        let (glyph, style) = match zone(gain - half, gain + half) {
            _ if look.has_shaded_halves() && lower.max(upper) > Zone::Outside => {
                look.halves((' ', lower.color(look)), (' ', upper.color(look)))
            }
            Zone::Outside if gain == 0 => ('─', look.dim()),
            whole => whole.cell(look),
        };
        canvas.cell(x, row.y, glyph, style);
    }
}

fn draw_roll_ticks(rolls: u64, row: Rect, canvas: &mut Canvas<'_>) {
    let rolls = rolls.max(1) as usize;
    for roll in (0..=rolls).step_by(round_step(rolls, (row.width / 8).into())) {
        let text = roll.to_string();
        let centre = (roll * usize::from(row.width) / rolls) as u16;
        let last_start = row.width.saturating_sub(width_of(&text));
        let column = centre.saturating_sub(width_of(&text) / 2).min(last_start);
        canvas.line(beside(row, column), Line::styled(text, canvas.look.dim()));
    }
}

/// The top and bottom rows also count the sessions that end beyond them.
fn draw_endings(bands: &Bands, scale: Scale, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let sessions = bands.results.len();
    let ending_under = |row: u16| match row {
        0 => sessions,
        _ if row == area.height => 0,
        _ => {
            let ceiling = scale.gain_at(row) + scale.cents_a_row / 2;
            bands.results.partition_point(|result| result.cents() < ceiling)
        }
    };
    let counts: Vec<usize> =
        (0..area.height).map(|row| ending_under(row) - ending_under(row + 1)).collect();
    let lines = (0..).zip(counts).map(|(row, count)| {
        let share = match 100.0 * count as f64 / sessions as f64 {
            _ if count == 0 => String::new(),
            ..0.5 => "<1%".to_owned(),
            percent => format!("{percent:.0}%"),
        };
        let length = columns(count as f64 / sessions as f64, area.width.saturating_sub(5));
        let bar = Glyphs::thinned(look.glyphs.bar).to_string().repeat(length.into());
        let bar = Span::styled(bar, look.by_sign(scale.gain_at(row)));
        Line::from(vec![Span::styled(format!("{share:>4} "), look.dim()), bar])
    });
    canvas.lines(area, lines);
}

fn legend(look: &Look) -> Line<'static> {
    let keys = [
        (Zone::NineInTen, " 9 sessions in 10  "),
        (Zone::Half, " the middle half  "),
        (Zone::Median, " the median"),
    ];
    let spans = keys.into_iter().flat_map(|(zone, meaning)| {
        let (glyph, style) = zone.cell(look);
        [Span::styled(glyph.to_string().repeat(2), style), Span::styled(meaning, look.dim())]
    });
    std::iter::once(Span::styled("Bankroll:  ", look.dim())).chain(spans).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_holds_both_ends_and_has_the_start_on_a_row() {
        for rows in 3..40 {
            for (low, high) in [(0, 0), (-1, 1), (-50_000, 123_456), (-1_000_000_000, 7)] {
                let scale = Scale::fitting(low, high, rows).unwrap();
                let half = scale.cents_a_row / 2;
                assert!(scale.gain_at(0) + half > high && scale.gain_at(rows - 1) - half <= low);
                assert!((0..rows).any(|row| scale.gain_at(row) == 0));
            }
        }
    }
}
