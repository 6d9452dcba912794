//! A whole line of play in few rows, with its mistakes marked.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::games::othello::study::Study;
use crate::records::othello::tree::{Mark, NodeId};
use crate::rules::othello::Color;
use crate::tui::canvas::Canvas;
use crate::tui::look::Look;
use crate::tui::target::{Item, Target};

const MOVES_A_ROW: u16 = 10;
/// The rows of a whole game with its title.
pub const HEIGHT: u16 = 60 / MOVES_A_ROW + 1;
/// A square, a mark and a gap.
const NARROWEST_MOVE: u16 = 4;
/// The number of a row's first move, where there is room for it.
const GUTTER: u16 = 4;

/// What a click on a move leads to: the position after so many moves of the line.
#[derive(Clone, Copy)]
pub struct AfterMoves(pub usize);

/// The rows of a line, without a title.
pub fn height(study: &Study) -> u16 {
    (study.line().len() as u16).div_ceil(MOVES_A_ROW).max(1)
}

/// How a mistake stands out. Where there is a pupil, only theirs do.
pub fn mistake_style(
    study: &Study,
    node: NodeId,
    pupil: Option<Color>,
    look: &Look,
) -> Option<Style> {
    let mark =
        study.mark(node).filter(|_| pupil.is_none_or(|color| color == study.tree().mover(node)))?;
    Some(if mark == Mark::Blunder { look.bad().underlined() } else { look.bad() })
}

pub fn draw(
    study: &Study,
    current: Option<NodeId>,
    pupil: Option<Color>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    let gutter = if area.width >= GUTTER + MOVES_A_ROW * NARROWEST_MOVE { GUTTER } else { 0 };
    let width = ((area.width - gutter) / MOVES_A_ROW).min(NARROWEST_MOVE + 2);
    let rows = area.height.min(HEIGHT - 1);
    for (index, node) in (0..rows * MOVES_A_ROW).zip(study.line()) {
        let Some(square) = study.tree().square(node) else { continue };
        let (x, y) = (area.x + gutter + index % MOVES_A_ROW * width, area.y + index / MOVES_A_ROW);
        if gutter > 0 && index.is_multiple_of(MOVES_A_ROW) {
            canvas.put(area.x, y, &format!("{:>2}", index + 1), look.dim());
        }
        let index = usize::from(index);
        let plain = if index < study.shown() { look.text() } else { look.dim() };
        let style = if Some(node) == current {
            look.focus()
        } else {
            mistake_style(study, node, pupil, look).unwrap_or(plain)
        };
        let mark = if study.mark(node).is_some() { "?" } else { "" };
        canvas.put(x, y, &format!("{square}{mark}"), style);
        canvas.target(Rect::new(x, y, width, 1), Target::choice(Item::own(AfterMoves(index))));
    }
}
