//! Makes the balanced starts: random moves after which neither side is ahead.

use std::collections::{BTreeSet, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::ai::othello::{Engine, Limit};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::Game;

const STARTS: usize = 2000;
const MOVES: usize = 8;
/// Each search's depth, and the most discs that it may find a side ahead by. The shallow ones
/// only save time.
const TESTS: [(u8, f64); 3] = [(6, 4.0), (12, 2.0), (16, 1.0)];

const HEADER: &str = "# Eight random moves after which a search of 16 moves finds neither side more than a disc ahead.\n";

pub fn build(engine: &mut Engine) -> Result<String, Cancelled> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut tried = HashSet::new();
    let mut starts = BTreeSet::new();
    while starts.len() < STARTS {
        let mut game = Game::from_transcript("f5").unwrap_or_default();
        for _ in 1..MOVES {
            let square = game.position().legal_moves().iter().choose(&mut rng);
            game = game.followed_by(square);
        }
        if tried.insert(game.position().canonical().0) && is_balanced(&game, engine)? {
            starts.insert(game.transcript() + "\n");
        }
    }
    Ok(std::iter::once(HEADER.to_owned()).chain(starts).collect())
}

fn is_balanced(game: &Game, engine: &mut Engine) -> Result<bool, Cancelled> {
    for (depth, most) in TESTS {
        let analysis = engine.search(&game.position(), Limit::Depth(depth), &Cancel::default())?;
        if analysis.score.discs().abs() > most {
            return Ok(false);
        }
    }
    Ok(game.turns().len() == MOVES)
}
