//! Drawing that cannot reach outside the buffer, and that notes what can be clicked.

use std::time::Instant;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::cuts;
use super::image::{Image, UNDER_AN_IMAGE};
use super::key_names::KeyNames;
use super::look::{Ink, Look, Sprite};
use super::prompt::Prompt;
use super::target::{Target, Targets};
use crate::store::keys::{Action, ScreenKeys};

/// A window of fewer columns is narrow, and screens have another layout for it.
pub const USUAL_WIDTH: u16 = 80;

/// Where the terminal's own cursor goes, for screen readers and input methods to follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    /// Hidden, on the selection.
    Resting(Position),
    Typing(Position),
}

impl Default for Cursor {
    fn default() -> Self {
        Self::Resting(Position::ORIGIN)
    }
}

/// What a frame is drawn with, and what is noted of it meanwhile.
pub struct Pen<'a> {
    pub look: &'a Look,
    pub keys: &'a ScreenKeys,
    pub now: Instant,
    /// The screen's [own](super::screen::Controls::prompt).
    pub prompt: Option<&'a Prompt>,
    pub targets: Targets,
    pub cursor: Cursor,
    pub images: Vec<Image>,
}

impl Pen<'_> {
    pub fn draw_on<T>(
        &mut self,
        buffer: &mut Buffer,
        draw: impl FnOnce(&mut Canvas<'_>) -> T,
    ) -> T {
        let Self { look, keys, now, prompt, cursor, .. } = *self;
        let (targets, images) =
            (std::mem::take(&mut self.targets), std::mem::take(&mut self.images));
        let mut canvas = Canvas { buffer, look, keys, now, prompt, targets, cursor, images };
        let drawn = draw(&mut canvas);
        (self.targets, self.cursor, self.images) = (canvas.targets, canvas.cursor, canvas.images);
        drawn
    }
}

/// A [`Pen`] on a buffer.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: &'a Look,
    pub keys: &'a ScreenKeys,
    pub now: Instant,
    pub prompt: Option<&'a Prompt>,
    pub targets: Targets,
    pub cursor: Cursor,
    pub images: Vec<Image>,
}

impl Canvas<'_> {
    pub const fn is_narrow(&self) -> bool {
        self.buffer.area.width < USUAL_WIDTH
    }

    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.add(area, target);
    }

    /// Marks the start of an area as the selection.
    pub const fn rest_cursor(&mut self, selection: Rect) {
        self.cursor = Cursor::Resting(selection.as_position());
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes one line in the top row of an area.
    pub fn line<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) {
        let mut line: Line<'_> = line.into();
        // A line's own style would colour the whole area, not just its text.
        let style = std::mem::take(&mut line.style);
        for span in &mut line.spans {
            span.style = style.patch(span.style);
        }
        let row = top(area, 1);
        if cuts::are_collected() {
            self.note_cuts(row, &line.to_string(), line.alignment.unwrap_or_default());
        }
        self.widget(row, line);
    }

    /// Notes what a row has no room for, and any words there that the text is about to cover.
    fn note_cuts(&self, row: Rect, text: &str, alignment: Alignment) {
        let row = row.intersection(self.buffer.area);
        let room = if row.is_empty() { 0 } else { row.width };
        let (shown, width) = text.unicode_truncate(room.into());
        cuts::note(text, &text[shown.len()..]);
        let spare = room - width as u16;
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        let text_in = |area: Rect| -> String {
            area.positions().map(|position| self.buffer[position].symbol()).collect()
        };
        let covered = text_in(left(beside(row, indent), width as u16));
        if covered != shown && covered.contains(char::is_alphanumeric) {
            cuts::note(&format!("{} (under {text})", text_in(row).trim()), &covered);
        }
    }

    pub fn centered(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Line::styled(clipped(text, area.width), style).centered());
    }

    /// Writes lines from the top of an area, which should have room for them all.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in (0..=u16::MAX).zip(lines) {
            self.line(below(area, row), line);
        }
    }

    /// Writes as many lines as fit, of a list that scrolls to the rest.
    pub fn scrolling_lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    /// Writes wrapped text, and returns the rows that are left below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let lines = wrapped(text, area.width, area.height);
        let used = lines.len() as u16;
        self.lines(area, lines.into_iter().map(|line| Line::styled(line, style)));
        below(area, used)
    }

    pub fn centered_paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let lines = wrapped(text, area.width, area.height);
        self.lines(area, lines.into_iter().map(|line| Line::styled(line, style).centered()));
    }

    /// Writes text at the right end of an area's top row.
    pub fn right(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, Line::styled(clipped(text, area.width), style).right_aligned());
    }

    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if cuts::are_collected() {
            self.note_cuts(Rect::new(x, y, self.buffer.area.width, 1), text, Alignment::Left);
        }
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, text, style);
        }
    }

    pub fn cell(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn sprite(&mut self, area: Rect, sprite: Sprite) {
        for (offset, glyph, style) in sprite {
            self.cell(area.x + offset.x, area.y + offset.y, glyph, style);
        }
    }

    /// Only for a look that has [graphics](Look::graphics).
    pub fn image(&mut self, image: Image) {
        for position in image.area.intersection(self.buffer.area).positions() {
            self.buffer[position].set_symbol(UNDER_AN_IMAGE);
        }
        self.images.push(image);
    }

    /// Empties an area. Whatever was there keeps only the colours that the style leaves unset.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return;
        }
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        // A row at a time, since this is the largest part of drawing a frame.
        for y in area.top()..area.bottom() {
            let first = self.buffer.index_of(area.x, y);
            for cell in &mut self.buffer.content[first..][..area.width.into()] {
                let (fg, bg) = (style.fg.unwrap_or(cell.fg), style.bg.unwrap_or(cell.bg));
                cell.clone_from(&blank);
                cell.set_fg(fg).set_bg(bg);
            }
        }
    }

    pub fn fill_with(&mut self, area: Rect, glyph: char, style: Style) {
        self.fill(area, style);
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].set_char(glyph);
        }
    }

    /// Lays down felt, wood or a card. Without colour it gets a line round it instead.
    pub fn surface(&mut self, area: Rect, ink: Ink) {
        self.fill(area, ink.style());
        if self.look.outlines_surfaces() {
            self.widget(area, Block::bordered().border_type(BorderType::Rounded));
        }
    }

    /// Writes a quiet title with a rule after it, and returns the area below.
    pub fn section(&mut self, area: Rect, title: &str) -> Rect {
        if area.is_empty() {
            return area;
        }
        let rule = Style::new().fg(self.look.inks.theme.border);
        self.fill_with(top(area, 1), '─', rule);
        self.line(area, Span::styled(clipped(&format!("{title} "), area.width), self.look.dim()));
        below(area, 1)
    }

    /// Draws a titled frame, and returns the padded area inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.look.inks.theme.border);
        let title = if title.is_empty() {
            String::new()
        } else {
            format!(" {} ", clipped(title, area.width.saturating_sub(4)))
        };
        self.widget(area, frame.title(Span::styled(title, self.look.text().bold())));
        area.inner(Margin::new(2, 1))
    }

    /// The main key of an action, for use in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.keys.main_key(action)
    }

    pub const fn key_names(&self) -> KeyNames<'_> {
        KeyNames::Keys(self.keys)
    }
}

pub fn width_of(text: &str) -> u16 {
    text.width().min(u16::MAX.into()) as u16
}

/// The text, cut to a number of columns with an ellipsis. Tests allow that only of users' text.
pub fn clipped(text: &str, columns: u16) -> String {
    let (shown, lost) = with_ellipsis(text, columns);
    cuts::note(text, lost);
    shown
}

/// What is shown of a text, and what is lost.
fn with_ellipsis(text: &str, columns: u16) -> (String, &str) {
    if width_of(text) <= columns {
        return (text.to_owned(), "");
    }
    let (start, _) = text.unicode_truncate(columns.saturating_sub(1).into());
    (format!("{start}…"), &text[start.len()..])
}

/// A name cut to a number of columns. A number at its end is what tells it apart, so "Guest 2"
/// becomes "G2" and not "Gue…".
pub fn clipped_name(name: &str, columns: u16) -> String {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match stem.graphemes(true).next() {
        Some(initial) if width_of(name) > columns && stem.len() < name.len() => {
            with_ellipsis(&format!("{initial}{}", &name[stem.len()..]), columns).0
        }
        _ => with_ellipsis(name, columns).0,
    }
}

/// The text in exactly so many columns.
pub fn padded(text: &str, columns: u16) -> String {
    let text = clipped(text, columns);
    let gap = " ".repeat(columns.saturating_sub(width_of(&text)).into());
    text + &gap
}

pub fn wrapped(text: &str, columns: u16, most_lines: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut lines: Vec<String> =
        textwrap::wrap(text, options).into_iter().map(String::from).collect();
    if lines.len() > most_lines.into() {
        cuts::note(text, &lines.split_off(most_lines.into()).join(" "));
        if let Some(last) = lines.last_mut() {
            *last = with_ellipsis(&format!("{last} …"), columns).0;
        }
    }
    lines
}

pub fn has_room_for(text: &str, area: Rect) -> bool {
    wrapped(text, area.width, u16::MAX).len() <= area.height.into()
}

/// As many of a text's first sentences as an area has room for. That may be none.
pub fn whole_sentences(text: &str, area: Rect) -> &str {
    let stops = text.match_indices('.').map(|(stop, _)| stop + 1);
    let ends = stops.filter(|&end| text[end..].starts_with(char::is_whitespace));
    let fits = |start: &&str| has_room_for(start, area);
    ends.chain([text.len()]).map(|end| &text[..end]).take_while(fits).last().unwrap_or_default()
}

/// The first rows of an area.
pub fn top(area: Rect, rows: u16) -> Rect {
    Rect { height: rows.min(area.height), ..area }
}

/// The last rows of an area.
pub fn bottom(area: Rect, rows: u16) -> Rect {
    below(area, area.height.saturating_sub(rows))
}

/// The first columns of an area.
pub fn left(area: Rect, columns: u16) -> Rect {
    Rect { width: columns.min(area.width), ..area }
}

/// What is left of an area to the right of its first columns.
pub fn beside(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// What is left of an area below its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// An area of at most the given size in the middle of another.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    // An odd cell that is left over stays at the right, or at the bottom.
    let even = |room: u16, length: u16| room - room.saturating_sub(length) % 2;
    let area = Rect { width: even(area.width, width), height: even(area.height, height), ..area };
    area.centered(Constraint::Length(width), Constraint::Length(height))
}
