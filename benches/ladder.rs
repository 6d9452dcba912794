//! Whether the opponents' ratings, and a person's, tell the truth:
//! `cargo bench --bench ladder -- [--games N] [--from NAME] [--up-to NAME] [--players N]`.
//!
//! Games are seeded, so the figures do not depend on the machine.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod matches;

use arcade::ai::othello::{Ending, Engine, Level, Opponent, RatingHistory};
use arcade::rules::othello::{Color, Game, Position, Square};
use clap::Parser;
use jiff::Timestamp;
use matches::{engine, mean, move_of, played_out};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

#[derive(Parser)]
struct Arguments {
    /// The games of a match. The opponents from level 8 up are slow, and play a quarter as many.
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The weakest opponent to measure against those below it
    #[arg(long, default_value_t = Opponent::WEAKEST)]
    from: Opponent,
    /// The strongest
    #[arg(long, default_value_t = Opponent::strongest())]
    up_to: Opponent,
    /// How many newcomers are simulated at each opponent's strength, below level 8
    #[arg(long, default_value_t = 40)]
    players: u64,
}

#[derive(Clone, Copy)]
enum Player {
    Opponent(Opponent),
    /// It takes a corner if it can, and otherwise flips the most.
    Greedy,
}

fn main() {
    let arguments = Arguments::parse_from(std::env::args().filter(|word| word != "--bench"));
    let ladder: Vec<Opponent> = Opponent::all().filter(|&each| each <= arguments.up_to).collect();
    let first_slow = Opponent::from(Level::new(8).unwrap());
    if arguments.from == Opponent::WEAKEST {
        beginners(arguments.games);
        let quick: Vec<Opponent> =
            ladder.iter().copied().filter(|&each| each < first_slow).collect();
        newcomers(&quick, arguments.players);
    }
    for (rung, &opponent) in ladder.iter().enumerate().filter(|(_, each)| **each >= arguments.from)
    {
        let is_slow = opponent >= first_slow;
        let games = if is_slow { arguments.games / 4 } else { arguments.games };
        for &weaker in ladder[..rung].iter().rev().take(if is_slow { 1 } else { 3 }) {
            let played = a_match(opponent, Player::Opponent(weaker), games);
            let score = mean(played.iter().map(|(game, color)| score(game, *color)));
            let predicted = opponent.rating().expected_score(weaker.rating());
            println!(
                "{opponent} against {weaker}: {:.1}% of {games} games, {:.1}% predicted; a lead of {:.0}",
                100.0 * score,
                100.0 * predicted,
                400.0 * (score / (1.0 - score)).log10()
            );
        }
    }
}

fn is_corner(square: Square) -> bool {
    [square.column(), square.row()].iter().all(|line| [0, 7].contains(line))
}

fn greedy_move(position: &Position, rng: &mut impl Rng) -> Square {
    let liking =
        |&square: &Square| (is_corner(square), position.flips(square).len(), rng.next_u32());
    position.legal_moves().iter().max_by_key(liking).unwrap()
}

/// A game, and the opponent's colour in it, which goes by the seed.
fn a_game(engine: &mut Engine, opponent: Opponent, other: Player, seed: u64) -> (Game, Color) {
    let color = if seed.is_multiple_of(2) { Color::Black } else { Color::White };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let game = played_out(|position| match other {
        _ if position.turn() == color => move_of(engine, opponent, position, rng.next_u64()),
        Player::Opponent(other) => move_of(engine, other, position, rng.next_u64()),
        Player::Greedy => greedy_move(position, &mut rng),
    });
    (game, color)
}

fn a_match(opponent: Opponent, other: Player, games: u64) -> Vec<(Game, Color)> {
    let play = |engine: &mut Engine, seed| a_game(engine, opponent, other, seed);
    (0..games).into_par_iter().map_init(engine, play).collect()
}

/// The empty squares go to the winner.
fn margin(game: &Game, color: Color) -> i32 {
    let end = game.position();
    let lead = i32::from(end.count(color)) - i32::from(end.count(!color));
    lead + lead.signum() * i32::from(end.empties())
}

fn score(game: &Game, color: Color) -> f64 {
    f64::from(margin(game, color).signum() + 1) / 2.0
}

fn beginners(games: u64) {
    for opponent in Opponent::all().take(5) {
        let played = a_match(opponent, Player::Greedy, games);
        let lost = mean(played.iter().map(|(game, color)| (margin(game, *color) < 0).into()));
        let first_corner = |(game, color): &(Game, Color)| {
            let mut own = game.moves().iter().filter(|each| each.before.turn() == *color);
            let chance = own.find(|each| each.before.legal_moves().iter().any(is_corner))?;
            Some(is_corner(chance.square).into())
        };
        let taken = mean(played.iter().filter_map(first_corner));
        println!(
            "{opponent} loses {:.1}% to the greedy player, and takes {:.1}% of first corners at once",
            100.0 * lost,
            100.0 * taken
        );
    }
}

/// Each opponent stands in for a newcomer, and plays whoever is offered.
fn newcomers(ladder: &[Opponent], players: u64) {
    const GAMES: u64 = 20;
    let mut shares = Vec::new();
    for &truth in ladder {
        let error = |engine: &mut Engine, player: u64| {
            let mut history = RatingHistory::default();
            for seed in player * GAMES..(player + 1) * GAMES {
                let opponent = history.even_opponent();
                let (game, color) = a_game(engine, truth, Player::Opponent(opponent), seed);
                history.add(
                    opponent,
                    Ending::PlayedOut(margin(&game, color)),
                    Timestamp::UNIX_EPOCH,
                );
            }
            history.latest().rating - truth.rating()
        };
        let errors: Vec<i32> = (0..players).into_par_iter().map_init(engine, error).collect();
        let share = 100.0 * mean(errors.iter().map(|error| (error.abs() <= 100).into()));
        let bias = mean(errors.iter().map(|&error| error.into()));
        println!("a newcomer of {}: {share:.0}% within 100, {bias:+.0} on average", truth.rating());
        shares.push(share);
    }
    println!("all newcomers: {:.1}% within 100 after {GAMES} games", mean(shares));
}
