//! Practising an opening: its line by heart, and then on for as long as the book goes.

use crate::ai::othello::book;
use crate::ai::othello::openings::Opening;
use crate::ai::othello::symmetry::{moves_towards, twins};
use crate::rules::othello::{Color, Game, IllegalMove, Move, Square};
use crate::session::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    /// The move is legal, but the opening goes on with another.
    LeavesTheLine,
}

pub struct OpeningPractice {
    pub opening: &'static Opening,
    pub color: Color,
    game: Game,
    dice: Dice,
    /// The wrong tries and hints within the line.
    slips: usize,
}

impl OpeningPractice {
    pub fn new(opening: &'static Opening, color: Color, dice: Dice) -> Self {
        Self { opening, color, game: Game::default(), dice, slips: 0 }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn slips(&self) -> usize {
        self.slips
    }

    /// The line's next move, however the board lies; none after its end.
    pub fn line_move(&self) -> Option<Square> {
        let next = self.opening.line.moves().get(self.game.moves().len())?;
        let (position, child) = (self.game.position(), next.before.play(next.square).ok()?);
        moves_towards(position, child).max_by_key(|&square| square == next.square)
    }

    pub fn is_over(&self) -> bool {
        self.line_move().is_none() && book::entry(&self.game.position()).is_none()
    }

    /// The line's move, or else the one most played.
    pub fn hint(&mut self) -> Option<Square> {
        self.slips += usize::from(self.line_move().is_some());
        self.line_move().or_else(|| Some(book::entry(&self.game.position())?.moves.first()?.square))
    }

    pub fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let position = self.game.position();
        position.play(square).map_err(Refusal::Illegal)?;
        if self.line_move().is_some_and(|wanted| twins(position, wanted).all(|twin| twin != square))
        {
            self.slips += 1;
            return Err(Refusal::LeavesTheLine);
        }
        self.game.play(square).map_err(Refusal::Illegal)
    }

    /// Plays the other side's move, if it has the turn.
    pub fn reply(&mut self) -> Option<Square> {
        let position = self.game.position();
        if position.turn() == self.color {
            return None;
        }
        let square =
            self.line_move().or_else(|| book::entry(&position)?.popular_move(self.dice.rng()))?;
        self.game.play(square).ok().map(|()| square)
    }

    pub fn undo(&mut self) {
        take_back(&mut self.game, self.color);
    }
}

pub fn last_move_by(color: Color, game: &Game) -> Option<Move> {
    game.moves().iter().rfind(|played| played.before.turn() == color).copied()
}

/// Takes back a side's last move, if there is one.
pub fn take_back(game: &mut Game, color: Color) {
    if let Some(own) = last_move_by(color, game) {
        while game.undo().is_some_and(|undone| undone != own) {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::openings;

    #[test]
    fn every_line_can_be_played_as_either_colour_and_then_leads_out_of_the_book() {
        for opening in openings::all() {
            for color in Color::BOTH {
                let mut practice = OpeningPractice::new(opening, color, Dice::seeded(1));
                if color == Color::Black {
                    practice.play("c4".parse().unwrap()).unwrap();
                }
                while !practice.is_over() {
                    if practice.reply().is_none() {
                        let square = practice.hint().unwrap();
                        practice.play(square).unwrap();
                    }
                }
                let line = practice.game().truncated(opening.line.moves().len());
                assert_eq!(openings::name_of(&line.position()), Some(opening.name));
            }
        }
    }

    #[test]
    fn after_the_line_the_replies_come_as_often_as_tournament_players_chose_them() {
        let tiger = openings::all().iter().find(|opening| opening.name == "Tiger").unwrap();
        let moves = book::entry(&tiger.line.position()).unwrap().moves;
        let reply = |seed| {
            let mut practice = OpeningPractice::new(tiger, Color::Black, Dice::seeded(seed));
            practice.game = tiger.line.clone();
            practice.reply().unwrap()
        };
        let favourite = (0..1000).filter(|&seed| reply(seed) == moves[0].square).count();
        let expected =
            1000 * moves[0].tally.games / moves.iter().map(|each| each.tally.games).sum::<u32>();
        assert!(
            favourite.abs_diff(expected as usize) < 40 && favourite < 1000,
            "{favourite} {expected}"
        );
    }
}
