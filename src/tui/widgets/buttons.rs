use std::fmt::Display;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, middle, width_of};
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

    /// The columns that the row would like.
    pub fn width(&self) -> u16 {
        self.all.iter().map(|button| width_of(&button.to_string()) + 6).sum()
    }

    /// Draws the buttons in the middle of a row.
    pub fn draw(&self, row: Rect, canvas: &mut Canvas<'_>) {
        self.draw_with(Target::item, row, canvas);
    }

    /// Draws them as the tabs of pages, which a click chooses and does no more.
    pub fn draw_as_tabs(&self, row: Rect, canvas: &mut Canvas<'_>) {
        self.draw_with(Target::choice, row, canvas);
    }

    fn draw_with(&self, target: fn(Item) -> Target, row: Rect, canvas: &mut Canvas<'_>) {
        let (pad, gap) = if self.width() <= row.width { (" ", 2) } else { ("", 1) };
        let faces = self.all.iter().enumerate().map(|(index, button)| {
            if index == self.chosen {
                (format!("▸{pad}{button}{pad}◂"), canvas.look.focus())
            } else {
                (format!("[{pad}{button}{pad}]"), Style::new())
            }
        });
        let faces: Vec<_> = faces.collect();
        let total = faces.iter().map(|(text, _)| width_of(text) + gap).sum::<u16>() - gap;
        let mut x = middle(row, total, 1).x;
        for (index, (text, style)) in faces.into_iter().enumerate() {
            canvas.put(x, row.y, &text, style);
            if index == self.chosen {
                canvas.rest_cursor(Rect { x, ..row });
            }
            canvas.target(Rect::new(x, row.y, width_of(&text), 1), target(Item::Button(index)));
            x += width_of(&text) + gap;
        }
    }
}
