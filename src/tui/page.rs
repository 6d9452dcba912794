//! A page of text: rules, help or a notice.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::access::Access;
use super::canvas::{Canvas, beside, left, middle, wrapped};
use super::context::Context;
use super::scene::Scene;
use super::screen::{Controls, Event, Flow, Heading, JUMPS, Screen, UP_DOWN, bind};
use super::widgets::form;
use super::widgets::poster::{self, Picture};
use crate::store::keys::Action;

const WIDTH: u16 = 78;

pub struct Page {
    title: String,
    /// Each line, and whether it is a heading.
    lines: Vec<(String, bool)>,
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

impl Page {
    /// In the text, `# ` starts a heading.
    pub fn new(title: &str, text: &str) -> Self {
        let wrap = |line: &str| {
            let heading = line.strip_prefix("# ");
            let is_heading = heading.is_some();
            wrapped(heading.unwrap_or(line), WIDTH - 4, u16::MAX)
                .into_iter()
                .map(move |line| (line, is_heading))
        };
        Self {
            title: title.to_owned(),
            lines: text.lines().flat_map(wrap).collect(),
            picture: None,
            first: 0,
            most_scroll: Cell::new(0),
        }
    }

    pub fn rules(game: &str, text: &str, picture: Picture) -> Self {
        Self { picture: Some(picture), ..Self::new(&format!("How to play {game}"), text) }
    }
}

impl<A: Access> Screen<A> for Page {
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
        let frame = middle(area, WIDTH, self.lines.len().min(1000) as u16 + 2);
        let inside = canvas.panel(frame, "");
        self.most_scroll.set(self.lines.len().saturating_sub(inside.height.into()));
        let first = self.first.min(self.most_scroll.get());
        let styled = self.lines[first..].iter().map(|(line, is_heading)| {
            Line::styled(line, if *is_heading { look.accent() } else { look.text() })
        });
        canvas.scrolling_lines(inside, styled);
        canvas.rest_cursor(inside);
        if first < self.most_scroll.get() {
            canvas.put(frame.right() - 11, frame.bottom() - 1, " ▾ more ", look.accent());
        }
    }
}
