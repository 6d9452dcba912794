//! Asks for a move in the Go Text Protocol.

use super::process::Exchange;
use super::{Problem, Reply, Request};
use crate::games::othello::play::Clock;
use crate::rules::othello::{Color, Position};
use crate::support::text;

const fn word_for(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

/// The first line of the answer. Whatever is printed before it is passed over.
fn run(exchange: &mut Exchange<'_>, command: &str) -> Result<String, Problem> {
    exchange.send(command)?;
    loop {
        let line = exchange.receive()?;
        if let Some(answer) = line.strip_prefix('=') {
            return Ok(answer.trim().to_owned());
        } else if let Some(why) = line.strip_prefix('?') {
            return Err(Problem::Refused { command: command.to_owned(), why: text::excerpt(why) });
        }
    }
}

/// For a command that engines may lack.
fn offer(exchange: &mut Exchange<'_>, command: &str) -> Result<(), Problem> {
    match run(exchange, command) {
        Ok(_) | Err(Problem::Refused { .. }) => Ok(()),
        Err(problem) => Err(problem),
    }
}

fn tell_time(exchange: &mut Exchange<'_>, clock: &Clock, turn: Color) -> Result<(), Problem> {
    // GTP has no increment, so the engine plans with what is on its clock.
    let seconds = clock.left[turn].as_secs().max(1);
    offer(exchange, &format!("time_settings {seconds} 0 0"))?;
    offer(exchange, &format!("time_left {} {seconds} 0", word_for(turn)))
}

/// It is told the whole game each time, which serves after an undo too.
pub fn ask(exchange: &mut Exchange<'_>, request: &Request) -> Result<Reply, Problem> {
    let (game, turn) = (&request.game, request.game.position().turn());
    if game.start() != Position::default() {
        return Err(Problem::SetPosition);
    }
    offer(exchange, "boardsize 8")?;
    run(exchange, "clear_board")?;
    for (color, square) in game.turns() {
        match square {
            Some(square) => drop(run(exchange, &format!("play {} {square}", word_for(color)))?),
            // Some engines need to be told, and others have passed by themselves.
            None => offer(exchange, &format!("play {} pass", word_for(color)))?,
        }
    }
    if let Some(clock) = &request.clock {
        tell_time(exchange, clock, turn)?;
    }
    exchange.allow(request.patience);
    let answer = run(exchange, &format!("genmove {}", word_for(turn)))?;
    Ok(Reply { square: request.legal_move(&answer)?, score: None })
}
