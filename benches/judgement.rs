//! How well a short search judges OBF problems that list every move's exact score:
//! `cargo bench --bench judgement -- PROBLEMS [NODES...]`.
//!
//! A search of so many nodes is repeatable, so the figures do not depend on the machine.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use arcade::ai::Cancel;
use arcade::ai::othello::{Engine, Limit, Resources};
use arcade::records::othello::read;

const USUAL_NODES: u64 = 100_000;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let Some((path, budgets)) = arguments.split_first() else {
        return println!("skipped: no file of problems was named");
    };
    let problems = std::fs::read_to_string(path).unwrap();
    let problems: Vec<&str> = problems.lines().filter(|line| line.contains(';')).collect();
    if budgets.is_empty() {
        judge(&problems, USUAL_NODES);
    }
    for nodes in budgets {
        judge(&problems, nodes.parse().unwrap());
    }
}

fn judge(problems: &[&str], nodes: u64) {
    let mut engine = Engine::new(Resources::default());
    let mut best_moves = 0;
    let mut error = 0.0;
    for problem in problems {
        let (position, scores) = problem.split_once(';').unwrap();
        // The first move listed is a best one.
        let best: i32 = scores.split([';', ':']).nth(1).unwrap().parse().unwrap();
        engine.reset();
        let position = read(position.as_bytes()).unwrap().remove(0).unwrap().game().position();
        let analysis = engine.search(&position, Limit::Nodes(nodes), &Cancel::default()).unwrap();
        let square = analysis.best.unwrap().to_string().to_uppercase();
        best_moves += u32::from(scores.contains(&format!("{square}:{best:+};")));
        error += (analysis.score.discs() - f64::from(best)).abs();
    }
    let count = problems.len() as f64;
    println!(
        "{nodes} nodes: a best move in {:.1}% of {count} positions, mean error {:.2} discs",
        100.0 * f64::from(best_moves) / count,
        error / count
    );
}
