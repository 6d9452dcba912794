//! A page of text: rules, help or a notice.

use std::cell::{Cell, RefCell};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::access::Access;
use super::canvas::{Canvas, beside, left, middle, width_of, wrapped};
use super::context::Context;
use super::narration::{Narration, Narrator};
use super::scene::Scene;
use super::screen::{Controls, Event, Flow, Heading, JUMPS, Screen, UP_DOWN, bind};
use super::widgets::form;
use super::widgets::poster::{self, Picture};
use crate::store::keys::Action;
use crate::support::text::sentence;

const WIDTH: u16 = 78;

pub struct Page {
    title: String,
    text: String,
    /// The columns that the text was last wrapped to, and each line with whether it is a heading.
    wrapped: RefCell<(u16, Vec<(String, bool)>)>,
    /// It goes beside the text, where there is room.
    picture: Option<Picture>,
    first: usize,
    /// How far the page could scroll when it was last drawn.
    most_scroll: Cell<usize>,
}

/// In the text, `# ` starts a heading.
pub fn show(title: &str, text: &str) -> Flow {
    Flow::show(Page::new(title, text))
}

/// What follows a tab stays in its column, or where that is too narrow goes below what precedes it.
fn wrap(line: &str, columns: u16) -> Vec<String> {
    const LEAST_COLUMN: u16 = 30;
    const INDENT: &str = "    ";
    let Some((lead, rest)) = line.split_once('\t') else { return wrapped(line, columns, u16::MAX) };
    let room = columns.saturating_sub(width_of(lead));
    if room < LEAST_COLUMN {
        let below = wrapped(rest, columns.saturating_sub(width_of(INDENT)), u16::MAX);
        let below = below.into_iter().map(|row| format!("{INDENT}{row}"));
        return [lead.trim().to_owned()].into_iter().chain(below).collect();
    }
    let leads =
        [lead.to_owned()].into_iter().chain(std::iter::repeat(" ".repeat(width_of(lead).into())));
    leads.zip(wrapped(rest, room, u16::MAX)).map(|(lead, row)| lead + &row).collect()
}

fn lines(text: &str, columns: u16) -> Vec<(String, bool)> {
    let rows = |line: &str| {
        let heading = line.strip_prefix("# ");
        let is_heading = heading.is_some();
        wrap(heading.unwrap_or(line), columns).into_iter().map(move |row| (row, is_heading))
    };
    text.lines().flat_map(rows).collect()
}

impl Page {
    /// In the text, `# ` starts a heading.
    pub fn new(title: &str, text: &str) -> Self {
        Self {
            title: title.to_owned(),
            text: text.to_owned(),
            wrapped: RefCell::default(),
            picture: None,
            first: 0,
            most_scroll: Cell::new(0),
        }
    }

    pub fn rules(game: &str, text: &str, picture: Picture) -> Self {
        Self { picture: Some(picture), ..Self::new(&format!("How to play {game}"), text) }
    }
}

impl<A> Narrator<A> for Page {
    fn narrate(&self, _scene: Scene<'_>) -> Narration {
        let is_a_diagram = |line: &str| {
            line.starts_with("  ") && line.split(' ').filter(|word| word.len() == 1).count() > 5
        };
        let lines = self.text.lines().filter(|line| !is_a_diagram(line));
        Narration::page(lines.map(|line| match line.strip_prefix("# ") {
            Some(heading) => sentence(heading),
            // Two spaces part the columns of a table.
            None => itertools::join(
                line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()),
                ": ",
            ),
        }))
    }
}

impl<A: Access> Screen<A> for Page {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(self.title.clone(), "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([
            bind(UP_DOWN, "scroll", "Scroll"),
            bind(JUMPS, "", "Scroll further"),
            bind(&[Action::Confirm], "close", "Close the page"),
            bind(&[Action::Help], "", "Close the page"),
        ])
    }

    fn handle(&mut self, event: Event<'_>, _cx: &mut Context<'_, A>) -> Flow {
        let Event::Action(action) = event else { return Flow::Stay };
        self.first = match action {
            Action::Confirm | Action::Help => return Flow::Back,
            Action::Up => self.first.saturating_sub(1),
            Action::Down => (self.first + 1).min(self.most_scroll.get()),
            _ => form::walked(self.first, self.most_scroll.get() + 1, action),
        };
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let mut area = area;
        let size = poster::size_within(beside(area, WIDTH + 4).as_size());
        if let Some(picture) = self.picture
            && WIDTH + 4 + size.width <= area.width
        {
            let whole = middle(area, WIDTH + 2 + size.width, area.height);
            picture(middle(beside(whole, WIDTH + 2), size.width, size.height), canvas);
            area = left(whole, WIDTH);
        }
        let columns = WIDTH.min(area.width).saturating_sub(4);
        let (wrapped_to, lines) = &mut *self.wrapped.borrow_mut();
        if std::mem::replace(wrapped_to, columns) != columns {
            *lines = self::lines(&self.text, columns);
        }
        let frame = middle(area, WIDTH, lines.len().min(1000) as u16 + 2);
        let inside = canvas.panel(frame, "");
        self.most_scroll.set(lines.len().saturating_sub(inside.height.into()));
        let first = self.first.min(self.most_scroll.get());
        let styled = lines[first..].iter().map(|(line, is_heading)| {
            Line::styled(line, if *is_heading { look.accent() } else { look.text() })
        });
        canvas.scrolling_lines(inside, styled);
        canvas.rest_cursor(inside);
        if first < self.most_scroll.get() {
            canvas.put(frame.right() - 11, frame.bottom() - 1, " ▾ more ", look.accent());
        }
    }
}
