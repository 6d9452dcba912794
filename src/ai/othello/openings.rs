//! The names of well-known openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::othello::{Game, Position};

const LINES: &str = include_str!("../../../assets/othello/openings.txt");

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    LINES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
}

fn position_after(moves: &str) -> Option<Position> {
    let mut squares = (0..moves.len()).step_by(2).map(|at| moves.get(at..at + 2)?.parse().ok());
    squares.try_fold(Position::default(), |position, square| position.play(square?).ok())
}

/// The name of the last named position that a game went through, in any symmetry or move order.
pub fn name(game: &Game) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
        let named = lines().filter_map(|(moves, name)| Some((position_after(moves)?, name.trim())));
        named
            .flat_map(|(position, name)| {
                (0..8).map(move |symmetry| (position.transformed(symmetry), name))
            })
            .collect()
    });
    let positions = game.moves().iter().map(|played| played.before).chain([game.position()]);
    positions.rev().find_map(|position| NAMES.get(&position).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_legal_and_has_its_name_from_each_first_move() {
        assert!(lines().count() >= 30);
        for (moves, expected) in lines() {
            // These four symmetries leave the start as it is.
            for symmetry in [0, 3, 4, 7] {
                let mut game = Game::default();
                for at in (0..moves.len()).step_by(2) {
                    let square: crate::rules::othello::Square = moves[at..at + 2].parse().unwrap();
                    game.play(square.transformed(symmetry)).expect(expected);
                }
                assert_eq!(name(&game), Some(expected.trim()));
            }
        }
        assert_eq!(name(&Game::default()), None);
    }
}
