//! What surrounds every screen: the heading, the footer of keys, questions and prompts.

use itertools::join;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, USUAL_WIDTH, below, clipped, middle, width_of, wrapped};
use super::look::Look;
use super::page::Page;
use super::prompt::Prompt;
use super::screen::{Binding, Heading, bind};
use super::target::{Item, Target, Targets};
use super::widgets;
use super::widgets::message::Message;
use crate::store::files::WriteFailure;
use crate::store::keys::{Action, ScreenKeys};

const SMALLEST: Size = Size::new(40, 24);

pub const fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// A screen's own bindings, then those that work everywhere.
pub fn with_common_bindings(
    mut bindings: Vec<Binding>,
    has_rules: bool,
    is_menu: bool,
) -> Vec<Binding> {
    let common = [
        has_rules.then_some(bind(&[Action::Rules], "", "Read the rules")),
        Some(bind(&[Action::Help], "help", "Show the keys")),
        (!is_menu).then_some(bind(&[Action::Back], "back", "Go back; a game in progress is kept")),
        Some(bind(
            &[Action::Quit],
            if is_menu { "quit" } else { "" },
            "Quit; a game in progress is kept",
        )),
    ];
    for binding in common.into_iter().flatten() {
        match bindings.iter().position(|own| own.actions.contains(&binding.actions[0])) {
            None => bindings.push(binding),
            // A screen's own way back still comes last.
            Some(own) if binding.actions == [Action::Back] => bindings[own..].rotate_left(1),
            Some(_) => {}
        }
    }
    bindings
}

pub fn help_page(
    title: &str,
    bindings: &[Binding],
    keys: &ScreenKeys,
    look: &Look,
    failures: &[WriteFailure],
) -> Page {
    let all_keys = |binding: &Binding| {
        let main = short_keys(binding, keys, look);
        let others = match binding.actions {
            [only] => Some(join(keys.keys(*only).skip(1), ", ")),
            several => {
                let seconds = several.iter().map(|&action| keys.keys(action).nth(1));
                seconds.collect::<Option<Vec<_>>>().map(|seconds| join(seconds, " "))
            }
        };
        let others = others.filter(|others| !others.is_empty());
        join(std::iter::once(main).chain(others), ", ")
    };
    let column =
        bindings.iter().map(|binding| all_keys(binding).chars().count()).max().unwrap_or(0);
    let row = |binding: &Binding| format!("  {:<column$}  \t{}", all_keys(binding), binding.help);
    let warning = match failures {
        [] => String::new(),
        _ => format!("# Warning\n{}\n\n", join(failures, "\n")),
    };
    let rows = join(bindings.iter().map(row), "\n");
    Page::new("Help", &format!("{warning}# Keys: {title}\n{rows}"))
}

fn short_keys(binding: &Binding, keys: &ScreenKeys, look: &Look) -> String {
    let names: Vec<String> = binding.actions.iter().map(|&action| keys.main_key(action)).collect();
    look.glyphs.keys(&names)
}

/// Where the parts of a frame go.
pub struct Frame {
    pub heading: Rect,
    pub body: Rect,
    pub footer: Rect,
}

/// Clears the frame. In a window that is too small it says so, and has no room for anything else.
pub fn begin(canvas: &mut Canvas<'_>) -> Option<Frame> {
    let whole = canvas.buffer.area;
    let look = canvas.look;
    canvas.fill(whole, look.text().bg(look.inks.theme.background));
    if fits(whole.as_size()) {
        let padded = whole.inner(Margin::new(1, 0));
        return Some(Frame {
            heading: Rect { height: 1, ..padded },
            body: whole.inner(Margin::new(0, 1)),
            footer: below(padded, whole.height - 1),
        });
    }
    let notice = format!(
        "Needs {SMALLEST}; this window is {}. Your game is kept. {} quits.",
        whole.as_size(),
        canvas.key(Action::Quit)
    );
    draw_in_the_middle(&notice, whole, canvas);
    None
}

/// In place of a screen that has no layout for a narrow window.
pub fn draw_need_of_width(body: Rect, canvas: &mut Canvas<'_>) {
    let notice = format!(
        "This screen needs {USUAL_WIDTH} columns, and the window has {}. Nothing is lost: widen it, or press {} to go back.",
        body.width,
        canvas.key(Action::Back)
    );
    draw_in_the_middle(&notice, body.inner(Margin::new(1, 0)), canvas);
}

fn draw_in_the_middle(text: &str, area: Rect, canvas: &mut Canvas<'_>) {
    let rows = wrapped(text, area.width, area.height).len() as u16;
    canvas.centered_paragraph(middle(area, area.width, rows), text, canvas.look.text());
}

/// As many of the first parts of a status as fit. A narrow window may have room for none.
fn fitting_status(status: &str, room: u16, is_narrow: bool) -> String {
    if !is_narrow {
        return clipped(status, room);
    }
    let ends = status.match_indices(" · ").map(|(end, _)| end).chain([status.len()]);
    let starts = ends.map(|end| &status[..end]);
    starts.take_while(|start| width_of(start) <= room).last().unwrap_or_default().to_owned()
}

pub fn draw_heading(
    heading: Heading,
    failures: &[WriteFailure],
    row: Rect,
    canvas: &mut Canvas<'_>,
) {
    const LEAST_WARNING: u16 = 22;
    let look = canvas.look;
    let room = row.width.saturating_sub(width_of(&heading.title) + 2);
    // The status can be the only place that shows the money, so a warning shares the line.
    let kept_for_warning = if failures.is_empty() { 0 } else { LEAST_WARNING };
    let status =
        fitting_status(&heading.status, room.saturating_sub(kept_for_warning), canvas.is_narrow());
    let warning = failures.first().map(|failure| {
        // The help page has all of it.
        let room = room.saturating_sub(width_of(&status) + 1);
        let wordings = failure.wordings().map(|wording| format!("! {wording}"));
        let [.., shortest] = &wordings;
        let fitting = wordings.iter().find(|wording| width_of(wording) <= room);
        let text = clipped(fitting.unwrap_or(shortest), room);
        Span::styled(format!("  {text}"), look.bad())
    });
    let title = Span::styled(heading.title, look.accent());
    canvas.line(row, std::iter::once(title).chain(warning).collect::<Line<'_>>());
    canvas.line(row, Line::styled(status, look.dim()).right_aligned());
}

pub fn draw_footer(bindings: &[Binding], row: Rect, canvas: &mut Canvas<'_>) {
    let has_keys = |binding: &&Binding| {
        binding.actions.iter().all(|&action| canvas.keys.keys(action).next().is_some())
    };
    let shown = bindings.iter().filter(|binding| !binding.label.is_empty()).filter(has_keys);
    let hint = |binding: &Binding| Hint {
        keys: short_keys(binding, canvas.keys, canvas.look),
        label: binding.label,
        target: if let [only] = binding.actions { Target::action(*only) } else { Target::NOTHING },
    };
    let mut hints: Vec<Hint> = shown.map(hint).collect();
    let width = |hints: &[Hint]| -> u16 {
        hints.iter().map(|hint| width_of(&hint.keys) + width_of(hint.label) + 3).sum()
    };
    // The keys that work everywhere always stay; the screen's own give way from the right. With room
    // for only one of those it is Confirm, and a table's strip leads to the friends.
    let is_narrow = canvas.is_narrow();
    let gives_way = |hint: &Hint| match hint.target.action {
        Some(Action::Chat | Action::Help | Action::Back | Action::Quit) => false,
        Some(Action::Friends) => is_narrow,
        Some(Action::Confirm) => !is_narrow,
        _ => true,
    };
    // Of so few, the arrows are the ones that need no telling.
    if is_narrow && width(&hints) > row.width + 2 {
        hints.retain(|hint| hint.target.action.is_some());
    }
    let is_confirm = |hint: &Hint| hint.target.action == Some(Action::Confirm);
    while width(&hints) > row.width + 2
        && let Some(last) = hints.iter().rposition(gives_way).or(hints.iter().position(is_confirm))
    {
        hints.remove(last);
    }
    draw_hints(&hints, row, canvas);
}

/// Keys, what they do, and what a click on them does.
struct Hint {
    keys: String,
    label: &'static str,
    target: Target,
}

impl Hint {
    fn new(keys: &str, label: &'static str, target: Target) -> Self {
        Self { keys: keys.to_owned(), label, target }
    }
}

fn draw_hints(hints: &[Hint], row: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let mut x = row.x;
    for Hint { keys, label, target } in hints {
        let hint = Line::from(vec![
            Span::styled(keys, look.accent()),
            Span::styled(format!(" {label}"), look.dim()),
        ]);
        let area = Rect { x, width: hint.width() as u16, ..row }.intersection(row);
        canvas.line(area, hint);
        canvas.target(area, target.clone());
        x = area.right().saturating_add(2);
    }
}

/// Clears the rows above the footer, where every screen has only its messages.
fn take_rows(rows: u16, footer: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let look = canvas.look;
    let area = Rect { y: footer.y - rows, height: rows, ..footer };
    let blank = Style::reset().patch(look.text()).bg(look.inks.theme.background);
    canvas.fill(area.outer(Margin::new(1, 0)), blank);
    area
}

/// Of a notice or a question.
const fn most_rows(canvas: &Canvas<'_>) -> u16 {
    if canvas.is_narrow() { 8 } else { 4 }
}

pub fn draw_notice(notice: &Message, footer: Rect, canvas: &mut Canvas<'_>) {
    let area = take_rows(notice.height(footer.width).min(most_rows(canvas)), footer, canvas);
    notice.draw(area, canvas);
}

/// What a question can be answered with.
#[derive(Clone, Copy)]
pub enum Answers {
    YesOrNo,
    /// Either does something, so going back is a third.
    YesNoOrCancel,
    ContinueOrReplace,
}

/// Returns how many rows it takes above the footer.
pub fn draw_question(
    question: &str,
    answers: Answers,
    footer: Rect,
    canvas: &mut Canvas<'_>,
) -> u16 {
    let lines = wrapped(question, footer.width, most_rows(canvas));
    let area = take_rows(lines.len() as u16, footer, canvas);
    canvas.fill(area.outer(Margin::new(1, 0)), canvas.look.focus());
    canvas.lines(area, lines.into_iter().map(Line::from));
    canvas.rest_cursor(area);
    let [yes, no] = [true, false].map(|agrees| Target::choice(Item::Answer { agrees }));
    let hints = match answers {
        Answers::YesOrNo => vec![Hint::new("y", "yes", yes), Hint::new("n/esc", "no", no)],
        Answers::YesNoOrCancel => {
            vec![
                Hint::new("y", "yes", yes),
                Hint::new("n", "no", no),
                Hint::new("esc", "cancel", Target::action(Action::Back)),
            ]
        }
        Answers::ContinueOrReplace => {
            let [go_on, replace] = if canvas.is_narrow() {
                ["continue", "replace"]
            } else {
                ["continue it", "replace it"]
            };
            vec![
                Hint::new(&canvas.key(Action::Confirm), go_on, Target::action(Action::Confirm)),
                Hint::new("y", replace, yes),
                Hint::new("n/esc", "back", no),
            ]
        }
    };
    canvas.targets = Targets::default();
    draw_hints(&hints, footer, canvas);
    area.height
}

/// Returns how many rows it takes above the footer.
pub fn draw_prompt(prompt: &Prompt, footer: Rect, canvas: &mut Canvas<'_>) -> u16 {
    let rows = take_rows(widgets::prompt::height(prompt, footer.width), footer, canvas);
    widgets::prompt::draw(prompt, rows, canvas);
    let mut hints = vec![
        Hint::new("enter", "accept", Target::action(Action::Confirm)),
        Hint::new("esc", "cancel", Target::action(Action::Back)),
    ];
    hints.extend(prompt.names_a_file().then(|| Hint::new("tab", "complete", Target::NOTHING)));
    hints.extend(prompt.can_recall().then(|| Hint::new("↑", "earlier", Target::NOTHING)));
    canvas.targets = Targets::default();
    draw_hints(&hints, footer, canvas);
    if let Some(limit) = prompt.reached_limit() {
        let words = if canvas.is_narrow() { "at most" } else { "characters at most" };
        canvas.right(footer, &format!("{limit} {words}"), canvas.look.bad());
    }
    rows.height
}
