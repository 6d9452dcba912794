//! The names of well-known openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::othello::{Game, Position};

const FILE: &str = include_str!("../../../assets/othello/openings.txt");

pub struct Opening {
    pub name: &'static str,
    pub line: Game,
}

fn lines() -> impl Iterator<Item = &'static str> {
    FILE.lines().filter(|line| !line.starts_with('#'))
}

/// Each opening is followed by those that branch from it.
pub fn all() -> &'static [Opening] {
    static ALL: LazyLock<Vec<Opening>> = LazyLock::new(|| {
        let opening = |line: &'static str| {
            let (moves, name) = line.split_once(' ')?;
            Some(Opening { name: name.trim(), line: Game::from_transcript(moves)? })
        };
        lines().filter_map(opening).collect()
    });
    &ALL
}

/// The name of this very position, in any symmetry or move order.
pub fn name_of(position: &Position) -> Option<&'static str> {
    static NAMES: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
        all().iter().map(|opening| (opening.line.position().canonical().0, opening.name)).collect()
    });
    NAMES.get(&position.canonical().0).copied()
}

/// The name of the last named position that a game went through.
pub fn name(game: &Game) -> Option<&'static str> {
    game.positions().rev().find_map(|position| name_of(&position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::book;

    #[test]
    fn every_line_is_legal_and_has_its_name_in_every_symmetry() {
        assert_eq!(all().len(), lines().count());
        assert!(all().len() >= 70);
        for opening in all() {
            for symmetry in 0..8 {
                assert_eq!(name(&opening.line.transformed(symmetry)), Some(opening.name));
            }
        }
        assert_eq!(name(&Game::default()), None);
    }

    #[test]
    fn the_book_knows_how_every_opening_goes_on() {
        let unknown =
            all().iter().filter(|opening| book::entry(&opening.line.position()).is_none());
        assert_eq!(unknown.map(|opening| opening.name).collect::<Vec<_>>(), [""; 0]);
    }
}
