//! The moves as a tree: each variation is indented below the move that it replaces, and each row
//! begins with its move's number.

use ratatui::layout::Rect;

use super::move_list::mistake_style;
use crate::games::othello::study::Study;
use crate::records::othello::tree::{NodeId, Tree};
use crate::rules::othello::Color;
use crate::tui::canvas::{Canvas, width_of};
use crate::tui::target::{Item, Target};

/// In a larger tree, each variation that is not in view is folded into one row.
const MOST_UNFOLDED: usize = 250;
const INDENT: u16 = 2;
const DEEPEST_INDENT: u16 = 6;
/// `12. `.
const NUMBER: u16 = 4;
/// A square, a mark and a gap.
const NARROWEST_MOVE: u16 = 4;

struct Row {
    depth: u16,
    /// That of its first move.
    number: usize,
    begins_variation: bool,
    is_folded: bool,
    moves: Vec<NodeId>,
}

impl Row {
    const fn new(depth: u16, number: usize) -> Self {
        Self { depth, number, begins_variation: false, is_folded: false, moves: Vec::new() }
    }

    fn indent(&self) -> u16 {
        INDENT * self.depth.min(DEEPEST_INDENT)
    }
}

pub struct MoveTree<'a> {
    study: &'a Study,
    line: Vec<NodeId>,
    /// The last is left for the sign that more follows.
    columns: u16,
    rows: Vec<Row>,
}

/// The move that a line goes on with, and the variations in its place.
fn next_moves(tree: &Tree, node: NodeId) -> (Option<NodeId>, &[NodeId]) {
    match tree.children(node) {
        [first, others @ ..] if node != tree.end() => (Some(*first), others),
        all => (None, all),
    }
}

impl<'a> MoveTree<'a> {
    pub fn new(study: &'a Study, columns: u16) -> Self {
        let mut tree = Self { study, line: study.line(), columns, rows: Vec::new() };
        tree.lay_out(NodeId::ROOT, Row::new(0, 1), true);
        tree
    }

    pub fn height(&self) -> u16 {
        self.rows.len().clamp(1, 1000) as u16
    }

    fn text(&self, node: NodeId) -> String {
        let (tree, note) = (self.study.tree(), self.study.tree().note(node));
        let square = tree.square(node).map(|square| square.to_string()).unwrap_or_default();
        let sign = note.sign().or(self.study.mark(node).map(|_| "?")).unwrap_or_default();
        format!("{square}{sign}{}", if note.comment.is_empty() { "" } else { "*" })
    }

    fn width(&self, node: NodeId) -> u16 {
        (width_of(&self.text(node)) + 1).max(NARROWEST_MOVE)
    }

    /// Ends a row, and gives the next of its line.
    fn end_row(&mut self, row: Row) -> Row {
        let next = Row::new(row.depth, row.number + row.moves.len());
        self.rows.extend(Some(row).filter(|row| !row.moves.is_empty()));
        next
    }

    /// Each call is a move deeper than its caller, so the board's size bounds the recursion.
    fn lay_out(&mut self, mut node: NodeId, mut row: Row, is_open: bool) {
        let tree = self.study.tree();
        loop {
            let (next, variations) = next_moves(tree, node);
            let number = row.number + row.moves.len();
            let used = row.moves.iter().chain(&next).map(|&node| self.width(node)).sum::<u16>();
            let is_full = row.indent() + NUMBER + used >= self.columns;
            if !is_open && (is_full || !variations.is_empty()) {
                row.is_folded = true;
                break;
            }
            if is_full {
                row = self.end_row(row);
            }
            row.moves.extend(next);
            if !variations.is_empty() {
                row = self.end_row(row);
            }
            for &first in variations {
                let is_open = tree.moves_added() <= MOST_UNFOLDED || self.line.contains(&first);
                let start = Row {
                    begins_variation: true,
                    moves: vec![first],
                    ..Row::new(row.depth + 1, number)
                };
                self.lay_out(first, start, is_open);
            }
            let Some(next) = next else { break };
            node = next;
        }
        self.end_row(row);
    }

    /// It scrolls to keep the current move in the middle.
    pub fn draw(
        &self,
        current: Option<NodeId>,
        pupil: Option<Color>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let (look, height) = (canvas.look, usize::from(area.height));
        let place =
            self.rows.iter().position(|row| current.is_some_and(|node| row.moves.contains(&node)));
        let first = place
            .unwrap_or(0)
            .saturating_sub(height / 2)
            .min(self.rows.len().saturating_sub(height));
        let on_the_board = &self.line[..self.study.shown()];
        for (row, place) in self.rows[first..].iter().zip(area.rows()) {
            let mut x = place.x + row.indent();
            if row.begins_variation {
                canvas.put(x - 1, place.y, "└", look.dim());
            }
            canvas.put(x, place.y, &format!("{:>2}.", row.number), look.dim());
            x += NUMBER;
            for &node in &row.moves {
                let style = match mistake_style(self.study, node, pupil, look) {
                    _ if Some(node) == current => look.focus(),
                    Some(style) => style,
                    None if !self.line.contains(&node) => look.dim(),
                    None if on_the_board.contains(&node) => look.text().bold(),
                    None => look.text(),
                };
                canvas.put(x, place.y, &self.text(node), style);
                canvas.target(
                    Rect::new(x, place.y, self.width(node), 1),
                    Target::choice(Item::own(node)),
                );
                x += self.width(node);
            }
            if row.is_folded {
                canvas.put(x - 1, place.y, "…", look.dim());
            }
        }
        let x = area.right().saturating_sub(1);
        if first > 0 && height > 0 {
            canvas.put(x, area.y, "▴", look.dim());
        }
        if first + height < self.rows.len() && height > 0 {
            canvas.put(x, area.bottom() - 1, "▾", look.dim());
        }
    }
}
