use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::ai::{Cancel, Cancelled};
use crate::records::othello::position_text;
use crate::rules::othello::bitboard::{AnyKernel, Portable};
use crate::rules::othello::{Color, Game, Position};

pub fn random_position(seed: u64, empties: u8) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::default();
    while position.empties() > empties {
        position = match position.settled().legal_moves().iter().choose(&mut rng) {
            Some(square) => position.settled().play(square).unwrap(),
            None => Position::default(),
        };
    }
    position
}

pub fn engine(threads: usize) -> Engine {
    Engine::new(Resources { table_megabytes: 2, threads: NonZeroUsize::new(threads).unwrap() })
}

/// Plain alpha-beta on the public rules, which shares nothing with the engine's search.
pub fn reference(position: &Position, mut alpha: i32, beta: i32) -> i32 {
    if let Some(passed) = position.pass() {
        return -reference(&passed, -beta, -alpha);
    } else if position.is_over() {
        return position.board().final_margin();
    }
    for square in position.legal_moves().iter() {
        alpha = alpha.max(-reference(&position.play(square).unwrap(), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

pub fn true_score(position: &Position) -> i32 {
    reference(position, -65, 65)
}

#[test]
fn the_solver_agrees_with_plain_alpha_beta() {
    let mut engine = engine(1);
    for seed in 0..260 {
        let position = random_position(seed, (seed % 13) as u8);
        let analysis = engine.search(&position, Limit::Exact, &Cancel::default()).unwrap();
        assert!(analysis.is_exact);
        assert_eq!(analysis.score.rounded(), true_score(&position), "{}", position_text(&position));
        if let Some(best) = analysis.best {
            assert_eq!(-true_score(&position.play(best).unwrap()), analysis.score.rounded());
        }
    }
}

#[test]
fn any_number_of_threads_proves_the_same_score_and_plays_the_same_move() {
    let mut one = engine(1);
    let mut four = engine(4);
    let cancel = Cancel::default();
    for seed in 0..5 {
        let position = random_position(seed, 17);
        let score =
            |engine: &mut Engine| engine.search(&position, Limit::Exact, &cancel).unwrap().score;
        assert_eq!(score(&mut four), score(&mut one));
        assert_eq!(
            four.choose(&position, Level::new(10).unwrap(), 0, &cancel),
            one.choose(&position, Level::new(10).unwrap(), 0, &cancel)
        );
    }
}

#[test]
fn every_kernel_searches_the_very_same_tree() {
    for (empties, limit) in [(50, Limit::Depth(7)), (30, Limit::Nodes(20_000)), (15, Limit::Exact)]
    {
        let search = |kernel| {
            let mut engine = engine(1);
            engine.kernel = kernel;
            engine.search(&random_position(7, empties), limit, &Cancel::default())
        };
        let portable = search(AnyKernel::Portable(Portable));
        for kernel in AnyKernel::available().skip(1) {
            assert_eq!(search(kernel), portable, "{kernel:?}");
        }
    }
}

#[test]
fn a_cancelled_search_ends_and_spoils_nothing() {
    let mut engine = engine(2);
    let cancel = Cancel::default();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            cancel.cancel();
        });
        assert_eq!(engine.search(&random_position(1, 40), Limit::Exact, &cancel), Err(Cancelled));
    });
    let ending = random_position(1, 11);
    assert_eq!(
        engine.search(&ending, Limit::Exact, &Cancel::default()).unwrap().score.rounded(),
        true_score(&ending)
    );
}

pub fn play(engine: &mut Engine, levels: [u8; 2], seed: u64) -> Game {
    let mut game = Game::default();
    loop {
        let level = Level::new(levels[game.position().turn() as usize]).unwrap();
        let Some(square) =
            engine.choose(&game.position(), level, seed, &Cancel::default()).unwrap()
        else {
            return game;
        };
        game.play(square).unwrap();
    }
}

#[test]
fn games_vary_with_the_seed_repeat_with_it_and_go_to_the_higher_level() {
    let mut engine = engine(1);
    let games: Vec<Game> = (0..4).map(|seed| play(&mut engine, [7, 2], seed)).collect();
    assert_eq!(play(&mut engine, [7, 2], 0), games[0]);
    assert!(games[1..].iter().all(|game| *game != games[0]));
    assert!(games.iter().all(|game| game.position().leader() == Some(Color::Black)));
}
