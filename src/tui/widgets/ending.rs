//! How any game ends: a verdict, the figure that matters, and what to do next.

use std::fmt::Display;

use ratatui::layout::{Margin, Rect};

use super::buttons::Buttons;
use super::figures;
use crate::tui::canvas::{Canvas, below, bottom, middle, top, wrapped};
use crate::tui::look::Ink;
use crate::tui::target::Target;

/// The rows that an ending needs, and that it can make use of.
pub const LEAST_HEIGHT: u16 = 10;
const MOST_HEIGHT: u16 = 17;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Won,
    Lost,
    /// A draw, or a game that nobody at the keyboard won or lost.
    Neutral,
}

pub struct Ending {
    pub mood: Mood,
    pub verdict: String,
    /// Digits and signs alone, for large figures.
    pub figure: String,
    /// A sentence or two with a second figure.
    pub detail: String,
}

impl Ending {
    /// Draws a card in the middle of an area. In fewer rows than [`LEAST_HEIGHT`], the figure is small.
    pub fn draw<T: Copy + Display>(
        &self,
        buttons: &Buttons<T>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let look = canvas.look;
        let card = middle(area, area.width, MOST_HEIGHT);
        let style = match self.mood {
            Mood::Won => look.good(),
            Mood::Lost => look.bad(),
            Mood::Neutral => look.accent(),
        };
        if area.height < LEAST_HEIGHT {
            canvas.target(area, Target::NOTHING);
            let (rows, headline) =
                (buttons.height(area.width), format!("{}  {}", self.verdict, self.figure));
            let used = wrapped(&headline, area.width, 2).len() as u16;
            canvas.centered_paragraph(top(area, used), &headline, style);
            let words = below(top(area, area.height.saturating_sub(rows)), used);
            canvas.centered_paragraph(words, &self.detail, look.text());
            return buttons.draw(bottom(area, rows), canvas);
        }
        canvas.surface(card, Ink { text: look.inks.theme.text, ground: look.inks.card });
        canvas.target(card, Target::NOTHING);
        let inside = card.inner(Margin::new(1, 1));
        canvas.centered(inside, &self.verdict, style);

        let detail = wrapped(&self.detail, inside.width, u16::MAX).len().clamp(2, 4) as u16;
        let button_rows = buttons.height(inside.width);
        // Many rows of words need a gap more than the figure needs its full size.
        let can_part_rows =
            detail + button_rows > 3 && inside.height > detail + button_rows + 2 + figures::HEIGHT;
        let gap = u16::from(inside.height > 11 || can_part_rows);
        let words = bottom(inside, detail + gap + button_rows);
        let figure = below(top(inside, inside.height - words.height), 2);
        figures::draw(&self.figure, figure, style, canvas);
        canvas.centered_paragraph(top(words, detail), &self.detail, look.text());
        buttons.draw(bottom(words, button_rows), canvas);
    }
}
