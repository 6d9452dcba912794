use std::fmt::Display;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, middle, width_of};
use crate::tui::narration::Choice;
use crate::tui::target::{Item, Target};

/// A row of buttons, one of which is chosen. There is always at least one.
#[derive(Debug, Clone)]
pub struct Buttons<T> {
    all: Vec<T>,
    chosen: usize,
}

impl<T: Copy + Display> Buttons<T> {
    pub fn new(all: impl Into<Vec<T>>) -> Self {
        Self { all: all.into(), chosen: 0 }
    }

    pub fn chosen(&self) -> T {
        self.all[self.chosen]
    }

    pub fn all(&self) -> &[T] {
        &self.all
    }

    pub const fn is_at_first(&self) -> bool {
        self.chosen == 0
    }

    /// Follows a left or right key, which stop at the ends.
    pub fn step(&mut self, action: Action) {
        let step = if action == Action::Left { -1 } else { 1 };
        self.point(&Item::Button(self.chosen.saturating_add_signed(step)));
    }

    /// Follows a left or right key round the ends.
    pub fn cycle(&mut self, action: Action) {
        let step = if action == Action::Left { self.all.len() - 1 } else { 1 };
        self.chosen = (self.chosen + step) % self.all.len();
    }

    pub fn point(&mut self, item: &Item) {
        if let Item::Button(index) = *item {
            self.chosen = index.min(self.all.len() - 1);
        }
    }

    /// As the line mode lists them.
    pub fn choices(&self, target: fn(Item) -> Target) -> Vec<Choice> {
        let choice = |(index, button): (usize, &T)| {
            Choice::new(button.to_string(), target(Item::Button(index)))
        };
        self.all.iter().enumerate().map(choice).collect()
    }

    /// The columns that the row would like.
    pub fn width(&self) -> u16 {
        self.all.iter().map(|button| width_of(&button.to_string()) + 6).sum()
    }

    /// The columns that some of them take without any padding.
    fn least_width(&self, range: Range<usize>) -> u16 {
        self.all[range].iter().map(|button| width_of(&button.to_string()) + 3).sum::<u16>() - 1
    }

    /// Where one row is too narrow, the first button has a row of its own.
    pub fn height(&self, columns: u16) -> u16 {
        if self.all.len() > 1 && self.least_width(0..self.all.len()) > columns { 2 } else { 1 }
    }

    /// Draws the buttons in the middle of an area's first rows.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        if self.height(area.width).min(area.height) == 2 {
            self.draw_with(0..1, Target::item, area, canvas);
            self.draw_with(1..self.all.len(), Target::item, below(area, 1), canvas);
        } else {
            self.draw_with(0..self.all.len(), Target::item, area, canvas);
        }
    }

    /// Draws them as the tabs of pages, which a click chooses and does no more.
    pub fn draw_as_tabs(&self, row: Rect, canvas: &mut Canvas<'_>) {
        self.draw_with(0..self.all.len(), Target::choice, row, canvas);
    }

    fn draw_with(
        &self,
        range: Range<usize>,
        target: fn(Item) -> Target,
        row: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let padded = self.least_width(range.clone()) + 3 * range.len() as u16 + 1;
        let (pad, gap) = if padded <= row.width { (" ", 2) } else { ("", 1) };
        let faces = range.clone().map(|index| {
            let button = self.all[index];
            if index == self.chosen {
                (format!("▸{pad}{button}{pad}◂"), canvas.look.focus())
            } else {
                (format!("[{pad}{button}{pad}]"), Style::new())
            }
        });
        let faces: Vec<_> = faces.collect();
        let total = faces.iter().map(|(text, _)| width_of(text) + gap).sum::<u16>() - gap;
        let mut x = middle(row, total, 1).x;
        for (index, (text, style)) in range.zip(faces) {
            canvas.put(x, row.y, &text, style);
            if index == self.chosen {
                canvas.rest_cursor(Rect { x, ..row });
            }
            canvas.target(Rect::new(x, row.y, width_of(&text), 1), target(Item::Button(index)));
            x += width_of(&text) + gap;
        }
    }
}
