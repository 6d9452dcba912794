//! Changing a study, with undo.

use super::Study;
use crate::records::othello::Tag;
use crate::records::othello::tree::{NodeId, Note};
use crate::rules::othello::{IllegalMove, Square};
use crate::support::order::Order;

/// A part of the study as it was, or as it will be.
enum Part {
    Children(NodeId, Vec<NodeId>),
    Note(NodeId, Note),
    Tag(Tag, String),
}

/// What undoes a change, or makes it again.
struct Step {
    parts: Vec<Part>,
    end: NodeId,
    here: NodeId,
    tip: NodeId,
}

#[derive(Default)]
pub struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    has_unsaved_change: bool,
}

impl Study {
    /// Whether anything has changed since the last time that this was asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.history.has_unsaved_change)
    }

    const fn step_back_to_now(&self, parts: Vec<Part>) -> Step {
        Step { parts, end: self.tree.end(), here: self.here, tip: self.tip }
    }

    /// To be called before the parts change.
    fn begin_change(&mut self, parts: Vec<Part>) {
        self.history.undo.push(self.step_back_to_now(parts));
        self.history.redo.clear();
        self.history.has_unsaved_change = true;
    }

    fn children_part(&self, node: NodeId) -> Part {
        Part::Children(node, self.tree.children(node).to_vec())
    }

    /// Returns the step that reverses it.
    fn take(&mut self, Step { parts, end, here, tip }: Step) -> Step {
        let mut reverse = self.step_back_to_now(Vec::new());
        for part in parts {
            reverse.parts.push(match part {
                Part::Children(node, children) => {
                    Part::Children(node, self.tree.replace_children(node, children))
                }
                Part::Note(node, note) => {
                    Part::Note(node, std::mem::replace(self.tree.note_mut(node), note))
                }
                Part::Tag(tag, text) => {
                    let old = self.heading.tag(tag).unwrap_or_default().to_owned();
                    self.heading.set_tag(tag, &text);
                    Part::Tag(tag, old)
                }
            });
        }
        self.tree.end_at(end);
        (self.here, self.tip, self.history.has_unsaved_change) = (here, tip, true);
        reverse
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let reverse = self.history.undo.pop().map(|step| self.take(step));
        reverse.map(|step| self.history.redo.push(step)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let reverse = self.history.redo.pop().map(|step| self.take(step));
        reverse.map(|step| self.history.undo.push(step)).is_some()
    }

    /// Plays all the moves, or if one is illegal none. The error has that one's place among them.
    pub fn play(&mut self, squares: &[Square]) -> Result<(), (usize, IllegalMove)> {
        let mut position = self.position();
        for (index, &square) in squares.iter().enumerate() {
            position = position.play(square).map_err(|why| (index, why))?.settled();
        }
        let (mut node, mut grows) = (self.here, None);
        for (index, &square) in squares.iter().enumerate() {
            if grows.is_none() && self.tree.child(node, square).is_none() {
                self.begin_change(vec![self.children_part(node)]);
                grows = Some(node == self.tree.end() && !self.is_game);
            }
            node = self.tree.play(node, square).map_err(|why| (index, why))?;
        }
        if grows == Some(true) {
            self.tree.end_at(node);
        }
        self.go_to(node);
        Ok(())
    }

    fn change_note(&mut self, node: NodeId, change: impl FnOnce(&mut Note)) {
        let mut note = self.tree.note(node).clone();
        change(&mut note);
        if note != *self.tree.note(node) {
            self.begin_change(vec![Part::Note(node, self.tree.note(node).clone())]);
            *self.tree.note_mut(node) = note;
        }
    }

    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        self.change_note(node, |note| note.set_comment(text));
    }

    pub fn cycle_sign(&mut self, node: NodeId) {
        self.change_note(node, Note::cycle_sign);
    }

    pub fn set_tag(&mut self, tag: Tag, text: &str) {
        let old = self.heading.tag(tag).unwrap_or_default().to_owned();
        if old != text.trim() {
            self.begin_change(vec![Part::Tag(tag, old)]);
            self.heading.set_tag(tag, text);
        }
    }

    /// Makes a move's variation the first at the fork where it begins, and says whether it was a
    /// variation. At a fork of the main line, it becomes the main line.
    pub fn promote(&mut self, node: NodeId) -> bool {
        let forks = self.tree.path(node).into_iter().rev();
        let fork = forks.filter_map(|first| Some((self.tree.parent(first)?, first))).find(
            |&(parent, first)| {
                parent == self.tree.end() || self.tree.children(parent).first() != Some(&first)
            },
        );
        let Some((parent, first)) = fork else { return false };
        self.begin_change(vec![self.children_part(parent)]);
        if self.is_on_main_line(parent) {
            self.tree.end_at(self.tree.leaf_after(first));
        } else {
            let mut children = self.tree.children(parent).to_vec();
            children.order_by_key(|&child| child != first);
            self.tree.replace_children(parent, children);
        }
        self.go_before(node);
        true
    }

    /// How many moves [`cut`](Self::cut) would remove.
    pub fn moves_from(&self, node: NodeId) -> usize {
        let (mut moves, mut left) = (0, vec![node]);
        while let Some(node) = left.pop() {
            moves += 1;
            left.extend(self.tree.children(node));
        }
        moves
    }

    /// Removes a move with all that follows it, unless it is one of a game's own.
    pub fn cut(&mut self, node: NodeId) {
        let Some(parent) = self.tree.parent(node).filter(|_| !self.is_in_game(node)) else {
            return;
        };
        self.begin_change(vec![self.children_part(parent)]);
        let was_main = self.is_on_main_line(node);
        let others = self.tree.children(parent).iter().copied().filter(|&child| child != node);
        self.tree.replace_children(parent, others.collect());
        if was_main {
            self.tree.end_at(self.tree.leaf_after(parent));
        }
        (self.here, self.tip) = (parent, self.end_of_line(parent));
    }
}
