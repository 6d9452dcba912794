//! The words of a teaching screen: who is to move, a title, some paragraphs and a button.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::games::othello::screens::panels::{self, Card};
use crate::games::othello::screens::places::Places;
use crate::rules::othello::{ByColor, Position};
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, bottom, middle, top, whole_sentences, width_of};
use crate::tui::target::Target;
use crate::tui::widgets::message::Message;

pub struct Sheet<'a> {
    pub position: Position,
    pub title: &'a str,
    pub paragraphs: Vec<(String, Style)>,
    /// What the confirm key does, if it does not play a move.
    pub button: Option<&'a str>,
    pub message: &'a Message,
    /// Below the board, or in a narrow window wherever there is room left.
    pub footnotes: Vec<(String, Style)>,
}

impl Sheet<'_> {
    pub fn draw(&self, places: &Places, canvas: &mut Canvas<'_>) {
        /// Lines longer than this are hard to read.
        const WIDEST: u16 = 60;
        let position = &self.position;
        let cards = ByColor::from_fn(|color| Card::of_side(color, position));
        let turn = (!position.is_over()).then(|| position.turn());
        let (sheet, gap) = if let Some(scores) = places.scores {
            panels::draw_scores(position, &cards, turn, scores, canvas);
            (places.messages, 0)
        } else {
            (panels::draw_cards(position, &cards, turn, places.side, canvas), 1)
        };
        let inside = canvas.section(sheet, self.title);
        let height = inside.height.saturating_sub(u16::from(self.button.is_some()));
        let mut rest = Rect { width: inside.width.min(WIDEST), ..top(inside, height) };
        if places.scores.is_some() && !self.message.is_empty() {
            rest = self.message.draw(rest, canvas);
        }
        for (text, style) in self.paragraphs.iter().filter(|(text, _)| !text.is_empty()) {
            // A message goes at the next key, and until then may push the last sentences out.
            let text = if self.message.is_empty() { text } else { whole_sentences(text, rest) };
            rest = below(canvas.paragraph(rest, text, *style), gap);
        }
        if let Some(label) = self.button {
            let face = format!("▸ {label} ◂");
            let place = middle(bottom(inside, 1), width_of(&face), 1);
            canvas.put(place.x, place.y, &face, canvas.look.focus());
            canvas.rest_cursor(place);
            canvas.target(place, Target::action(Action::Confirm));
        }
        if places.scores.is_none() {
            rest = self.message.draw(places.messages, canvas);
        }
        for (text, style) in &self.footnotes {
            match whole_sentences(text, rest) {
                "" => {}
                fitting => rest = canvas.paragraph(rest, fitting, *style),
            }
        }
    }
}
