//! The game of a transcript that is being read, and what has been said of it so far.

use super::comments::{Comment, Comments};
use super::facts::{Ending, Facts};
use super::opening::legal_steps;
use super::runs::Step;
use super::side;
use crate::records::othello::replay::Replay;
use crate::rules::othello::Color;

pub(super) struct Current {
    pub replay: Replay,
    pub first_line: usize,
    pub last_line: usize,
    pub is_one_word: bool,
    /// It is a position that a caption may yet give its side to move.
    pub is_side_open: bool,
    pub is_labelled: bool,
    /// The last line of the labels below it.
    pub last_label: usize,
    pub ending: Ending,
}

impl Current {
    pub fn new(line: usize) -> Self {
        let replay = Replay::default();
        Self {
            replay,
            first_line: line,
            last_line: line,
            is_one_word: false,
            is_side_open: false,
            is_labelled: false,
            last_label: 0,
            ending: Ending::default(),
        }
    }

    pub fn label(&mut self, facts: Facts) {
        self.is_labelled |= !facts.is_empty();
        self.ending.join(facts.give_to(&mut self.replay));
    }

    /// Adds a comment on the latest move.
    pub fn comment(&mut self, comment: Comment) {
        if self.is_side_open
            && let Some(side) = side::named_in_comment(&comment.text)
        {
            self.settle_side(side);
        }
        self.replay.comment(self.replay.game().moves().len(), comment.text);
    }

    /// Takes the comments that come before so many squares of a line are passed.
    pub fn take_comments(&mut self, comments: &mut Comments, played: (usize, usize)) {
        while let Some(comment) = comments.next_if(|next| (next.line, next.squares) <= played) {
            self.comment(comment);
        }
    }

    pub fn settle_side(&mut self, side: Color) {
        self.replay.start_from(self.replay.game().start().with_turn(side));
        self.is_side_open = false;
    }

    pub fn has_moves(&self) -> bool {
        !self.replay.game().moves().is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.replay.game().position().is_over()
    }

    /// How many of the steps could be played next.
    pub fn takes(&self, steps: &[Step<'_>]) -> usize {
        if self.replay.has_failed() {
            return 0;
        }
        self.replay.positions().map(|position| legal_steps(position, steps)).max().unwrap_or(0)
    }
}
