use std::num::NonZeroUsize;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::ai::{Cancel, Cancelled};
use crate::records::othello::position_text;
use crate::rules::othello::bitboard::{AnyKernel, Portable};
use crate::rules::othello::{Color, Game, Position, Square, Squares};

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
    assert!(AnyKernel::available().count() > 1 || !cfg!(target_arch = "aarch64"), "NEON is there");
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

/// It has most to prove in an unoptimised build, which `.ci/other-systems` makes.
#[test]
fn a_search_fits_in_half_of_the_smallest_usual_stack() {
    let solve = || engine(1).search(&random_position(3, 16), Limit::Exact, &Cancel::default());
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(solve).unwrap();
    assert!(thread.join().unwrap().unwrap().is_exact);
}

#[test]
fn a_search_on_a_budget_comes_close_to_the_truth_without_claiming_it() {
    let (mut engine, cancel) = (engine(1), Cancel::default());
    let mut error = 0.0;
    for seed in 0..20 {
        let position = random_position(seed, 19);
        engine.reset();
        let rough = engine.search(&position, Limit::Nodes(15_000), &cancel).unwrap();
        let exact = engine.search(&position, Limit::Exact, &cancel).unwrap();
        assert!(!rough.is_exact || rough.score == exact.score);
        error += (rough.score - exact.score).discs().abs();
    }
    assert!(error / 20.0 < 2.5, "{error}");
}

#[test]
fn a_deep_search_for_all_but_the_last_move_reaches_the_end_and_proves_nothing() {
    let (mut engine, cancel) = (engine(1), Cancel::default());
    for seed in 0..5 {
        let likely = engine.search(&random_position(seed, 18), Limit::Depth(17), &cancel).unwrap();
        assert!(!likely.is_exact);
        assert_eq!(likely.score, Score::whole(likely.score.rounded() / 2 * 2), "a final margin");
    }
}

#[test]
fn searches_that_share_some_nodes_give_all_of_their_results_or_none() {
    let (mut engine, cancel) = (engine(1), Cancel::default());
    let solve_twice = |engine: &mut Engine| {
        let mut solve = |seed| engine.search(&random_position(seed, 14), Limit::Exact, &cancel);
        Ok([solve(1)?, solve(2)?])
    };
    let whole = solve_twice(&mut engine).unwrap();
    let needed = whole[0].nodes + whole[1].nodes;
    for (nodes, expected) in [(100, None), (needed - 1, None), (needed + 1, Some(whole))] {
        engine.reset();
        assert_eq!(engine.within_nodes(nodes, solve_twice), Ok(expected), "{nodes}");
    }
    engine.reset();
    assert_eq!(solve_twice(&mut engine), Ok(whole), "the limit is gone");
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

fn chances(position: &Position, rating: Rating) -> Vec<(Square, f32)> {
    engine(1).predict(position, &Cancel::default()).unwrap().chances(rating)
}

#[test]
fn the_ladder_climbs_in_even_steps_and_holds_each_level_once() {
    let ladder: Vec<Opponent> = Opponent::all().collect();
    assert!(ladder.len() >= 20);
    for pair in ladder.windows(2) {
        let score = pair[1].rating().expected_score(pair[0].rating());
        assert!((0.55..0.72).contains(&score), "{pair:?}");
    }
    let levels: Vec<u8> =
        ladder.iter().filter_map(|each| each.level()).map(Level::number).collect();
    assert_eq!(levels, (1..=10).collect::<Vec<_>>());
    for opponent in ladder {
        assert_eq!(opponent.name().to_uppercase().parse(), Ok(opponent));
    }
    assert_eq!("champion".parse(), Ok(Opponent::strongest()));
}

#[test]
fn a_prediction_covers_the_legal_moves_however_the_board_is_turned_and_whatever_came_before() {
    let mut used = engine(1);
    for seed in 0..40 {
        let position = random_position(seed, 4 + seed as u8).settled();
        let rating = Rating::nearest(100.0 * seed as f64);
        let fresh = chances(&position, rating);
        assert_eq!(fresh.iter().map(|each| each.0).collect::<Squares>(), position.legal_moves());
        assert!((fresh.iter().map(|each| each.1).sum::<f32>() - 1.0).abs() < 1e-5);

        used.search(&position, Limit::Depth(7), &Cancel::default()).unwrap();
        let symmetry = seed as u8 % 8;
        let turned = used.predict(&position.transformed(symmetry), &Cancel::default()).unwrap();
        for (square, chance) in fresh {
            let same = turned.chance_of(rating, |each| each.transformed(symmetry) == square);
            assert!((same - chance).abs() < 1e-5, "{seed}: {square}");
        }
    }
}

#[test]
fn stronger_people_find_the_best_move_oftener_and_know_the_openings() {
    let mut engine = engine(1);
    let ratings = [600.0, 1300.0, 1900.0, 2500.0].map(Rating::nearest);
    let mut found = [0.0; 4];
    for seed in 0..100 {
        let position = random_position(seed, 30).settled();
        let best = engine.search(&position, Limit::Depth(7), &Cancel::default()).unwrap().best;
        let prediction = engine.predict(&position, &Cancel::default()).unwrap();
        for (found, rating) in found.iter_mut().zip(ratings) {
            *found += prediction.chance_of(rating, |square| Some(square) == best);
        }
    }
    assert!(found.is_sorted() && found[3] > 2.0 * found[0], "{found:?}");

    let tiger = Game::from_transcript("f5d6c3").unwrap().position();
    let (likeliest, chance) = chances(&tiger, Rating::TYPICAL)[0];
    assert!(likeliest.to_string() == "d3" && chance > 0.7);
}

#[test]
fn the_weakest_opponents_take_a_corner_that_is_offered() {
    let mut engine = engine(1);
    let mut takes_first_corner = |opponent: Opponent, seed: u64| {
        let mut position = Position::default();
        while !position.is_over() {
            let chosen = engine.choose(&position, opponent, seed, &Cancel::default()).unwrap()?;
            if position.legal_moves().iter().any(geometry::is_corner) {
                return Some(geometry::is_corner(chosen));
            }
            position = position.play(chosen).unwrap().settled();
        }
        None
    };
    let games = (0..).zip(Opponent::all().take(5).cycle()).take(60);
    let taken = games.filter(|&(seed, opponent)| takes_first_corner(opponent, seed) == Some(true));
    assert!(taken.count() >= 45);
}
