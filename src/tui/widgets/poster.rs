//! The picture beside the menu, and beside the pages that lead to a game.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::{chips, dice};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::rules::othello::Color;
use crate::tui::canvas::{Canvas, USUAL_WIDTH, below, beside, left, middle, top};
use crate::tui::look::Ink;

pub type Picture = fn(Rect, &mut Canvas<'_>);

/// Round a picture or a board.
pub const FRAME: Margin = Margin::new(2, 1);

/// The largest picture that fits, or else the smallest. It is eight squares each way inside its
/// frame, and a square is twice as many columns as rows, which looks square.
pub fn size_within(room: Size) -> Size {
    let size_at =
        |rows: u16| Size::new(16 * rows + 2 * FRAME.horizontal, 8 * rows + 2 * FRAME.vertical);
    let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
    (3..=8).rev().map(size_at).find(fits).unwrap_or(size_at(2))
}

/// A page's words at the left and its picture at the right, both grown with the window.
pub struct Spread {
    pub words: Rect,
    /// None in a narrow window.
    pub picture: Option<Rect>,
}

impl Spread {
    pub fn within(area: Rect) -> Self {
        const WIDEST_ALONE: u16 = 50;
        if area.width < USUAL_WIDTH {
            return Self { words: middle(area, WIDEST_ALONE, area.height), picture: None };
        }
        Self::with_words(40, area)
    }

    /// A spread for words that need many columns, if those leave room for a picture.
    pub fn if_wide(words: u16, area: Rect) -> Option<Self> {
        const LEAST_PICTURE: u16 = 40;
        (words + LEAST_PICTURE <= area.width).then(|| Self::with_words(words, area))
    }

    pub fn draw_picture(
        &self,
        picture: impl FnOnce(Rect, &mut Canvas<'_>),
        canvas: &mut Canvas<'_>,
    ) {
        if let Some(area) = self.picture {
            picture(area, canvas);
        }
    }

    fn with_words(least: u16, area: Rect) -> Self {
        let room = beside(area, least + 4).inner(Margin::new(0, 1));
        let picture = size_within(room.as_size());
        let words =
            area.width.saturating_sub(picture.width + 4).min(picture.width * 3 / 4).max(least);
        let gap = (area.width.saturating_sub(words + picture.width) / 2).min(8);
        let whole = middle(area, words + gap + picture.width, picture.height + 2);
        Self {
            words: left(whole, words),
            picture: Some(beside(whole, words + gap).inner(Margin::new(0, 1))),
        }
    }
}

/// Felt in a frame like the board's. Returns the felt.
pub fn draw_table(area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let theme = &canvas.look.inks.theme;
    let felt = area.inner(FRAME);
    canvas.surface(area, Ink { text: theme.on_frame, ground: theme.frame });
    canvas.fill(felt, Style::new().fg(theme.on_felt).bg(theme.felt_alt));
    felt
}

/// Something of each game: for pages that belong to all three, and to preview the settings.
pub fn draw_medley(throw: Option<dice::Throw>, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let felt = draw_table(area, canvas);
    let rows = (felt.height / 6).max(2);
    let discs = middle(top(felt, felt.height / 3), 8 * rows, rows);
    for (index, color) in (0..).zip([Color::Black, Color::White, Color::White, Color::Black]) {
        let square = left(beside(discs, index * 2 * rows), 2 * rows);
        canvas.sprite(square, look.disc(color, 1.0, square.as_size(), look.inks.theme.felt_alt));
    }
    let tray = top(below(felt, felt.height / 3), felt.height * 2 / 5);
    dice::draw_pair(Roll::new(3, 4), throw, tray.as_position(), tray, canvas);
    let rack = middle(below(felt, felt.height / 3 + tray.height), 24, 2 * (rows / 2) - 1);
    for (index, dollars) in (0..).zip([5, 25, 100, 500]) {
        let place = left(beside(rack, 6 * index), 6);
        chips::draw_stack(Money::from_dollars(dollars), false, place, canvas);
    }
}
