//! A move and the play after it, with the questions that the ideas ask of them.

use itertools::join;

use super::Demonstration;
use crate::ai::othello::geometry::{discs, frontier, moves, without};
use crate::ai::othello::stable;
use crate::rules::othello::{Color, Game, Move, Position, Square, Squares};

/// A ply is a place in the line: the first move is ply 0, and passes are not counted.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    game: &'a Game,
    pub before: Position,
    pub square: Square,
}

impl<'a> Line<'a> {
    pub fn of(game: &'a Game) -> Option<Self> {
        let &Move { before, square } = game.moves().first()?;
        Some(Self { game, before, square })
    }

    pub fn moves(self) -> &'a [Move] {
        self.game.moves()
    }

    /// The position after so many moves, or the last one.
    pub fn after(self, plies: usize) -> Position {
        self.moves().get(plies).map_or(self.end(), |next| next.before)
    }

    pub const fn end(self) -> Position {
        self.game.position()
    }

    pub fn is_finished(self) -> bool {
        self.end().is_over()
    }

    /// The discs that the first move flips.
    pub fn flips(self) -> Squares {
        self.before.flips(self.square)
    }

    /// The frontier discs that the first move places or flips.
    pub fn exposed(self) -> Squares {
        let mover = self.before.turn();
        without(frontier(&self.after(1), mover), discs(&self.before, mover))
    }

    /// The opponent's answer, unless it must pass.
    pub fn reply(self) -> Option<Move> {
        self.moves().get(1).copied().filter(|reply| reply.before.turn() != self.before.turn())
    }

    /// Whether the line goes on well past a ply, so that what it lacks there is not just put off.
    pub fn sees_past(self, ply: usize) -> bool {
        self.is_finished() || self.moves().len() >= ply + 4
    }

    /// A side's moves right after the first move, as if it were that side's turn.
    pub fn options(self, color: Color) -> Squares {
        moves(&self.after(1), color)
    }

    /// A side's moves among the first so many, each with its ply.
    pub fn moves_by(self, color: Color, plies: usize) -> impl Iterator<Item = (usize, Move)> {
        let numbered = self.moves().iter().copied().enumerate().take(plies);
        numbered.filter(move |(_, played)| played.before.turn() == color)
    }

    /// The ply at which a side plays on a square.
    pub fn ply_of(self, color: Color, square: Square) -> Option<usize> {
        let mut own = self.moves_by(color, usize::MAX);
        own.find(|(_, played)| played.square == square).map(|(ply, _)| ply)
    }

    /// Who makes the last move in a region.
    pub fn last_in(self, region: Squares) -> Option<Color> {
        let last = self.moves().iter().rfind(|played| region.contains(played.square))?;
        Some(last.before.turn())
    }

    /// The plies after which a side must pass.
    pub fn passes(self, color: Color) -> impl Iterator<Item = usize> {
        let moves_again = move |&ply: &usize| {
            let next = self.after(ply + 1);
            next.turn() != color && !next.is_over()
        };
        self.moves_by(!color, usize::MAX).map(|(ply, _)| ply).filter(moves_again)
    }

    /// Discs of a side that are sure to be stable after so many moves.
    pub fn stable(self, color: Color, plies: usize) -> Squares {
        let position = self.after(plies);
        Squares(stable(discs(&position, color).0, position.board().empty()))
    }

    /// So many of its moves, and the squares to look at then.
    pub fn showing(self, plies: usize, marked: Squares) -> Demonstration {
        Demonstration { line: self.game.truncated(plies), marked }
    }

    /// Its moves up to the one at a ply, which is the one to look at.
    pub fn showing_move(self, ply: usize) -> Demonstration {
        self.showing(
            ply + 1,
            self.moves().get(ply).map(|played| played.square).into_iter().collect(),
        )
    }

    /// The first moves, with any passes between them: `g2 h1 pass g1`.
    pub fn written(self, plies: usize) -> String {
        let mut turns = turn_names(&self.game.truncated(plies));
        turns.pop_if(|last| last == PASS);
        join(turns, " ")
    }
}

const PASS: &str = "pass";

/// Each turn of a line by name: a square, or `pass`.
pub fn turn_names(line: &Game) -> Vec<String> {
    let name = |square: Option<Square>| square.map_or(PASS.to_owned(), |square| square.to_string());
    line.turns().into_iter().map(|(_, square)| name(square)).collect()
}
