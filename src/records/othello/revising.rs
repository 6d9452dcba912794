//! Carries the changes between two versions of a record over to a third, as a three-way merge does.
//! Where both sides have changed one thing, nothing that either wrote is dropped.

use super::tree::{NodeId, Note, Tree};
use super::{Record, Tag};
use crate::rules::othello::Game;
use crate::support::order::Order;

fn take_if_changed<T: PartialEq + Clone>(own: &mut T, before: &T, after: &T) {
    if before != after {
        own.clone_from(after);
    }
}

fn merged_comment(own: &str, before: &str, after: &str) -> String {
    if own == before || after == before {
        return if own == before { after } else { own }.to_owned();
    }
    let (whole, other) = if after.starts_with(before) { (own, after) } else { (after, own) };
    match other.strip_prefix(before).unwrap_or(other).trim() {
        added if whole.contains(added) => whole.to_owned(),
        added if added.contains(whole) => added.to_owned(),
        added => format!("{whole} {added}"),
    }
}

impl Note {
    fn revise(&mut self, before: &Self, after: &Self) {
        take_if_changed(&mut self.margins, &before.margins, &after.margins);
        take_if_changed(&mut self.glyphs, &before.glyphs, &after.glyphs);
        take_if_changed(&mut self.extras, &before.extras, &after.extras);
        self.comment = merged_comment(&self.comment, &before.comment, &after.comment);
    }
}

impl Tree {
    /// Adds the moves and notes of another tree from the same position. The game stays as it is.
    pub fn include(&mut self, other: &Self) {
        let (end, nothing) = (self.end(), Self::from(&other.game_to(NodeId::ROOT)));
        self.revise(&nothing, other);
        self.end_at(end);
    }

    fn revise(&mut self, before: &Self, after: &Self) {
        let [own_line, old_line, new_line] =
            [&*self, before, after].map(|tree| tree.line_to(tree.end()));
        let mut left = vec![(NodeId::ROOT, Some(NodeId::ROOT), NodeId::ROOT)];
        while let Some((own, old, new)) = left.pop() {
            let blank = Note::default();
            self.note_mut(own).revise(old.map_or(&blank, |old| before.note(old)), after.note(new));
            for &new_child in after.children(new) {
                let Some(square) = after.square(new_child) else { continue };
                let old_child = old.and_then(|old| before.child(old, square));
                // What was deleted here comes back only if the other side has worked on it.
                let old_child = match (self.child(own, square), old_child) {
                    (None, Some(old)) if before.is_same_from(old, after, new_child) => continue,
                    (None, _) => None,
                    (Some(_), old) => old,
                };
                left.extend(self.play(own, square).map(|child| (child, old_child, new_child)));
            }
            if let Some(old) = old {
                self.revise_children(own, (before, old), (after, new));
            }
        }
        self.end_at(self.furthest_along(if old_line == new_line { &own_line } else { &new_line }));
    }

    /// Deletes and reorders a node's moves as the other side has.
    fn revise_children(
        &mut self,
        own: NodeId,
        (before, old): (&Self, NodeId),
        (after, new): (&Self, NodeId),
    ) {
        let squares = |tree: &Self, node| -> Vec<_> {
            tree.children(node).iter().map(|&child| tree.square(child)).collect()
        };
        let (old_squares, new_squares) = (squares(before, old), squares(after, new));
        let is_deleted = |child: NodeId| {
            let old_child = self.square(child).and_then(|square| before.child(old, square));
            !new_squares.contains(&self.square(child))
                && old_child.is_some_and(|old| before.is_same_from(old, self, child))
        };
        let mut children = self.children(own).to_vec();
        children.retain(|&child| !is_deleted(child));
        if !new_squares.starts_with(&old_squares) {
            let place = |child| new_squares.iter().position(|&square| square == self.square(child));
            children.order_by_key(|&child| place(child).unwrap_or(usize::MAX));
        }
        self.replace_children(own, children);
    }
}

impl Record {
    /// The record with whatever was changed from `before` to `after`. All three have one start.
    pub(crate) fn revised(&self, before: &Self, after: &Self) -> Self {
        if self == before {
            return after.clone();
        }
        let mut tree = self.tree();
        tree.revise(&before.tree(), &after.tree());
        let mut record = self.clone().with_tree(tree);
        for tag in [Tag::Event, Tag::Date, Tag::Black, Tag::White] {
            if before.tag(tag) != after.tag(tag) {
                record.set_tag(tag, after.tag(tag).unwrap_or_default());
            }
        }
        take_if_changed(&mut record.extras, &before.extras, &after.extras);
        if record.game == after.game {
            take_if_changed(&mut record.decision, &before.decision, &after.decision);
        }
        record
    }

    /// The record with all that another of the same game says too.
    pub(crate) fn including(&self, other: &Self) -> Self {
        self.revised(&Game::from_position(self.game.start()).into(), other)
    }
}

#[cfg(test)]
mod tests {
    use crate::records::othello::{Record, read};

    fn record(movetext: &str) -> Record {
        read(format!("[Event \"e\"]\n{movetext} *").as_bytes()).unwrap().remove(0).unwrap()
    }

    #[test]
    fn both_sides_changes_are_kept() {
        let before = record("f5 {a} d6 (f6 e6) (f4 e3) c3");
        for (own, after, merged) in [
            ("f5 {a} d6 (f6 e6) c3 d3", "f5 {a} d6! (f4 e3) c3", "f5 {a} d6! c3 d3"),
            ("f5 {a b} d6 c3", "f5 {c} d6 (f6 e6) (f4 e3) c3", "f5 {c b} d6 c3"),
            // A deletion gives way to new work on the same line.
            ("f5 {a} d6 c3", "f5 {a} d6 (f6 e6 f4) (f4 e3) c3", "f5 {a} d6 (f6 e6 f4) c3"),
            ("f5 {a} d6 (f6 e6?) (f4 e3) c3", "f5 {a} d6 c3", "f5 {a} d6 (f6 e6?) c3"),
            (
                "f5 d6 (f6 e6) (f4 e3) c3",
                "f5 {a} f4 (d6 c3) (f6 e6) e3",
                "f5 f4 (d6 c3) (f6 e6) e3",
            ),
        ] {
            assert_eq!(record(own).revised(&before, &record(after)), record(merged), "{merged}");
        }
    }
}
