//! How any game ends: a verdict, the figure that matters, and what to do next.

use std::fmt::Display;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::buttons::Buttons;
use super::figures;
use crate::support::text::sentence;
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
    pub fn in_words(&self) -> String {
        format!("{} {}. {}", sentence(&self.verdict), self.figure, self.detail.replace('\n', " "))
    }

    fn style(&self, canvas: &Canvas<'_>) -> Style {
        match self.mood {
            Mood::Won => canvas.look.good(),
            Mood::Lost => canvas.look.bad(),
            Mood::Neutral => canvas.look.accent(),
        }
    }

    fn headline(&self) -> String {
        format!("{}  {}", self.verdict, self.figure)
    }

    pub fn compact_height<T: Copy + Display>(&self, buttons: &Buttons<T>, columns: u16) -> u16 {
        let rows = |text: &str| wrapped(text, columns, u16::MAX).len() as u16;
        rows(&self.headline()) + rows(&self.detail) + buttons.height(columns)
    }

    /// With no card, and the figure beside the verdict.
    pub fn draw_compact<T: Copy + Display>(
        &self,
        buttons: &Buttons<T>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        canvas.target(area, Target::NOTHING);
        let (rows, headline) = (buttons.height(area.width), self.headline());
        let used = wrapped(&headline, area.width, 2).len() as u16;
        canvas.centered_paragraph(top(area, used), &headline, self.style(canvas));
        let words = below(top(area, area.height.saturating_sub(rows)), used);
        canvas.centered_paragraph(words, &self.detail, canvas.look.text());
        buttons.draw(bottom(area, rows), canvas);
    }

    /// Draws a card in the middle of an area. In fewer rows than [`LEAST_HEIGHT`], the figure is small.
    pub fn draw<T: Copy + Display>(
        &self,
        buttons: &Buttons<T>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let look = canvas.look;
        let card = middle(area, area.width, MOST_HEIGHT);
        let style = self.style(canvas);
        if area.height < LEAST_HEIGHT {
            return self.draw_compact(buttons, area, canvas);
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
