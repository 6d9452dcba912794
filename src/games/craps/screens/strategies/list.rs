//! The table of strategies and their figures, a page at a time.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Candidate, Outlook, Strategies};
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, below, beside, clipped, padded};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form;

/// The frame, and the names of the columns.
pub const FRAME_ROWS: u16 = 3;
const NAME_COLUMNS: u16 = 22;
const FIGURE_COLUMNS: u16 = 52;
/// With less room than this, descriptions are left out.
const LEAST_ABOUT_COLUMNS: u16 = 24;

pub fn draw(screen: &Strategies, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let height = area.height.saturating_sub(FRAME_ROWS);
    let first = form::page_start(screen.chosen, height);
    let shown = first..screen.row_count().min(first + usize::from(height));
    let listed = screen.listed();
    let place = match screen.row_count() {
        0 => "none".to_owned(),
        count => format!("{}–{} of {count}", first + 1, shown.end),
    };
    let subject = match screen.filter.as_str() {
        "" => "The same dice for each".to_owned(),
        filter => format!("With “{}”", clipped(filter, 15)),
    };
    let bad = match screen.problems.len() {
        0 => String::new(),
        bad => format!(" · {} at the end", counted(bad, "bad file")),
    };
    let title = format!("{subject} · by {} · {place}{bad}", screen.order);
    let inside = canvas.panel(area, &title);
    let names = figures(["Mean", "", "Median", "Ahead", "Broke"]);
    canvas.line(beside(inside, NAME_COLUMNS), Line::styled(names, look.dim()));
    for (index, row) in shown.zip(below(inside, 1).rows()) {
        let is_chosen = index == screen.chosen;
        let style = |usual| if is_chosen { look.focus() } else { usual };
        canvas.fill(row, style(look.text()));
        let mut spans = vec![Span::raw(if is_chosen { "▸ " } else { "  " })];
        if let Some((_, candidate)) = listed.get(index) {
            let is_known = matches!(candidate.outlook, Outlook::Known(..));
            let name_ink = if candidate.strategy.is_built_in { look.text() } else { look.accent() };
            spans.push(Span::styled(
                padded(&candidate.strategy.name, NAME_COLUMNS - 2),
                style(name_ink),
            ));
            let ink = if is_known { look.text() } else { look.dim() };
            spans.push(Span::styled(result(candidate), style(ink)));
            let room = row.width.saturating_sub(NAME_COLUMNS + FIGURE_COLUMNS + 3);
            if room >= LEAST_ABOUT_COLUMNS {
                let about = format!("   {}", clipped(&candidate.strategy.description, room));
                spans.push(Span::styled(about, style(look.dim())));
            }
        } else if let Some(problem) = screen.problems.get(index - listed.len()) {
            let problem = clipped(problem, row.width.saturating_sub(2));
            spans.push(Span::styled(problem, style(look.bad())));
        }
        canvas.line(row, Line::from(spans));
        if is_chosen {
            canvas.rest_cursor(row);
        }
        canvas.target(row, Target::item(Item::Row(index)));
    }
}

fn figures([mean, margin, median, ahead, broke]: [&str; 5]) -> String {
    format!("{mean:>11} {margin:<12}{median:>11}{ahead:>9}{broke:>8}")
}

fn result(candidate: &Candidate) -> String {
    let share = |share: f64| format!("{:.1}%", 100.0 * share);
    match &candidate.outlook {
        Outlook::Known(summary, _) => figures([
            &summary.mean().signed(),
            &format!("+/-{}", summary.margin()),
            &summary.median().signed(),
            &share(summary.ahead),
            &share(summary.broke),
        ]),
        Outlook::Unplayable(_) => padded("   cannot be played with these settings", FIGURE_COLUMNS),
        Outlook::Waiting => padded("   rolling…", FIGURE_COLUMNS),
    }
}
