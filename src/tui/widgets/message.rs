use std::fmt::Display;

use ratatui::layout::Rect;

use crate::support::text;
use crate::tui::canvas::{Canvas, wrapped};

/// What a screen last had to say.
#[derive(Debug, Clone, Default)]
pub struct Message {
    text: String,
    is_complaint: bool,
}

impl Message {
    pub fn news(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_complaint: false }
    }

    pub fn complaint(cause: impl Display) -> Self {
        let text = cause.to_string();
        // A square or a file name keeps its case.
        let starts_with_word =
            text.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
        Self {
            text: if starts_with_word { text::sentence(text) } else { text + "." },
            is_complaint: true,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub const fn is_complaint(&self) -> bool {
        self.is_complaint
    }

    pub fn height(&self, columns: u16) -> u16 {
        wrapped(&self.text, columns, u16::MAX).len() as u16
    }

    /// Returns the rows that are left below it.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        canvas.paragraph(
            area,
            &self.text,
            if self.is_complaint { canvas.look.bad() } else { canvas.look.text() },
        )
    }

    /// Takes the place of whatever is in an area, unless there is nothing to say.
    pub fn draw_over(&self, area: Rect, canvas: &mut Canvas<'_>) {
        if !self.is_empty() {
            canvas.fill(area, canvas.look.text());
            self.draw(area, canvas);
        }
    }
}
