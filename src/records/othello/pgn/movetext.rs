//! Writes a game's numbered moves, with its variations and notes if it has any.

use super::audience::Audience;
use super::comment;
use crate::records::othello::tree::{NodeId, Tree};
use crate::rules::othello::{Game, Square};

/// Leaves room for the result within PGN's 79 columns.
const WIDTH: usize = 72;

/// Six numbered pairs a line, each line after a line break.
pub(super) fn plain(game: &Game) -> String {
    let turns = game.turns();
    let mut text = String::with_capacity(turns.len().div_ceil(2) * " 30. g2 h2".len());
    for (index, pair) in turns.chunks(2).enumerate() {
        text.push(if index % 6 == 0 { '\n' } else { ' ' });
        text.push_str(&(index + 1).to_string());
        text.push('.');
        for (_, square) in pair {
            let [column, row] = square.map_or(['-', '-'], Square::letters);
            text.push(' ');
            text.push(column);
            text.push(row);
        }
    }
    text
}

/// Filled lines, each after a line break. There are none if PGN holds nothing of the notes.
pub(super) fn annotated(tree: &Tree, audience: Audience) -> Option<String> {
    let mut writer = Writer { tree, audience, words: Vec::new(), is_interrupted: true };
    // The start has no move for a question mark to follow.
    writer.words.extend(tree.note(NodeId::ROOT).glyphs.iter().map(ToString::to_string));
    writer.push_comment(NodeId::ROOT);
    writer.push_line_after(NodeId::ROOT, 0, Some(tree.end()));
    let text = wrapped(&writer.words);
    text.contains(['{', '(', '$', '!', '?']).then_some(text)
}

fn wrapped(words: &[String]) -> String {
    let mut text = String::new();
    let mut column = WIDTH;
    for word in words {
        let width = word.trim_start_matches('\n').chars().count();
        if word.starts_with('\n') {
            text += word;
            column = width;
            continue;
        }
        let fits = column + 1 + width <= WIDTH;
        text.extend([if fits { " " } else { "\n" }, word]);
        column = if fits { column + 1 + width } else { width };
    }
    text
}

struct Writer<'a> {
    tree: &'a Tree,
    audience: Audience,
    words: Vec<String>,
    /// Whether the second turn of a pair needs its number again.
    is_interrupted: bool,
}

impl Writer<'_> {
    /// `ply` counts the turns so far, with passes. Each variation starts at least a move later
    /// than the one around it, so the board's size bounds the recursion.
    fn push_line_after(&mut self, mut node: NodeId, mut ply: usize, end: Option<NodeId>) {
        let tree = self.tree;
        loop {
            if tree.has_pass_after(node) {
                self.push_turn(ply, "--");
                ply += 1;
            }
            let children = tree.children(node);
            let Some(&next) = children.first() else { return };
            if Some(node) == end {
                return;
            }
            self.push_noted_move(next, ply);
            for &other in &children[1..] {
                self.push_variation(other, ply, Self::push_noted_move);
            }
            if Some(next) == end && !tree.children(next).is_empty() {
                self.push_variation(next, ply, |writer, node, ply| writer.push_move(node, ply, ""));
            }
            node = next;
            ply += 1;
        }
    }

    fn push_variation(&mut self, head: NodeId, ply: usize, push: fn(&mut Self, NodeId, usize)) {
        let first = self.words.len();
        self.is_interrupted = true;
        push(self, head, ply);
        self.push_line_after(head, ply + 1, None);
        self.enclose_from(first, '(', ')');
    }

    fn push_noted_move(&mut self, node: NodeId, ply: usize) {
        let glyphs = &self.tree.note(node).glyphs;
        let suffix = glyphs.first().and_then(|glyph| glyph.suffix());
        self.push_move(node, ply, suffix.unwrap_or_default());
        let numbered = glyphs.iter().skip(usize::from(suffix.is_some()));
        self.words.extend(numbered.map(ToString::to_string));
        self.push_comment(node);
    }

    fn push_move(&mut self, node: NodeId, ply: usize, suffix: &str) {
        if let Some(played) = self.tree.move_to(node) {
            self.push_turn(ply, &format!("{}{suffix}", played.square));
        }
    }

    fn push_turn(&mut self, ply: usize, turn: &str) {
        let number = ply / 2 + 1;
        self.words.push(match ply % 2 {
            0 => format!("{number}. {turn}"),
            _ if self.is_interrupted => format!("{number}... {turn}"),
            _ => turn.to_owned(),
        });
        self.is_interrupted = false;
    }

    fn push_comment(&mut self, node: NodeId) {
        let first = self.words.len();
        let margins = self.tree.blacks_margins(node);
        self.words.extend(comment::words(margins, self.tree.note(node), self.audience));
        self.enclose_from(first, '{', '}');
    }

    fn enclose_from(&mut self, first: usize, open: char, close: char) {
        if let Some(last) = self.words[first..].last_mut() {
            last.push(close);
            self.words[first].insert(0, open);
            self.is_interrupted = true;
        }
    }
}
