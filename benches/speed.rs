//! The speed of the solvers and the simulator: `cargo bench --bench speed -- [GAMES]`, where
//! GAMES is a file of Othello games to convert and review.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use arcade::ai::othello::{Engine, Level, Limit, Resources};
use arcade::ai::{Cancel, pig};
use arcade::rules::othello::Game;
use arcade::rules::pig::Target;

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn best_of(runs: usize, work: impl Fn()) -> Duration {
    (0..runs).map(|_| timed(&work)).min().unwrap()
}

fn arcade(arguments: &str, input: &[u8]) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_arcade"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    assert!(child.wait().unwrap().success());
}

fn main() {
    for points in [100, 500] {
        let time = best_of(5, || {
            drop(pig::Solution::new(Target::new(points).unwrap(), &Cancel::default()));
        });
        println!("Pig to {points} solved in {time:.1?}");
    }
    for strategy in ["pass-line", "three-point-molly"] {
        let command = format!(
            "craps simulate --strategy {strategy} --sessions 100 --rolls 200000 --bankroll 10000000 --threads 1"
        );
        println!(
            "{strategy}: {:.1} million rolls a second",
            20.0 / best_of(3, || arcade(&command, b"")).as_secs_f64()
        );
    }
    engine();
    if let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        records(&std::fs::read_to_string(path).unwrap());
    }
}

fn engine() {
    let (mut engine, mut game) = (Engine::new(Resources::default()), Game::default());
    let (mut moves, mut cancels) = (Vec::new(), Vec::new());
    while !game.position().is_over() {
        let (position, cancel) = (game.position(), Cancel::default());
        if position.empties() > 24 {
            std::thread::scope(|scope| {
                let search = scope.spawn(|| engine.search(&position, Limit::Exact, &cancel));
                std::thread::sleep(Duration::from_millis(150));
                cancels.push(timed(|| {
                    cancel.cancel();
                    search.join().unwrap().unwrap_err();
                }));
            });
        }
        let time = timed(|| {
            let square = engine.choose(&position, Level::new(10).unwrap(), 1, &Cancel::default());
            game.play(square.unwrap().unwrap()).unwrap();
        });
        // The first moves and the last are quick at any level.
        moves.extend((19..=54).contains(&position.empties()).then_some(time));
    }
    moves.sort();
    println!(
        "level 10: median move {:.2?}, slowest {:.2?}",
        moves[moves.len() / 2],
        moves[moves.len() - 1]
    );
    cancels.sort();
    println!(
        "{} cancels: median {:.2?}, slowest {:.2?}",
        cancels.len(),
        cancels[cancels.len() / 2],
        cancels[cancels.len() - 1]
    );
}

fn records(games: &str) {
    let lines: Vec<&str> = games.lines().collect();
    let [tenth, all] = [lines.len() / 10, lines.len()].map(|count| {
        let input = lines[..count].join("\n");
        best_of(3, || arcade("othello convert - --to transcript", input.as_bytes()))
    });
    println!(
        "{} games converted in {all:.2?}, {:.1} times as long as a tenth of them",
        lines.len(),
        all.div_duration_f64(tenth)
    );
    for format in ["pgn", "ggf", "sgf"] {
        println!(
            "  to {format}: {:.2?}",
            best_of(2, || arcade(&format!("othello convert - --to {format}"), games.as_bytes()))
        );
    }
    let reviews = lines
        .iter()
        .step_by(lines.len().div_ceil(10))
        .map(|game| timed(|| arcade("othello analyze -", game.as_bytes())));
    println!("slowest review of ten games: {:.2?}", reviews.max().unwrap());
}
