//! One line of typed text.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::store::keys::Key;
use crate::text;
use crate::ui::canvas::{Canvas, width_of};

#[derive(Debug, Clone, Default)]
pub struct Field {
    text: String,
    /// The text is only a suggestion, and typing replaces it.
    is_offer: bool,
}

impl Field {
    pub fn offering(text: String) -> Self {
        Self { is_offer: !text.is_empty(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns whether the key was one that edits.
    pub fn press(&mut self, key: Key) -> bool {
        match key.code {
            KeyCode::Char('u') if key.control => self.text.clear(),
            // Space is left to confirm a suggestion.
            KeyCode::Char(' ') if self.is_offer => return false,
            KeyCode::Char(letter) if !key.control => self.paste(letter.encode_utf8(&mut [0; 4])),
            KeyCode::Backspace => self
                .text
                .truncate(self.text.grapheme_indices(true).next_back().map_or(0, |(last, _)| last)),
            KeyCode::Right | KeyCode::End => {}
            _ => return false,
        }
        self.is_offer = false;
        true
    }

    /// Line breaks are kept, since a pasted record needs them.
    pub fn paste(&mut self, pasted: &str) {
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
        self.text.push_str(pasted);
    }

    /// Draws the label and as much of the end of the text as fits.
    pub fn draw(&self, label: &str, row: Rect, canvas: &mut Canvas<'_>) {
        let (look, mut room) = (canvas.look, row.width.saturating_sub(width_of(label) + 3));
        let graphemes = self.text.graphemes(true).rev().take(row.width.into());
        let visible = graphemes
            .map(|grapheme| if grapheme.contains(text::is_control) { " " } else { grapheme });
        let mut tail: Vec<&str> = visible
            .take_while(|grapheme| {
                room.checked_sub(width_of(grapheme)).map(|left| room = left).is_some()
            })
            .collect();
        tail.reverse();
        let style = if self.is_offer { look.text().underlined() } else { look.text() };
        let spans = [
            Span::styled(format!("{label}: "), look.accent()),
            Span::styled(tail.concat(), style.bold()),
            Span::styled(" ", look.focus()),
        ];
        canvas.line(row, Line::from_iter(spans));
    }
}
