//! Why a move flips what it does, for somebody's first moves of their first game.

use crate::rules::othello::{Move, Square, Squares};
use crate::support::text::listed;

/// The mover's own discs at the far ends of the lines that a move flips.
pub fn far_ends(Move { before, square }: Move) -> Squares {
    let flips = before.flips(square);
    let far_end = |first: Square| {
        let across = first.column() as i8 - square.column() as i8;
        let down = first.row() as i8 - square.row() as i8;
        let onward = |from: &Square| {
            Square::new(
                from.column().checked_add_signed(across)?,
                from.row().checked_add_signed(down)?,
            )
        };
        let is_beside = across.abs() <= 1 && down.abs() <= 1;
        let mut line = std::iter::successors(is_beside.then_some(first), onward);
        line.find(|&each| !flips.contains(each))
    };
    flips.iter().filter_map(far_end).collect()
}

/// `d4 between it and the black disc on d5`.
fn trapped(played: Move) -> String {
    let (flips, ends) = (played.before.flips(played.square), far_ends(played));
    let color = played.before.turn().to_string().to_lowercase();
    let discs = if ends.len() == 1 { "disc" } else { "discs" };
    format!(
        "{} between it and the {color} {discs} on {}",
        listed(flips.iter()),
        listed(ends.iter())
    )
}

pub fn did_flip(played: Move) -> String {
    format!("{} trapped {}.", played.square, trapped(played))
}

pub fn would_flip(played: Move) -> String {
    format!("{} would trap {}.", played.square, trapped(played))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::othello::Game;

    #[test]
    fn each_flipped_line_is_named_with_the_disc_that_closes_it() {
        let game = Game::from_transcript("f5d6c3d3c4f4c5").unwrap();
        assert_eq!(
            would_flip(game.moves()[0]),
            "f5 would trap e5 between it and the black disc on d5."
        );
        assert_eq!(did_flip(game.moves()[5]), "f4 trapped e5 between it and the white disc on d6.");
    }

    #[test]
    fn a_far_end_is_the_movers_and_there_is_one_for_each_line() {
        let game = Game::from_transcript("f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7c8b6").unwrap();
        for &played in game.moves() {
            let Move { before, square } = played;
            let is_beside = |other: &Square| {
                other.column().abs_diff(square.column()).max(other.row().abs_diff(square.row()))
                    == 1
            };
            let ends = far_ends(played);
            assert_eq!(ends.len(), before.flips(square).iter().filter(is_beside).count());
            assert!(ends.iter().all(|end| before.disc(end) == Some(before.turn())));
        }
    }
}
