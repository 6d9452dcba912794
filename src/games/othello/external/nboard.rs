//! Asks for a move in NBoard's protocol, version 2.

use super::process::Exchange;
use super::{Problem, Reply, Request};
use crate::ai::othello::Score;
use crate::records::othello::{Format, Record, Timing};
use crate::support::text;

pub fn greet(exchange: &mut Exchange<'_>, depth: u8) -> Result<(), Problem> {
    exchange.send("nboard 2")?;
    exchange.send(&format!("set depth {depth}"))
}

/// Sends a command, and gives what follows the start of its answer.
fn run(exchange: &mut Exchange<'_>, command: &str, answer: &str) -> Result<String, Problem> {
    exchange.send(command)?;
    loop {
        let line = exchange.receive()?;
        if let Some(rest) = line.strip_prefix(answer) {
            return Ok(rest.trim().to_owned());
        } else if let Some(why) = line.strip_prefix("status Error:") {
            return Err(Problem::Refused { command: command.to_owned(), why: text::excerpt(why) });
        }
    }
}

pub fn ask(exchange: &mut Exchange<'_>, request: &Request) -> Result<Reply, Problem> {
    let mut record = Record::from(request.game.clone());
    // Without the times of the moves, the time control is what is left.
    if let Some(clock) = request.clock {
        let main = clock.left[request.game.position().turn()];
        record.add_clocks(Timing { main, increment: clock.increment() }, &[]);
    }
    let game = record.write(Format::Ggf).unwrap_or_default();
    exchange.send(&format!("set game {}", game.trim_end()))?;
    run(exchange, "ping 1", "pong")?;
    exchange.allow(request.patience);
    let answer = run(exchange, "go", "===")?;

    let mut parts = answer.split(['/', ' ']);
    let square = request.legal_move(parts.next().unwrap_or_default())?;
    let discs = parts.next().and_then(|discs| discs.parse::<f64>().ok());
    Ok(Reply { square, score: discs.filter(|discs| discs.abs() <= 64.0).map(Score::of_discs) })
}
