//! An SGF game's variations and notes, read and written.

use super::{push_move, push_property, turn_in};
use crate::records::othello::Record;
use crate::records::othello::annotator::Annotator;
use crate::records::othello::properties::{self, MainLine, Piece};
use crate::records::othello::tree::{Margin, Mark, NodeId, Note, Tree};
use crate::rules::othello::Color;
use crate::text;

const COMMENT: &str = "C";
const VALUE: &str = "V";
const BAD_MOVE: &str = "BM";
/// A private property, which says that the value is exact.
const EXACT: &str = "XE";

pub(super) fn are_in(game: &MainLine<'_>) -> bool {
    let is_note = |name: &str| matches!(name, COMMENT | VALUE | BAD_MOVE);
    game.has_variations || game.properties.iter().any(|property| is_note(&property.name))
}

/// Reads the text of a game again, for what its moves alone leave out.
pub(super) fn read(record: Record, mut text: &str) -> Record {
    let mut annotator = Annotator::new(&record);
    let mut is_main = true;
    let mut name = String::new();
    // A node's properties come in any order, so its note waits for its end.
    let mut note = Note::default();
    let mut is_exact = false;
    while let Some((piece, rest)) = properties::first_piece(text, false) {
        text = rest;
        if matches!(piece, Piece::Open | Piece::Close | Piece::Node) {
            note.margin = note.margin.map(|margin| Margin { is_exact, ..margin });
            annotator.note(&std::mem::take(&mut note));
            is_exact = false;
        }
        match piece {
            // The game's own line is no variation, though it is in brackets too.
            Piece::Open if is_main => annotator.open_same_line(),
            Piece::Open => annotator.open_continuation(),
            Piece::Close => {
                annotator.close();
                is_main = false;
            }
            Piece::Name(written) => name = properties::short_name(written),
            Piece::Value(value) => match (name.as_str(), value.trim()) {
                ("B" | "BLACK", turn) => annotator.play(turn_in(turn), Some(Color::Black)),
                ("W" | "WHITE", turn) => annotator.play(turn_in(turn), Some(Color::White)),
                ("AB" | "AW" | "AE", _) if !is_main => annotator.turn_to_text(),
                (COMMENT, comment) => note.add_comment(comment),
                (VALUE, value) => note.margin = Margin::read(value),
                (EXACT, value) => is_exact = value == "1",
                (BAD_MOVE, "2") => note.mark = Some(Mark::Blunder),
                (BAD_MOVE, _) => note.mark = Some(Mark::Mistake),
                _ => {}
            },
            Piece::Node | Piece::Other => {}
        }
    }
    annotator.finish(record)
}

/// Ends the root node with its note, and writes every other node.
pub(super) fn write(sgf: &mut String, tree: &Tree) {
    push_note(sgf, tree, NodeId::ROOT);
    push_children(sgf, tree, NodeId::ROOT);
}

/// Each call is a move deeper than its caller, so the board's size bounds the recursion.
fn push_children(sgf: &mut String, tree: &Tree, node: NodeId) {
    let children = tree.children(node);
    let end = tree.end();
    let goes_on = children.contains(&end) && !tree.children(end).is_empty();
    let (open, close) = if children.len() > 1 || goes_on { ("\n(", ")") } else { ("", "") };
    for &child in children {
        sgf.push_str(open);
        push_node(sgf, tree, child);
        push_note(sgf, tree, child);
        if child == end && goes_on {
            sgf.extend([close, open]);
            push_node(sgf, tree, child);
        }
        push_children(sgf, tree, child);
        sgf.push_str(close);
    }
}

fn push_node(sgf: &mut String, tree: &Tree, node: NodeId) {
    if let Some(played) = tree.move_to(node) {
        push_move(sgf, &played);
    }
}

fn push_note(sgf: &mut String, tree: &Tree, node: NodeId) {
    let note = tree.note(node);
    if let Some(mark) = note.mark {
        push_property(sgf, BAD_MOVE, if mark == Mark::Blunder { "2" } else { "1" });
    }
    if let Some(margin) = tree.blacks_margin(node) {
        push_property(sgf, VALUE, &margin.discs.to_string());
        if margin.is_exact {
            push_property(sgf, EXACT, "1");
        }
    }
    let mut comment = text::printable(&note.comment);
    // A space tells it from a comment that has lost its bracket, and is trimmed when read.
    if properties::ends_inside_move(&comment) {
        comment.push(' ');
    }
    if !comment.is_empty() {
        push_property(sgf, COMMENT, &comment);
    }
}
