//! Where the parts of an Othello screen go.

use ratatui::layout::{Margin, Rect, Size};

use crate::tui::canvas::{Canvas, below, beside, middle, top};
use crate::tui::widgets::poster::{self, FRAME};

pub struct Places {
    pub board: Rect,
    /// In a narrow window it is below the messages, and usually has no rows.
    pub side: Rect,
    pub messages: Rect,
    /// Only a narrow window has it, in place of the players' cards: a row, or a column beside a
    /// small board.
    pub scores: Option<Rect>,
}

/// How much a screen has to say, which in a narrow window decides how large its board can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Words {
    Few,
    Many,
}

impl Places {
    pub fn within(area: Rect, words: Words, canvas: &Canvas<'_>) -> Self {
        if canvas.is_narrow() {
            Self::stacked(area, words, canvas)
        } else {
            Self::side_by_side(area)
        }
    }

    fn side_by_side(area: Rect) -> Self {
        const NARROWEST_SIDE: u16 = 40;
        const GAP: u16 = 2;
        const MESSAGES: u16 = 4;
        let area = area.inner(Margin::new(1, 0));
        let board = poster::size_within(Size::new(
            area.width.saturating_sub(NARROWEST_SIDE + GAP),
            area.height.saturating_sub(MESSAGES),
        ));
        let side =
            area.width.saturating_sub(board.width + GAP).min(NARROWEST_SIDE.max(board.width));
        let whole = middle(area, board.width + GAP + side, board.height + MESSAGES + 1);
        let above = top(whole, board.height);
        let gap = u16::from(whole.height > board.height + MESSAGES);
        Self {
            // A column more of frame at each side puts the rows' numbers in its middle.
            board: Rect { width: board.width, ..above }.outer(Margin::new(1, 0)),
            side: beside(above, board.width + GAP),
            messages: below(whole, board.height + gap),
            scores: None,
        }
    }

    fn stacked(area: Rect, words: Words, canvas: &Canvas<'_>) -> Self {
        const WIDEST: u16 = 60;
        let (least_rows, most_rows) = if words == Words::Few { (2, 5) } else { (11, 14) };
        let column = middle(area.inner(Margin::new(1, 0)), WIDEST, area.height);
        let size = poster::size_within(Size::new(
            column.width,
            area.height.saturating_sub(least_rows + 1),
        ));
        let (board, scores, rest) = if size.height + least_rows < area.height {
            let board = middle(top(column, size.height), size.width + 2, size.height);
            (board, top(below(column, size.height), 1), below(column, size.height + 1))
        } else {
            // A square of one row. Text needs three columns of it, for a value or the cursor's marks.
            let square = if canvas.look.graphics.is_some() { 2 } else { 3 };
            let (width, height) = (8 * square + 2 * FRAME.horizontal, 8 + 2 * FRAME.vertical);
            let band = top(column, height);
            (Rect { x: band.x - 1, width, ..band }, beside(band, width), below(column, height))
        };
        Self {
            board,
            side: below(rest, most_rows),
            messages: top(rest, most_rows),
            scores: Some(scores),
        }
    }
}
