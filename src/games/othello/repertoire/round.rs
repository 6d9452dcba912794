//! One line of a repertoire, played from memory.

use std::collections::HashSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::replies::Replies;
use super::{Key, Repertoire};
use crate::games::othello::learning::opening_practice::{Refusal, take_back};
use crate::games::othello::learning::revision::Answer;
use crate::rules::othello::{Game, Position, Square};
use crate::session::Dice;

pub struct Round {
    pub repertoire: Arc<Repertoire>,
    pub replies: Arc<Replies>,
    game: Game,
    /// How many moves were on the board at its start, which led to a move that was missed before.
    given: Option<usize>,
    dice: Dice,
    /// Only the first try in a position counts.
    tried: HashSet<Key>,
    slips: usize,
}

impl Round {
    /// It begins at a position that is due, if there is one.
    pub fn new(
        repertoire: Arc<Repertoire>,
        replies: Arc<Replies>,
        due: Option<Position>,
        mut dice: Dice,
    ) -> Self {
        let to_revise = due.and_then(|position| Some(repertoire.study_with(&position)?.2));
        let given = to_revise.as_ref().map(|line| line.moves().len());
        let game = to_revise
            .or_else(|| repertoire.starts().choose(dice.rng()).cloned())
            .unwrap_or_default();
        Self { repertoire, replies, game, given, dice, tried: HashSet::new(), slips: 0 }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn slips(&self) -> usize {
        self.slips
    }

    /// Whether the board is at the position that was missed before.
    pub fn is_revising(&self) -> bool {
        self.given == Some(self.game.moves().len())
    }

    fn is_own_turn(&self) -> bool {
        self.game.position().turn() == self.repertoire.color
    }

    pub fn is_over(&self) -> bool {
        let position = self.game.position();
        let moves = self.repertoire.moves(&position);
        !moves
            .into_iter()
            .any(|square| self.is_own_turn() || self.repertoire.answers(&position, square))
    }

    /// What there is to remember of a try, if it is the first in its position.
    fn first_try(&mut self, position: &Position, answer: Answer) -> Option<(Key, Answer)> {
        let key = Key::of(position);
        let is_first = self.tried.insert(key);
        self.slips += usize::from(is_first && answer == Answer::Missed);
        is_first.then_some((key, answer))
    }

    pub fn hint(&mut self) -> (Option<Square>, Option<(Key, Answer)>) {
        let position = self.game.position();
        (
            self.repertoire.moves(&position).first().copied(),
            self.first_try(&position, Answer::Missed),
        )
    }

    pub fn play(&mut self, square: Square) -> (Result<(), Refusal>, Option<(Key, Answer)>) {
        let position = self.game.position();
        match position.play(square) {
            Err(why) => (Err(Refusal::Illegal(why)), None),
            Ok(next) if self.repertoire.has(&next) => (
                self.game.play(square).map_err(Refusal::Illegal),
                self.first_try(&position, Answer::Clean),
            ),
            Ok(_) => (Err(Refusal::LeavesTheLine), self.first_try(&position, Answer::Missed)),
        }
    }

    /// Plays the other side's move, if it has the turn.
    pub fn reply(&mut self) -> Option<Square> {
        if self.is_own_turn() {
            return None;
        }
        let replies = self.replies.weighted(&self.game.position(), &self.repertoire);
        let &(square, _) = replies.choose_weighted(self.dice.rng(), |&(_, weight)| weight).ok()?;
        self.game.play(square).ok().map(|()| square)
    }

    pub fn undo(&mut self) {
        take_back(&mut self.game, self.repertoire.color);
    }
}
