//! How well a short search and a review judge OBF problems that list every move's exact score:
//! `cargo bench --bench judgement -- PROBLEMS [NODES...] [--review] [--baseline ARCADE]`.
//!
//! A search of so many nodes is repeatable, so the figures do not depend on the machine.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::process::Command;

use arcade::ai::Cancel;
use arcade::ai::othello::{Engine, Limit, Resources};
use arcade::records::othello::read;
use clap::Parser;

#[derive(Parser)]
struct Arguments {
    problems: Option<String>,
    #[arg(default_value = "100000")]
    nodes: Vec<u64>,
    #[arg(long)]
    review: bool,
    /// Another build, whose review is measured too
    #[arg(long)]
    baseline: Option<String>,
}

fn main() {
    let arguments = Arguments::parse_from(std::env::args().filter(|word| word != "--bench"));
    let Some(path) = arguments.problems else {
        return println!("skipped: no file of problems was named");
    };
    let problems = std::fs::read_to_string(path).unwrap();
    let problems: Vec<&str> = problems.lines().filter(|line| line.contains(';')).collect();
    for nodes in arguments.nodes {
        judge(&problems, nodes);
    }
    if arguments.review {
        review(&problems, env!("CARGO_BIN_EXE_arcade"));
    }
    if let Some(baseline) = arguments.baseline {
        review(&problems, &baseline);
    }
}

fn judge(problems: &[&str], nodes: u64) {
    let mut engine = Engine::new(Resources::default());
    let mut best_moves = 0;
    let mut error = 0.0;
    for problem in problems {
        let (position, scores) = parts(problem);
        let best = scores[0].1;
        engine.reset();
        let position = read(position.as_bytes()).unwrap().remove(0).unwrap().game().position();
        let analysis = engine.search(&position, Limit::Nodes(nodes), &Cancel::default()).unwrap();
        let square = analysis.best.unwrap().to_string().to_uppercase();
        best_moves += u32::from(scores.contains(&(&square, best)));
        error += (analysis.score.discs() - f64::from(best)).abs();
    }
    let count = problems.len() as f64;
    println!(
        "{nodes} nodes: a best move in {:.1}% of {count} positions, mean error {:.2} discs",
        100.0 * f64::from(best_moves) / count,
        error / count
    );
}

/// Has `analyze` judge one move of each problem: the first of the first, the second of the next, and so on.
fn review(problems: &[&str], program: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.obf");
    let (mut lines, mut losses) = (String::new(), Vec::new());
    for (number, problem) in problems.iter().enumerate() {
        let (position, scores) = parts(problem);
        let (square, score) = scores[number % scores.len()];
        lines.extend([position, ";", square, "\n"]);
        losses.push(f64::from(scores[0].1 - score));
    }
    std::fs::write(&file, lines).unwrap();
    let mut analyze = Command::new(program);
    let output = analyze.args(["othello", "analyze", "--json"]).arg(file).output().unwrap().stdout;
    let games = serde_json::Deserializer::from_slice(&output).into_iter::<serde_json::Value>();
    let judged: Vec<f64> =
        games.map(|game| game.unwrap()["moves"][0]["discs_lost"].as_f64().unwrap()).collect();
    assert_eq!(judged.len(), losses.len());
    let error: f64 = judged.iter().zip(&losses).map(|(judged, loss)| (judged - loss).abs()).sum();
    println!("{program}: mean error of a move's loss {:.2} discs", error / losses.len() as f64);
}

/// A problem's position, and its moves with their scores, best first.
fn parts(problem: &str) -> (&str, Vec<(&str, i32)>) {
    let (position, scores) = problem.split_once(';').unwrap();
    let scores = scores.split(';').filter_map(|scored| scored.trim().split_once(':'));
    let moves = scores.filter(|&(square, _)| square != "--");
    (position, moves.map(|(square, score)| (square, score.parse().unwrap())).collect())
}
