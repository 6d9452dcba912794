//! A page of text: rules, help or a notice.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::access::Access;
use super::canvas::{Canvas, beside, left, middle, wrapped};
use super::context::{Context, Scene};
use super::screen::{Binding, Flow, Heading, JUMPS, Screen, UP_DOWN, bind};
use super::widgets::{form, poster};
use crate::games::othello::screens::board;
use crate::rules::pig::Variant;
use crate::session::GameKind;
use crate::session::games::Games;
use crate::store::keys::Action;

const WIDTH: u16 = 78;

pub struct Page {
    title: String,
    /// Each line, and whether it is a heading.
    lines: Vec<(String, bool)>,
    /// The game whose picture goes beside the text, where there is room.
    picture: Option<GameKind>,
    first: usize,
    /// How far the page could scroll when it was last drawn.
    most_scroll: Cell<usize>,
}

impl Page {
    pub fn new(title: String, text: impl AsRef<str>) -> Self {
        let wrap = |line: &str| {
            let heading = line.strip_prefix("# ");
            let is_heading = heading.is_some();
            wrapped(heading.unwrap_or(line), WIDTH - 4, u16::MAX)
                .into_iter()
                .map(move |line| (line, is_heading))
        };
        Self {
            title,
            lines: text.as_ref().lines().flat_map(wrap).collect(),
            picture: None,
            first: 0,
            most_scroll: Cell::new(0),
        }
    }

    pub fn rules(kind: GameKind, pig: Variant) -> Self {
        let text = match (kind, pig) {
            (GameKind::Othello, _) => include_str!("../../assets/rules/othello.txt"),
            (GameKind::Pig, Variant::Classic) => include_str!("../../assets/rules/pig.txt"),
            (GameKind::Pig, Variant::TwoDice) => {
                include_str!("../../assets/rules/pig-two-dice.txt")
            }
            (GameKind::Pig, Variant::BigPig) => {
                include_str!("../../assets/rules/pig-big-pig.txt")
            }
            (GameKind::Pig, Variant::Hog) => include_str!("../../assets/rules/pig-hog.txt"),
            (GameKind::Craps, _) => include_str!("../../assets/rules/craps.txt"),
        };
        let title = if kind == GameKind::Pig { pig.title().to_owned() } else { kind.title() };
        Self { picture: Some(kind), ..Self::new(format!("How to play {title}"), text) }
    }
}

impl<A: Access> Screen<A> for Page {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(self.title.clone(), "")
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(UP_DOWN, "scroll", "Scroll"),
            bind(JUMPS, "", "Scroll further"),
            bind(&[Action::Confirm], "close", "Close the page"),
            bind(&[Action::Help], "", "Close the page"),
        ]
    }

    fn act(&mut self, action: Action, _cx: &mut Context<'_, A>) -> Flow {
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
        let size = board::size_within(beside(area, WIDTH + 4).as_size());
        if let Some(kind) = self.picture.filter(|_| WIDTH + 4 + size.width <= area.width) {
            let whole = middle(area, WIDTH + 2 + size.width, area.height);
            poster::draw(kind, middle(beside(whole, WIDTH + 2), size.width, size.height), canvas);
            area = left(whole, WIDTH);
        }
        let frame = middle(area, WIDTH, self.lines.len().min(1000) as u16 + 2);
        let inside = canvas.panel(frame, "");
        self.most_scroll.set(self.lines.len().saturating_sub(inside.height.into()));
        let first = self.first.min(self.most_scroll.get());
        let styled = self.lines[first..].iter().map(|(line, is_heading)| {
            Line::styled(line, if *is_heading { look.accent() } else { look.text() })
        });
        canvas.lines(inside, styled);
        canvas.rest_cursor(inside);
        if first < self.most_scroll.get() {
            canvas.put(frame.right() - 11, frame.bottom() - 1, " ▾ more ", look.accent());
        }
    }
}
