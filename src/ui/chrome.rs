//! What surrounds every screen: the heading, the footer of keys, questions and prompts.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Target, below, clipped, middle, width_of, wrapped};
use super::context::Context;
use super::look::ascii_for;
use super::route::Route;
use super::screen::{Binding, Screen, bind};
use super::widgets::confetti;
use super::widgets::field::Field;
use crate::store::keys::Action;
use crate::text;

const SMALLEST: Size = Size::new(80, 24);

pub enum Overlay {
    Question { text: String, new_game: Option<Box<Route>> },
    Prompt { purpose: Action, label: String, field: Field },
}

pub const fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// A screen's own bindings, then those that work everywhere.
pub fn with_common_bindings(screen: &dyn Screen, is_menu: bool) -> Vec<Binding> {
    let mut bindings = screen.bindings();
    let common = [
        screen.game().map(|_| bind(&[Action::Rules], "", "Read the rules")),
        Some(bind(&[Action::Help], "help", "Show the keys")),
        (!is_menu).then_some(bind(&[Action::Back], "back", "Go back; a game in progress is kept")),
        Some(bind(
            &[Action::Quit],
            if is_menu { "quit" } else { "" },
            "Quit; a game in progress is kept",
        )),
    ];
    for binding in common.into_iter().flatten() {
        if !bindings.iter().any(|own| own.actions.contains(&binding.actions[0])) {
            bindings.push(binding);
        }
    }
    bindings
}

pub fn help_page(screen: &dyn Screen, bindings: &[Binding], cx: &Context) -> Route {
    let keymap = &cx.config.settings.keys;
    let keys = |binding: &Binding| match binding.actions {
        [only] => text::joined(keymap.keys(*only), ", "),
        several => {
            let nth = |place: usize| {
                several
                    .iter()
                    .map(|&action| keymap.keys(action).nth(place))
                    .collect::<Option<Vec<_>>>()
            };
            let main = short_keys(binding, cx);
            nth(1).map_or_else(
                || main.clone(),
                |others| format!("{main}, {}", text::joined(others, " ")),
            )
        }
    };
    let column = bindings.iter().map(|binding| keys(binding).chars().count()).max().unwrap_or(0);
    let rows =
        bindings.iter().map(|binding| format!("  {:<column$}  {}", keys(binding), binding.help));
    let warning =
        cx.warning.as_ref().map(|warning| format!("# Warning\n{warning}\n\n")).unwrap_or_default();
    Route::Page(
        "Help".to_owned(),
        format!("{warning}# Keys: {}\n{}", screen.heading().0, text::joined(rows, "\n")),
    )
}

/// A binding's keys in few columns: `arrows`, `←→` or `u`.
fn short_keys(binding: &Binding, cx: &Context) -> String {
    let keys = text::joined(binding.actions.iter().map(|&action| cx.key(action)), " ");
    match keys.as_str() {
        "up down left right" => "arrows".to_owned(),
        "up down" if !cx.look.is_ascii => "↑↓".to_owned(),
        "left right" if !cx.look.is_ascii => "←→".to_owned(),
        _ => keys.replace(' ', "/"),
    }
}

pub fn draw(
    screen: &dyn Screen,
    bindings: &[Binding],
    overlay: Option<&Overlay>,
    canvas: &mut Canvas<'_>,
) {
    let (whole, look) = (canvas.buffer.area, canvas.look);
    canvas.fill(whole, look.text().bg(look.theme.background));
    if fits(whole.as_size()) {
        let body = whole.inner(Margin::new(0, 1));
        screen.draw(body, canvas);
        confetti::draw(body, canvas);
        draw_heading(screen, whole.inner(Margin::new(1, 0)), canvas);
        let footer = below(whole, whole.height - 1).inner(Margin::new(1, 0));
        match overlay {
            Some(overlay) => draw_overlay(overlay, footer, canvas),
            None => draw_footer(bindings, footer, canvas),
        }
    } else {
        let notice = format!(
            "Needs {SMALLEST}; this window is {}. Your game is kept. {} quits.",
            whole.as_size(),
            canvas.key(Action::Quit)
        );
        let rows = wrapped(&notice, whole.width, whole.height).len() as u16;
        canvas.centered_paragraph(middle(whole, whole.width, rows), &notice, look.text());
    }
    for cell in &mut canvas.buffer.content {
        if cell.symbol().contains(text::is_control) {
            cell.set_symbol(" ");
        } else if look.is_ascii && !cell.symbol().is_ascii() {
            cell.set_symbol(ascii_for(cell.symbol()));
        }
    }
}

fn draw_heading(screen: &dyn Screen, row: Rect, canvas: &mut Canvas<'_>) {
    let (look, (title, status)) = (canvas.look, screen.heading());
    let room = row.width.saturating_sub(width_of(&title) + 2);
    // The status can be the only place that shows the money, so a warning shares the line.
    let least = if canvas.cx.warning.is_some() { 14 } else { 0 };
    let status = clipped(&status, room.saturating_sub(least));
    let warning = canvas.cx.warning.iter().map(|warning| {
        let text = clipped(&format!("! {warning}"), room.saturating_sub(width_of(&status) + 1));
        Span::styled(format!("  {text}"), look.bad())
    });
    let left: Line<'_> =
        std::iter::once(Span::styled(title, look.accent())).chain(warning).collect();
    canvas.line(row, left);
    canvas.line(row, Line::styled(status, look.dim()).right_aligned());
}

fn draw_footer(bindings: &[Binding], row: Rect, canvas: &mut Canvas<'_>) {
    let shown = bindings.iter().filter(|binding| !binding.label.is_empty());
    let mut hints: Vec<_> = shown
        .map(|binding| (short_keys(binding, canvas.cx), binding.label, binding.actions))
        .collect();
    // Help and back come last and always stay; the screen's own keys give way from the right.
    while hints.len() > 2
        && hints.iter().map(|(keys, label, _)| width_of(keys) + width_of(label) + 3).sum::<u16>()
            > row.width + 2
    {
        hints.remove(hints.len() - 3);
    }
    draw_hints(&hints, row, canvas);
}

fn draw_hints(hints: &[(String, &str, &[Action])], row: Rect, canvas: &mut Canvas<'_>) {
    let (look, mut x) = (canvas.look, row.x);
    for (keys, label, actions) in hints {
        let hint = Line::from(vec![
            Span::styled(keys, look.accent()),
            Span::styled(format!(" {label}"), look.dim()),
        ]);
        let area = Rect { x, width: hint.width() as u16, ..row }.intersection(row);
        canvas.line(area, hint);
        if let [only] = actions {
            canvas.target(area, Target::action(*only));
        }
        x = area.right().saturating_add(2);
    }
}

/// Takes the footer and the row above it, where every screen has only its messages.
fn draw_overlay(overlay: &Overlay, footer: Rect, canvas: &mut Canvas<'_>) {
    let (look, row) = (canvas.look, Rect { y: footer.y - 1, ..footer });
    canvas.targets = super::canvas::Targets::default();
    let whole_row = Rect { x: 0, width: row.width + 2, ..row };
    canvas.fill(whole_row, Style::reset().patch(look.text()).bg(look.theme.background));
    let (yes, no) = match overlay {
        Overlay::Question { text, .. } => {
            canvas.fill(whole_row, look.focus());
            canvas.line(row, clipped(text, row.width));
            ((format!("y/{}", canvas.key(Action::Confirm)), "yes"), ("n/esc".to_owned(), "no"))
        }
        Overlay::Prompt { label, field, .. } => {
            field.draw(label, row, canvas);
            (("enter".to_owned(), "accept"), ("esc".to_owned(), "cancel"))
        }
    };
    draw_hints(
        &[(yes.0, yes.1, &[Action::Confirm]), (no.0, no.1, &[Action::Back])],
        footer,
        canvas,
    );
}
