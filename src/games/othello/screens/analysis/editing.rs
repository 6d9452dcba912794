//! The keys that change a study. Each acts on the move that the list of moves has marked.

use super::{AnalysisBoard, Asked, Panel, Pick};
use crate::games::othello::actions;
use crate::records::othello::tree::NodeId;
use crate::store::keys::Action;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Binding, Flow, bind};
use crate::tui::widgets::message::Message;

pub const UNDO_KEYS: [Binding; 2] =
    [bind(&[actions::UNDO], "", "Undo your last change"), bind(&[actions::REDO], "", "Redo it")];

impl AnalysisBoard {
    /// `move 7, f6`.
    fn name_of(&self, node: NodeId) -> String {
        let tree = self.study.tree();
        match tree.square(node) {
            Some(square) => format!("move {}, {square}", tree.path(node).len()),
            None => "the study".to_owned(),
        }
    }

    pub(super) fn ask_for_comment(&mut self, node: NodeId) -> Flow {
        const LONGEST: usize = 10_000;
        self.asked = Asked::Comment(node);
        let comment = &self.study.tree().note(node).comment;
        let prompt = Prompt::editing(&format!("Comment on {}", self.name_of(node)), comment);
        Flow::Prompt(prompt.limited(LONGEST.max(comment.len())))
    }

    pub(super) fn cut(&mut self, node: NodeId) {
        self.study.cut(node);
        self.pick = Pick::Line;
    }

    fn promote(&mut self, node: NodeId) {
        self.pick = Pick::Line;
        self.message = if !self.study.promote(node) {
            Message::complaint("this is the main line already")
        } else if self.study.fork().is_none() {
            Message::news("This is now the main line.")
        } else {
            Message::news("This line has moved up.")
        };
    }

    pub(super) fn edit(&mut self, action: Action) -> Flow {
        if matches!(action, actions::UNDO | actions::REDO) {
            let (has_stepped, verb) = if action == actions::UNDO {
                (self.study.undo(), "undo")
            } else {
                (self.study.redo(), "redo")
            };
            if !has_stepped {
                self.message = Message::complaint(format_args!("there is nothing to {verb}"));
            }
            self.pick = Pick::Line;
            return Flow::Stay;
        }
        // The move must be seen to be marked. Taking moves back is a part of exploring too.
        if action != Action::Less {
            self.panel = Panel::Moves;
        }
        match (action, self.marked()) {
            (actions::ANNOTATE, node) => return self.ask_for_comment(node.unwrap_or(NodeId::ROOT)),
            (_, None) => self.message = Message::complaint("there is no move yet"),
            (actions::MARK, Some(node)) => self.study.cycle_sign(node),
            (actions::PROMOTE, Some(node)) => self.promote(node),
            (_, Some(node)) if self.study.is_in_game(node) => {
                self.message = Message::complaint("only the moves of a variation can be deleted");
            }
            (_, Some(node)) => match self.study.moves_from(node) {
                ..2 => self.cut(node),
                moves => {
                    self.asked = Asked::Cut(node);
                    let first = self.name_of(node);
                    return Flow::Ask(format!(
                        "Delete {first}, and what follows, {moves} moves in all?"
                    ));
                }
            },
        }
        Flow::Stay
    }
}
