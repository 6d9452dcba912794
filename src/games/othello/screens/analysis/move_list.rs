//! A whole line of play in few rows, with its mistakes and forks marked.

use ratatui::layout::Rect;

use crate::games::othello::actions;
use crate::games::othello::study::Study;
use crate::records::othello::tree::{Mark, NodeId};
use crate::rules::othello::Color;
use crate::tui::canvas::Canvas;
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

/// The rows of a line with its title.
pub fn height(study: &Study) -> u16 {
    (study.line().len() as u16).div_ceil(MOVES_A_ROW).max(1) + 1
}

fn marks(study: &Study, node: NodeId) -> &'static str {
    let tree = study.tree();
    let is_fork = tree.parent(node).is_some_and(|parent| tree.children(parent).len() > 1);
    match (study.mark(node), is_fork) {
        (Some(_), _) => "?",
        (None, true) => "+",
        (None, false) => "",
    }
}

/// Where there is a pupil, only their mistakes stand out.
pub fn draw(
    study: &Study,
    current: Option<NodeId>,
    pupil: Option<Color>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let title = match study.fork() {
        Some(shared) => {
            format!(
                "Variation from move {} ({} leaves it)",
                shared + 1,
                canvas.key(actions::MAIN_LINE)
            )
        }
        None => "Moves (? mistake, + other move tried)".to_owned(),
    };
    draw_titled(&title, study, current, pupil, area, canvas);
}

pub fn draw_titled(
    title: &str,
    study: &Study,
    current: Option<NodeId>,
    pupil: Option<Color>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) {
    let look = canvas.look;
    let inside = canvas.section(area, title);
    let gutter = if inside.width >= GUTTER + MOVES_A_ROW * NARROWEST_MOVE { GUTTER } else { 0 };
    let width = ((inside.width - gutter) / MOVES_A_ROW).min(NARROWEST_MOVE + 2);
    let rows = inside.height.min(HEIGHT - 1);
    for (index, node) in (0..rows * MOVES_A_ROW).zip(study.line()) {
        let Some(played) = study.tree().move_to(node) else { continue };
        let (x, y) =
            (inside.x + gutter + index % MOVES_A_ROW * width, inside.y + index / MOVES_A_ROW);
        if gutter > 0 && index.is_multiple_of(MOVES_A_ROW) {
            canvas.put(inside.x, y, &format!("{:>2}", index + 1), look.dim());
        }
        let index = usize::from(index);
        let style = if Some(node) == current {
            look.focus()
        } else if let Some(mark) = study.mark(node)
            && pupil.is_none_or(|color| color == played.before.turn())
        {
            if mark == Mark::Blunder { look.bad().underlined() } else { look.bad() }
        } else if study.fork().is_some_and(|shared| index >= shared) {
            look.accent()
        } else if index < study.shown() {
            look.text()
        } else {
            look.dim()
        };
        canvas.put(x, y, &format!("{}{}", played.square, marks(study, node)), style);
        canvas.target(Rect::new(x, y, width, 1), Target::choice(Item::own(AfterMoves(index))));
    }
}
