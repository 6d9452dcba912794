//! What a player has changed on an analysis board, apart from the record that it was opened with.

use crate::rules::othello::{Game, Square};

/// The moves from the start of the record.
pub type Line = Vec<Square>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Added(Line),
    /// The line's last move is deleted, with all that follows it.
    Cut {
        line: Line,
        /// The move came with the record.
        was_given: bool,
    },
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Variations {
    /// The latest last. None is the beginning of another.
    pub added: Vec<Line>,
    /// Those of the record's own variations that were deleted.
    pub cut: Vec<Line>,
}

impl Variations {
    pub const fn is_empty(&self) -> bool {
        self.added.is_empty() && self.cut.is_empty()
    }

    /// `game` is the record's, which needs no keeping.
    pub fn apply(&mut self, edit: &Edit, game: &Game) {
        match edit {
            Edit::Added(line) => self.add(line, game),
            Edit::Cut { line, was_given } => {
                self.added.retain(|added| !added.starts_with(line));
                self.cut.extend(was_given.then(|| line.clone()));
                self.add(&line[..line.len().saturating_sub(1)], game);
            }
        }
    }

    fn add(&mut self, line: &[Square], game: &Game) {
        let played = game.moves().iter().map(|played| played.square);
        let is_in_game = played.take(line.len()).eq(line.iter().copied());
        if !is_in_game && !self.added.iter().any(|added| added.starts_with(line)) {
            self.added.retain(|added| !line.starts_with(added));
            self.added.push(line.to_vec());
        }
    }
}
