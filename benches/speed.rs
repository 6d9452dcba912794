//! The speed of the solvers and the simulator:
//! `cargo bench --bench speed -- [GAMES] [--craps] [--baseline ARCADE] [--peer COMMAND...]`.
//!
//! GAMES is a file of Othello games to convert and review, and `--craps` times the simulator
//! alone. ARCADE is another build to compare it with. COMMAND is another simulator's, which plays
//! the pass line for as many rolls as it is given in place of `{rolls}`.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use arcade::ai::othello::{Engine, Level, Limit, Resources};
use arcade::ai::{Cancel, pig};
use arcade::rules::othello::Game;
use arcade::rules::pig::Target;
use clap::Parser;

#[derive(Parser)]
struct Arguments {
    games: Option<String>,
    #[arg(long)]
    craps: bool,
    #[arg(long)]
    baseline: Option<String>,
    #[arg(long, num_args = 1.., allow_hyphen_values = true)]
    peer: Vec<String>,
}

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
    let arguments = Arguments::parse_from(std::env::args().filter(|word| word != "--bench"));
    simulator(arguments.baseline.as_deref(), &arguments.peer);
    if arguments.craps {
        return;
    }
    for points in [100, 500] {
        let time = best_of(5, || {
            drop(pig::Solution::new(Target::new(points).unwrap(), &Cancel::default()));
        });
        println!("Pig to {points} solved in {time:.1?}");
    }
    // These go through the command, and so include the program's start.
    for variant in ["two-dice", "big-pig", "hog"] {
        let time = best_of(5, || {
            arcade(&format!("pig advise 0 0 0 --variant {variant} --target 100"), b"");
        });
        println!("{variant} to 100 solved in {time:.1?}");
    }
    engine();
    if let Some(path) = arguments.games {
        records(&std::fs::read_to_string(path).unwrap());
    }
}

fn seconds_for(command: &mut Command) -> f64 {
    timed(|| assert!(command.output().unwrap().status.success())).as_secs_f64()
}

/// Rolls a second, on one core.
fn simulator_speed(program: &str, strategy: &str) -> f64 {
    let flags = "--sessions 50 --rolls 200000 --bankroll 10000000 --threads 1 --seed 1";
    let mut command = Command::new(program);
    command.args(["craps", "simulate", "--strategy", strategy]).args(flags.split(' '));
    10e6 / seconds_for(&mut command)
}

/// Rolls a second, without the time that the peer takes to start.
fn peer_speed(program: &str, arguments: &[String]) -> f64 {
    const ROLLS: u32 = 50_000;
    let [start, whole] = [1, ROLLS].map(|rolls| {
        let filled = arguments.iter().map(|word| word.replace("{rolls}", &rolls.to_string()));
        seconds_for(Command::new(program).args(filled))
    });
    f64::from(ROLLS) / (whole - start)
}

/// The programs take turns, so that a busy moment does not fall on one of them alone.
fn simulator(baseline: Option<&str>, peer: &[String]) {
    const ROUNDS: usize = 7;
    for strategy in ["pass-line", "three-point-molly", "hammer-lock"] {
        // Older builds and the peer are not known to have the others.
        let baseline = if strategy == "hammer-lock" { None } else { baseline };
        let peer = if strategy == "pass-line" { peer.split_first() } else { None };
        let mut speeds = Vec::new();
        let mut ratios = [("baseline", Vec::new()), ("peer", Vec::new())];
        for _ in 0..ROUNDS {
            let ours = simulator_speed(env!("CARGO_BIN_EXE_arcade"), strategy);
            speeds.push(ours);
            ratios[0].1.extend(baseline.map(|program| ours / simulator_speed(program, strategy)));
            ratios[1].1.extend(peer.map(|(program, words)| ours / peer_speed(program, words)));
        }
        println!("{strategy}: {:.1} million rolls a second", median(speeds) / 1e6);
        for (name, ratios) in ratios.into_iter().filter(|(_, ratios)| !ratios.is_empty()) {
            println!("  {:.2} times as fast as the {name}", median(ratios));
        }
    }
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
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
