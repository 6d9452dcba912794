//! An SGF game's variations and notes, read and written.

use super::{is_extra, is_markup, is_set_up, push_extras, push_move, push_property, turn_in};
use crate::records::othello::annotator::Annotator;
use crate::records::othello::lines::printable_lines;
use crate::records::othello::note::Glyph;
use crate::records::othello::properties::{self, Piece};
use crate::records::othello::tree::{Margin, NodeId, Note, Tree};
use crate::records::othello::{Format, Record};
use crate::rules::othello::Color;

const COMMENT: &str = "C";
const VALUE: &str = "V";
/// A private property, which says that the value is exact.
const EXACT: &str = "XE";
/// The property and the value for each mark.
const MARKS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("!!", "TE", "2"),
    ("?", "BM", "1"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];

pub(super) fn is_note(name: &str) -> bool {
    matches!(name, COMMENT | VALUE | EXACT) || MARKS.iter().any(|&(_, known, _)| known == name)
}

/// A value that is not listed means the plain mark.
fn glyph_in(name: &str, value: &str) -> Option<Glyph> {
    let named = || MARKS.iter().filter(|&&(_, known, _)| known == name);
    let (suffix, ..) = named().find(|&&(.., known)| known == value).or_else(|| named().next())?;
    Glyph::of_suffix(suffix)
}

/// Reads the text of a game again, for what its moves alone leave out.
pub(super) fn read(record: Record, mut text: &str) -> Record {
    let mut annotator = Annotator::new(&record);
    let mut is_main = true;
    // Until the first turn, other properties are about the game, which has them already.
    let mut has_turns = false;
    // What follows a branch, outside the next one, is about no move.
    let mut is_stray = false;
    let mut name = String::new();
    // A node's properties come in any order, so its note waits for its end.
    let mut note = Note::default();
    let mut is_exact = false;
    while let Some((piece, rest)) = properties::first_piece(text, false) {
        text = rest;
        if matches!(piece, Piece::Open | Piece::Close | Piece::Node) {
            note.margins.iter_mut().for_each(|margin| margin.is_exact = is_exact);
            let note = std::mem::take(&mut note);
            if is_stray {
                annotator.comment(&note.as_text());
            } else {
                annotator.note(note);
            }
            is_exact = false;
            is_stray = matches!(piece, Piece::Close) || is_stray && matches!(piece, Piece::Node);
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
                (name @ ("B" | "BLACK" | "W" | "WHITE"), turn) => {
                    let color = if name.starts_with('B') { Color::Black } else { Color::White };
                    annotator.play(turn_in(turn), Some(color));
                    has_turns = true;
                }
                // Only a line that has broken the rules still has a set-up in it.
                (name, area) if is_set_up(name) && !is_main => {
                    annotator.turn_to_text();
                    note.extras.add(Format::Sgf, name, area);
                }
                (COMMENT, _) => note.add_comment(&value),
                (VALUE, value) => match Margin::read(value) {
                    Some(margin) => note.margins.push(margin),
                    None => note.extras.add(Format::Sgf, VALUE, value),
                },
                (EXACT, value) => is_exact = value == "1",
                (name, value) => {
                    if let Some(glyph) = glyph_in(name, value) {
                        note.add_glyph(glyph);
                    } else if is_extra(name, value) && (has_turns || !is_main || is_markup(name)) {
                        note.extras.add(Format::Sgf, name, value);
                    }
                }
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
    for glyph in &note.glyphs {
        if let Some((_, name, value)) = MARKS.iter().find(|mark| Some(mark.0) == glyph.suffix()) {
            push_property(sgf, name, value);
        }
    }
    if let Some(margin) = tree.blacks_margins(node).next() {
        push_property(sgf, VALUE, &margin.discs.to_string());
        if margin.is_exact {
            push_property(sgf, EXACT, "1");
        }
    } else if let Some(value) = note.extras.values(Format::Sgf, VALUE).next() {
        push_property(sgf, VALUE, value);
    }
    push_extras(sgf, note.extras.read_from(Format::Sgf));
    let mut comment = printable_lines(&note.comment);
    // A space tells it from a comment that has lost its bracket, and is trimmed when read.
    if properties::ends_inside_move(&comment) {
        comment.push(' ');
    }
    if !comment.is_empty() {
        push_property(sgf, COMMENT, &comment);
    }
}
