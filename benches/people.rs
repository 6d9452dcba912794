//! How like people the model and its opponents are, on the games that training never saw:
//! `cargo bench --features train --bench people -- GAMES PLAYERS [--no-mistakes]`.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod matches;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use arcade::ai::Cancel;
use arcade::ai::othello::train::people::strengths;
use arcade::ai::othello::train::people::tournaments::{self, FIRST_HELD_OUT_YEAR};
use arcade::ai::othello::{Engine, Limit, Opponent, Prediction, Rating};
use arcade::rules::othello::{Game, Move, Square};
use clap::Parser;
use matches::{engine, mean, move_of, played_out};
use rayon::prelude::*;

/// The middles of the bands of players, and how far each reaches to either side.
const BANDS: [f64; 5] = [1600.0, 1800.0, 2000.0, 2200.0, 2400.0];
const HALF_A_BAND: i32 = 100;
/// Moves are judged as the coach's warnings judge them.
const JUDGED_DEPTH: u8 = 10;
const JUDGED_EXACTLY_FROM: u8 = 16;
const BLUNDER: f64 = 9.5;

#[derive(Parser)]
struct Arguments {
    #[arg(requires = "players")]
    recorded: Option<PathBuf>,
    players: Option<PathBuf>,
    /// Leave out the comparison of mistakes, which takes several minutes
    #[arg(long)]
    no_mistakes: bool,
}

/// A person's move where there was a choice.
struct Choice {
    prediction: Prediction,
    played: Square,
    rating: Rating,
    time: Duration,
}

/// One side's mistakes in one game.
#[derive(Clone, Copy, Default)]
struct Mistakes {
    discs: f64,
    blunders: f64,
    moves: f64,
}

fn main() {
    let arguments = Arguments::parse_from(std::env::args().filter(|word| word != "--bench"));
    let (Some(recorded), Some(players)) = (arguments.recorded, arguments.players) else {
        return println!("skipped: no games were named");
    };
    let all = tournaments::read(&[recorded], &players).unwrap();
    let rated = all.iter().zip(strengths::fit(&all));
    let held_out: Vec<(&Game, [Rating; 2])> = rated
        .filter(|(each, _)| each.year >= FIRST_HELD_OUT_YEAR)
        .map(|(each, ratings)| (&each.game, ratings))
        .collect();

    let choices = choices_in(&held_out);
    println!("{} choices in moves 11 to 50 of {} games", choices.len(), held_out.len());
    accuracy(&choices);
    calibration(&choices);
    bands(&choices);
    let mut times: Vec<Duration> = choices.iter().map(|choice| choice.time).collect();
    let first = times[0];
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("a prediction: median {median:.1?}, slowest {slowest:.1?}, first {first:.1?}");
    if !arguments.no_mistakes {
        mistakes(&held_out);
    }
}

fn choices_in(games: &[(&Game, [Rating; 2])]) -> Vec<Choice> {
    let mut engine = engine();
    let mut choices = Vec::new();
    for (game, ratings) in games {
        let middle = game.moves().iter().take(50).skip(10);
        for played in middle.filter(|played| played.before.legal_moves().len() > 1) {
            let started = Instant::now();
            let prediction = engine.predict(&played.before, &Cancel::default()).unwrap();
            let rating = ratings[played.before.turn() as usize];
            choices.push(Choice {
                prediction,
                played: played.square,
                rating,
                time: started.elapsed(),
            });
        }
    }
    choices
}

fn accuracy(choices: &[Choice]) {
    let foreseen = |rating_of: fn(&Choice) -> Rating| {
        let is_likeliest =
            |each: &Choice| each.prediction.chances(rating_of(each))[0].0 == each.played;
        100.0 * mean(choices.iter().map(|each| is_likeliest(each).into()))
    };
    println!(
        "the likeliest move is played: {:.1}% at the typical rating",
        foreseen(|_| Rating::TYPICAL)
    );
    println!("and {:.1}% at each player's own", foreseen(|each| each.rating));
}

fn calibration(choices: &[Choice]) {
    let with_outcome = |each: &Choice| {
        let played = each.played;
        let chances = each.prediction.chances(Rating::TYPICAL).into_iter();
        chances.map(move |(square, chance)| (f64::from(chance), square == played))
    };
    let moves: Vec<(f64, bool)> = choices.iter().flat_map(with_outcome).collect();
    for least in [0.0, 20.0, 40.0, 60.0, 80.0] {
        let most = least + 20.0;
        let given = || moves.iter().filter(|each| (least..most).contains(&(100.0 * each.0)));
        let expected = 100.0 * mean(given().map(|each| each.0));
        let played = 100.0 * mean(given().map(|each| each.1.into()));
        println!("moves given {least} to {most}%: {expected:.1}% expected, {played:.1}% played");
    }
}

fn bands(choices: &[Choice]) {
    println!("cross-entropy of each band, predicted at {BANDS:?}");
    let ratings = BANDS.map(Rating::nearest);
    for band in ratings {
        let own = || choices.iter().filter(|each| (each.rating - band).abs() < HALF_A_BAND);
        let surprises = ratings.map(|rating| {
            let chance =
                |each: &Choice| each.prediction.chance_of(rating, |one| one == each.played);
            mean(own().map(|each| -f64::from(chance(each)).ln()))
        });
        let best = (0..BANDS.len()).min_by(|&a, &b| surprises[a].total_cmp(&surprises[b])).unwrap();
        println!("{band}, {} choices: {surprises:.4?}, best at {}", own().count(), ratings[best]);
    }
}

/// Plays the tournaments again, with the nearest opponent in each person's place. The pairings must
/// be the same, since anybody loses more discs against a stronger player.
fn mistakes(held_out: &[(&Game, [Rating; 2])]) {
    let replay = |engine: &mut Engine, (seed, (game, ratings)): (usize, &(&Game, [Rating; 2]))| {
        let pair = ratings.map(Opponent::nearest);
        let again = played_out(|position| {
            move_of(engine, pair[position.turn() as usize], position, seed as u64)
        });
        let (own, people) = (judge(engine, &again), judge(engine, game));
        [0, 1].map(|side| (pair[side], [own[side], people[side]]))
    };
    let sides: Vec<(Opponent, [Mistakes; 2])> =
        held_out.par_iter().enumerate().map_init(engine, replay).flatten().collect();
    for opponent in Opponent::all().filter(|each| Rating::TOURNAMENT.contains(&each.rating())) {
        let games = || sides.iter().filter(|each| each.0 == opponent).map(|each| each.1);
        let [(discs, blunders), (their_discs, their_blunders)] = [0, 1].map(|whose| {
            let of = |part: fn(Mistakes) -> f64| mean(games().map(|both| part(both[whose])));
            (of(|each| each.discs), 100.0 * of(|each| each.blunders) / of(|each| each.moves))
        });
        println!(
            "{opponent} {}, {} games: {discs:.1} discs lost and {blunders:.2}% blunders; people \
             {their_discs:.1} and {their_blunders:.2}%; ratios {:.2} and {:.2}",
            opponent.rating(),
            games().count(),
            discs / their_discs,
            blunders / their_blunders
        );
    }
}

fn judge(engine: &mut Engine, game: &Game) -> [Mistakes; 2] {
    let mut sides = [Mistakes::default(); 2];
    for played in game.moves() {
        let lost = loss(engine, played);
        let side = &mut sides[played.before.turn() as usize];
        side.discs += lost;
        side.blunders += f64::from(lost >= BLUNDER);
        side.moves += 1.0;
    }
    sides
}

fn loss(engine: &mut Engine, played: &Move) -> f64 {
    let is_exact = played.before.empties() <= JUDGED_EXACTLY_FROM;
    let limit = |depth| if is_exact { Limit::Exact } else { Limit::Depth(depth) };
    let cancel = Cancel::default();
    engine.reset();
    let best = engine.search(&played.before, limit(JUDGED_DEPTH), &cancel).unwrap();
    if best.best == Some(played.square) {
        return 0.0;
    }
    let after = played.before.play(played.square).unwrap();
    let reply = engine.search(&after, limit(JUDGED_DEPTH - 1), &cancel).unwrap();
    (best.score.discs() + reply.score.discs()).max(0.0)
}
