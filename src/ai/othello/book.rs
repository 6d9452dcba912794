//! The built-in opening book: what tournament players played, and what the engine thinks of it.
//!
//! Each line of the file is a position: the moves that lead to it (`-` for none), its value, and
//! then `square:games:wins:draws:value` for each move that was played in it. All are for the side
//! to move, and values are in discs.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Score;
use super::continuation::{self, Continuation, Tally};
use super::symmetry::customary;
use crate::rules::othello::{Game, Position, Square};

const FILE: &str = include_str!("../../../assets/othello/book.txt");
/// How many moves ahead the search looked from the position after each move.
pub const DEPTH: u8 = 18;

/// What the book has on one position.
#[derive(Debug, Clone)]
pub struct BookPosition {
    /// The value of the best move, whether or not anybody has played it.
    pub value: Score,
    /// The most played first.
    pub moves: Vec<Continuation>,
    values: Vec<(Square, Score)>,
}

/// Each canonical position's line, without its moves, and the symmetry that made it canonical.
static LINES: LazyLock<HashMap<Position, (&str, u8)>> = LazyLock::new(|| {
    let indexed = |line: &'static str| {
        let (moves, rest) = line.split_once(' ')?;
        let game = Game::from_transcript(moves.trim_start_matches('-'))?;
        let (canonical, symmetry) = game.position().canonical();
        Some((canonical, (rest, symmetry)))
    };
    FILE.lines().filter(|line| !line.starts_with('#')).filter_map(indexed).collect()
});

/// A value to a tenth of a disc: `+1.5`, `0.0`.
pub fn written(value: Score) -> String {
    if value.discs().abs() < 0.05 { "0.0".to_owned() } else { format!("{:+.1}", value.discs()) }
}

fn read_value(written: &str) -> Option<Score> {
    written.parse().ok().map(Score::of_discs)
}

fn read_move(written: &str) -> Option<(Continuation, Score)> {
    let [square, games, wins, draws, value] = written.split(':').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (games, wins, draws): (u32, _, _) =
        (games.parse().ok()?, wins.parse().ok()?, draws.parse().ok()?);
    let tally = Tally { games, wins, draws, losses: games.checked_sub(wins + draws)? };
    Some((Continuation { square: square.parse().ok()?, tally }, read_value(value)?))
}

/// The entry of a position in any symmetry, however it was reached.
pub fn entry(position: &Position) -> Option<BookPosition> {
    let (canonical, asked_symmetry) = position.canonical();
    let &(line, written_symmetry) = LINES.get(&canonical)?;
    let mut words = line.split(' ');
    let value = read_value(words.next()?)?;
    let mut moves = Vec::new();
    let mut values = Vec::new();
    for word in words {
        let (Continuation { square, tally }, value) = read_move(word)?;
        let square = square.restored(written_symmetry).transformed(asked_symmetry);
        moves.push(Continuation { square, tally });
        values.push((customary(position, square), value));
    }
    Some(BookPosition { value, moves: continuation::merged(position, moves), values })
}

/// What a move loses against the best one, if the book has it.
pub fn loss(position: &Position, square: Square) -> Option<Score> {
    let entry = entry(position)?;
    Some(entry.value - entry.value_of(customary(position, square))?)
}

impl BookPosition {
    /// The value of one of [`moves`](Self::moves).
    pub fn value_of(&self, square: Square) -> Option<Score> {
        self.values.iter().find(|&&(known, _)| known == square).map(|&(_, value)| value)
    }

    /// A move as often as tournament players chose it.
    pub fn popular_move(&self, rng: &mut impl Rng) -> Option<Square> {
        self.moves.choose_weighted(rng, |each| each.tally.games).ok().map(|each| each.square)
    }

    /// A move that loses at most so many discs. Popular ones come oftener, but not so much oftener
    /// that every game is the same.
    pub fn sound_move(&self, leeway: f64, rng: &mut impl Rng) -> Option<Square> {
        let weight = |each: &Continuation| match self.value_of(each.square) {
            Some(value) if (self.value - value).discs() <= leeway => {
                f64::from(each.tally.games).sqrt()
            }
            _ => 0.0,
        };
        self.moves.choose_weighted(rng, weight).ok().map(|each| each.square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &str) -> Position {
        Game::from_transcript(moves).unwrap().position()
    }

    #[test]
    fn every_line_reads_and_holds_legal_moves_no_better_than_its_position() {
        assert!(FILE.len() < 1_000_000);
        assert_eq!(LINES.len(), FILE.lines().filter(|line| !line.starts_with('#')).count());
        for position in LINES.keys() {
            let entry = entry(position).unwrap();
            for each in &entry.moves {
                assert!(position.legal_moves().contains(each.square));
                assert!(entry.value_of(each.square).unwrap() <= entry.value);
            }
        }
    }

    #[test]
    fn symmetries_and_transpositions_are_one_position() {
        let first = entry(&Position::default()).unwrap().moves;
        assert_eq!((first.len(), first[0].square.to_string()), (1, "f5".to_owned()));
        assert_eq!(first[0].tally.games, 131_212);

        let top = |moves| entry(&after(moves)).unwrap().moves[0];
        assert_eq!(top("f5d6c3d3c4").tally, top("f5d6c4d3c3").tally);
        assert_eq!(top("f5d6c3d3c4").tally, top("c4e3f6e6f5").tally);
        assert_eq!(top("f5d6c3d3c4").square.to_string(), "f4");
        assert_eq!(top("c4e3f6e6f5").square.to_string(), "c5");
    }
}
