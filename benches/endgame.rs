//! Solves OBF problems on one thread and on two, and checks each against its published score:
//! `cargo bench --bench endgame -- PROBLEMS [--rounds N] [--baseline ARCADE] [--peer COMMAND...]`.
//!
//! ARCADE is another build to compare with. COMMAND is another solver's, in which `{in}` stands for
//! a file of the positions and `{out}` for a scratch file.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::process::Command;
use std::time::Instant;

use clap::Parser;

const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

#[derive(Parser)]
struct Arguments {
    problems: Option<String>,
    /// The programs take so many turns, and each one's best time counts
    #[arg(long, default_value_t = 1)]
    rounds: usize,
    #[arg(long)]
    baseline: Option<String>,
    #[arg(long, num_args = 1.., allow_hyphen_values = true)]
    peer: Vec<String>,
}

fn main() {
    let arguments = Arguments::parse_from(std::env::args().filter(|word| word != "--bench"));
    let Some(path) = arguments.problems else {
        return println!("skipped: no file of problems was named");
    };
    let problems = std::fs::read_to_string(&path).unwrap();
    let [mut one, mut two, mut baseline, mut peer] = [f64::INFINITY; 4];
    for _ in 0..arguments.rounds {
        one = one.min(solve(ARCADE, &path, &problems, "1"));
        two = two.min(solve(ARCADE, &path, &problems, "2"));
        if let Some(program) = &arguments.baseline {
            print!("the baseline, ");
            baseline = baseline.min(solve(program, &path, &problems, "1"));
        }
        if let Some((program, words)) = arguments.peer.split_first() {
            peer = peer.min(solve_by_peer(program, words, &problems));
        }
    }
    println!("two threads are {:.2} times as fast as one", one / two);
    for (name, seconds) in [("baseline", baseline), ("peer", peer)] {
        if seconds.is_finite() {
            println!("the {name}: {seconds:.1} s; one thread takes {:.2} of that", one / seconds);
        }
    }
}

fn solve_by_peer(program: &str, words: &[String], problems: &str) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name).display().to_string());
    let positions: String =
        problems.lines().flat_map(|line| [line.split(';').next().unwrap(), "\n"]).collect();
    std::fs::write(&input, positions).unwrap();
    let filled = words.iter().map(|word| word.replace("{in}", &input).replace("{out}", &output));
    let started = Instant::now();
    assert!(Command::new(program).args(filled).output().unwrap().status.success());
    started.elapsed().as_secs_f64()
}

/// The seconds that the whole command takes.
fn solve(program: &str, path: &str, problems: &str, threads: &str) -> f64 {
    let started = Instant::now();
    let output = Command::new(program)
        .args(["othello", "solve", path, "--json", "--threads", threads])
        .output()
        .unwrap();
    let seconds = started.elapsed().as_secs_f64();
    let answers: Vec<serde_json::Value> = String::from_utf8_lossy(&output.stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let problems: Vec<&str> = problems.lines().filter(|line| line.contains(';')).collect();
    assert_eq!(answers.len(), problems.len());
    for (answer, problem) in answers.iter().zip(&problems) {
        // The first move listed is a best one.
        let best: i64 = problem.split([';', ':']).nth(2).unwrap().parse().unwrap();
        let own = format!("{}:{best:+}", answer["move"].as_str().unwrap().to_uppercase());
        assert!(answer["score"] == best && problem.contains(&own), "{answer} for {problem}");
    }
    let nodes: u64 = answers.iter().map(|answer| answer["nodes"].as_u64().unwrap()).sum();
    println!(
        "{threads} thread(s): {} exact in {seconds:.1} s, {} million nodes",
        answers.len(),
        nodes / 1_000_000
    );
    seconds
}
