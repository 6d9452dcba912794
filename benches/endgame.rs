//! Solves OBF problems on one thread and on two, and checks each against its published score:
//! `cargo bench --bench endgame -- PROBLEMS [PEER...]`.
//!
//! PEER is another solver's command, in which `{in}` stands for a file of the positions and
//! `{out}` for a scratch file.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::process::Command;
use std::time::Instant;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let Some((path, peer)) = arguments.split_first() else {
        return println!("skipped: no file of problems was named");
    };
    let problems = std::fs::read_to_string(path).unwrap();
    let [one, two] = ["1", "2"].map(|threads| solve(path, &problems, threads));
    println!("two threads are {:.2} times as fast as one", one / two);

    if let Some((program, peer_arguments)) = peer.split_first() {
        let folder = tempfile::tempdir().unwrap();
        let [input, output] =
            ["in", "out"].map(|name| folder.path().join(name).display().to_string());
        let positions: String =
            problems.lines().flat_map(|line| [line.split(';').next().unwrap(), "\n"]).collect();
        std::fs::write(&input, positions).unwrap();
        let started = Instant::now();
        let filled = peer_arguments
            .iter()
            .map(|argument| argument.replace("{in}", &input).replace("{out}", &output));
        assert!(Command::new(program).args(filled).output().unwrap().status.success());
        let seconds = started.elapsed().as_secs_f64();
        println!("the peer: {seconds:.1} s; one thread takes {:.2} of that", one / seconds);
    }
}

/// The seconds that the whole command takes.
fn solve(path: &str, problems: &str, threads: &str) -> f64 {
    let started = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_arcade"))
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
