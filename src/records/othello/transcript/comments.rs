//! The `{comments}` of a text, each waiting for the move that it follows.

use std::collections::VecDeque;

use crate::records::othello::tokens::{narrow, squares_in};

pub(super) struct Comment {
    pub line: usize,
    /// How many squares come before it on its line.
    pub squares: usize,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Comments(VecDeque<Comment>);

impl Comments {
    /// Finds those that [`super::asides::without_braces`] removes.
    pub fn of(text: &str, mut line: usize) -> Self {
        let mut comments = VecDeque::new();
        if !text.contains('{') && !text.contains('｛') {
            return Self(comments);
        }
        let mut pieces = text.split(|letter| narrow(letter) == '{');
        let mut between = pieces.next().unwrap_or_default();
        let mut squares = 0;
        for piece in pieces {
            line += between.matches('\n').count();
            squares = match between.rsplit_once('\n') {
                Some((_, last_line)) => squares_in(last_line),
                None => squares + squares_in(between),
            };
            let closed = piece.split_once(|letter| narrow(letter) == '}');
            let (inside, after) = closed.unwrap_or(("", piece));
            if !inside.trim().is_empty() {
                comments.push_back(Comment { line, squares, text: inside.replace('\n', " ") });
            }
            if inside.contains('\n') {
                (line, squares) = (line + inside.matches('\n').count(), 0);
            }
            between = after;
        }
        Self(comments)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn next_if(&mut self, is_due: impl FnOnce(&Comment) -> bool) -> Option<Comment> {
        if is_due(self.0.front()?) { self.0.pop_front() } else { None }
    }
}
