//! The side of a teaching screen: who is to move, a title, and some paragraphs.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::games::othello::screens::panels::{self, Card};
use crate::rules::othello::{ByColor, Position};
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, bottom, middle, top, width_of};
use crate::tui::target::Target;

pub struct Sheet<'a> {
    pub position: Position,
    pub title: &'a str,
    pub paragraphs: Vec<(String, Style)>,
    /// What the confirm key does, if it does not play a move.
    pub button: Option<&'a str>,
}

impl Sheet<'_> {
    pub fn draw(&self, side: Rect, canvas: &mut Canvas<'_>) {
        /// Lines longer than this are hard to read.
        const WIDEST: u16 = 60;
        let position = &self.position;
        let cards = ByColor::from_fn(|color| Card::of_side(color, position));
        let turn = (!position.is_over()).then(|| position.turn());
        let rest = panels::draw_cards(position, &cards, turn, side, canvas);
        let inside = canvas.section(rest, self.title);
        let height = inside.height.saturating_sub(u16::from(self.button.is_some()));
        let mut rest = Rect { width: inside.width.min(WIDEST), ..top(inside, height) };
        for (text, style) in self.paragraphs.iter().filter(|(text, _)| !text.is_empty()) {
            rest = below(canvas.paragraph(rest, text, *style), 1);
        }
        if let Some(label) = self.button {
            let face = format!("▸ {label} ◂");
            let place = middle(bottom(inside, 1), width_of(&face), 1);
            canvas.put(place.x, place.y, &face, canvas.look.focus());
            canvas.rest_cursor(place);
            canvas.target(place, Target::action(Action::Confirm));
        }
    }
}
