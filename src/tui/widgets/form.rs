//! A list of rows to walk: a menu, a set-up screen or the settings.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::poster::Spread;
use crate::store::keys::Action;
use crate::tui::canvas::{
    Canvas, below, beside, bottom, clipped, middle, padded, top, width_of, wrapped,
};
use crate::tui::narration::Choice;
use crate::tui::screen::{Binding, JUMPS, LEFT_RIGHT, UP_DOWN, bind};
use crate::tui::target::{Item, Target};

pub struct Row {
    label: String,
    detail: Detail,
    about: String,
    starts_group: bool,
}

enum Detail {
    Note(String),
    /// A value that left and right change.
    Choice(String),
}

impl Row {
    pub fn link(label: impl Into<String>, about: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            detail: Detail::Note(String::new()),
            about: about.into(),
            starts_group: false,
        }
    }

    pub fn choice(
        label: impl Into<String>,
        value: impl std::fmt::Display,
        about: impl Into<String>,
    ) -> Self {
        Self { detail: Detail::Choice(value.to_string()), ..Self::link(label, about) }
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { detail: Detail::Note(note.into()), ..self }
    }

    /// With an empty line above it.
    pub fn apart(self) -> Self {
        Self { starts_group: true, ..self }
    }

    fn has_detail(&self) -> bool {
        !matches!(&self.detail, Detail::Note(note) if note.is_empty())
    }

    /// Whether left and right change something. Where they do not, left goes back.
    pub const fn has_value(&self) -> bool {
        matches!(self.detail, Detail::Choice(_))
    }

    pub fn about(&self) -> &str {
        &self.about
    }

    /// The row as the line mode lists it, given its place.
    pub fn into_choice(self, index: usize) -> Choice {
        let (Detail::Note(detail) | Detail::Choice(detail)) = self.detail;
        Choice {
            detail,
            about: self.about,
            ..Choice::new(self.label, Target::item(Item::Row(index)))
        }
    }
}

/// Home, End and the page keys, for a list that [`walked`] moves through.
pub const JUMP_KEYS: Binding = bind(JUMPS, "", "Move further");

/// Whether an action moves through a list.
pub fn walks(action: Action) -> bool {
    UP_DOWN.contains(&action) || JUMPS.contains(&action)
}

/// The place in a list after a key that moves through it. Up and down wrap round.
pub fn walked(place: usize, count: usize, action: Action) -> usize {
    const PAGE: usize = 15;
    let last = count.saturating_sub(1);
    match action {
        Action::Up => place.checked_sub(1).unwrap_or(last),
        Action::Down if place >= last => 0,
        Action::Down => place + 1,
        Action::PageUp => place.saturating_sub(PAGE),
        Action::PageDown => place + PAGE,
        Action::First => 0,
        Action::Last => last,
        _ => place,
    }
    .min(last)
}

/// The choice that is picked, or the one before `current` for left, and otherwise the one after it.
pub fn cycled<T: PartialEq + Clone>(choices: &[T], current: &T, action: Action) -> T {
    if let Action::Pick(place) = action {
        return choices.get(place).unwrap_or(current).clone();
    }
    let step = if action == Action::Left { Action::Up } else { Action::Down };
    let place = choices
        .iter()
        .position(|choice| choice == current)
        .map_or(0, |place| walked(place, choices.len(), step));
    choices.get(place).unwrap_or(current).clone()
}

/// The number of a range that is picked, or else the one that a step leads to.
pub fn stepped<T: Copy + PartialOrd>(
    current: T,
    step: isize,
    range: impl Iterator<Item = T>,
    action: Action,
) -> T {
    let all: Vec<T> = range.collect();
    let place = match action {
        Action::Pick(place) => place,
        _ => all.partition_point(|&each| each < current).saturating_add_signed(step),
    };
    all.get(place).or(all.last()).copied().unwrap_or(current)
}

/// The first line to show of a list, so that the chosen one is visible. It turns whole pages,
/// which keeps a row still under the mouse.
pub fn page_start(chosen: usize, height: u16) -> usize {
    chosen - chosen % usize::from(height.max(1))
}

pub fn height(rows: &[Row]) -> u16 {
    (rows.len() + rows.iter().skip(1).filter(|row| row.starts_group).count()) as u16
}

pub fn draw(rows: &[Row], chosen: usize, area: Rect, canvas: &mut Canvas<'_>) {
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        lines.extend((row.starts_group && index > 0).then_some(None));
        lines.push(Some((index, row)));
    }
    let place =
        lines.iter().position(|line| line.is_some_and(|(index, _)| index == chosen)).unwrap_or(0);
    let first = page_start(place, area.height);
    let labels = rows.iter().filter(|row| row.has_detail()).map(|row| width_of(&row.label) + 2);
    let label_width = labels.max().unwrap_or(0).min(area.width / 2 + 2);
    for (line, area) in lines[first..].iter().zip(area.rows()) {
        if let Some((index, row)) = *line {
            draw_row(row, index, index == chosen, label_width, area, canvas);
        }
    }
    let dim = canvas.look.dim();
    let x = area.right();
    if first > 0 {
        canvas.put(x, area.y, "▴", dim);
    }
    if first + usize::from(area.height) < lines.len() {
        canvas.put(x, area.bottom().saturating_sub(1), "▾", dim);
    }
}

fn draw_row(
    row: &Row,
    index: usize,
    is_chosen: bool,
    label_width: u16,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    let (style, quiet) =
        if is_chosen { (look.focus(), look.focus().not_bold()) } else { (look.text(), look.dim()) };
    canvas.fill(area, style);
    if is_chosen {
        canvas.rest_cursor(area);
    }
    let room = if row.has_detail() { label_width } else { area.width.saturating_sub(2) };
    canvas
        .line(area, format!("{} {}", if is_chosen { "▸" } else { " " }, padded(&row.label, room)));
    let rest = Rect {
        x: area.x + label_width + 2,
        width: area.width.saturating_sub(label_width + 3),
        ..area
    };
    match &row.detail {
        Detail::Note(note) => {
            let rest = beside(rest, (width_of(&row.label) >= label_width).into());
            canvas.line(rest, Line::styled(clipped(note, rest.width), quiet));
            canvas.target(area, Target::item(Item::Row(index)));
        }
        Detail::Choice(value) => {
            // A long value leaves the column of values, as far as its own label allows.
            let lacking = width_of(value).saturating_add(4).saturating_sub(rest.width);
            let shift =
                lacking.min(label_width.saturating_sub(width_of(&row.label)).saturating_sub(2));
            let rest = Rect { x: rest.x - shift, width: rest.width + shift, ..rest };
            let value = clipped(value, rest.width.saturating_sub(4));
            canvas.put(
                rest.x,
                area.y,
                &format!("‹ {} ›", " ".repeat(width_of(&value).into())),
                quiet,
            );
            canvas.put(rest.x + 2, area.y, &value, style.bold());
            canvas
                .target(area, Target { item: Some(Item::Row(index)), action: Some(Action::Right) });
            canvas.target(
                Rect { width: 2, ..rest },
                Target { item: Some(Item::Row(index)), action: Some(Action::Left) },
            );
        }
    }
}

/// A page that leads to a game: a title, the rows, and a word about the chosen one, beside the
/// game's picture. Returns the place for a message, which takes that word's when there is one.
pub fn draw_page(
    picture: impl FnOnce(Rect, &mut Canvas<'_>),
    title: &str,
    rows: &[Row],
    chosen: usize,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let spread = Spread::within(area);
    spread.draw_picture(picture, canvas);
    // A long list takes the blank rows first, and turns pages before it cuts a word about an entry.
    let column = Rect { y: area.y, height: area.height, ..spread.words };
    let spare = area.height.saturating_sub(height(rows) + 2);
    let rows_for =
        |row: &Row| wrapped(&row.about, column.width.saturating_sub(2), u16::MAX).len() as u16;
    let about_rows = rows.iter().map(rows_for).fold(spare, u16::max).clamp(3, 5);
    let gap = u16::from(spare > about_rows);
    let words = middle(column, column.width, height(rows) + about_rows + gap + 2);
    let rest = below(canvas.section(words, title), gap);
    draw(rows, chosen, top(rest, rest.height.saturating_sub(about_rows + 1)), canvas);
    let about = beside(bottom(rest, about_rows), 2);
    canvas.paragraph(about, rows.get(chosen).map_or("", Row::about), canvas.look.dim());
    about
}

/// The keys of every set-up screen.
pub const SETUP_KEYS: [Binding; 4] = [
    bind(&[Action::Confirm], "start", "Start the game, or open the chosen entry"),
    bind(UP_DOWN, "choose", "Choose a row"),
    bind(LEFT_RIGHT, "change", "Change its value; on a row that has none, left goes back"),
    JUMP_KEYS,
];

pub fn invite_row(about: &str) -> Row {
    Row::link("Invite a friend", about)
}

pub fn rules_row() -> Row {
    Row::link("How to play", "The rules, and some advice.")
}

/// The values of [`dice_row`], the real ones last.
pub const DICE: [&str; 2] = ["on screen", "real"];

pub fn dice_row(is_real: bool) -> Row {
    let about = "With real dice, you throw your own and type what they show. Such a game is for one \
                 keyboard, and stays out of your figures.";
    Row::choice("Dice", DICE[usize::from(is_real)], about)
}
