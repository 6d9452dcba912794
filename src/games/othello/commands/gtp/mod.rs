//! The Go Text Protocol, version 2, as Othello programs use it.

mod clock;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use itertools::join;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use self::clock::{Clock, Period, Settings};
use super::arguments::Strength;
use crate::ai::Cancel;
use crate::ai::othello::{Engine, Limit, Opponent};
use crate::rules::othello::{ByColor, Color, Position, Square};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "list_games",
    "set_game",
];

/// An error reply, in the protocol's own words where it has them.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    Size,
    #[error("unsupported game")]
    Game,
    #[error("illegal move")]
    IllegalMove,
    #[error("not that colour's turn")]
    OutOfTurn,
    #[error("cannot undo")]
    CannotUndo,
    #[error("cannot score")]
    CannotScore,
    #[error(transparent)]
    Cancelled(#[from] crate::ai::Cancelled),
}

struct Session {
    engine: Engine,
    /// Without a limit, the opponent plays.
    limit: Option<Limit>,
    opponent: Opponent,
    rng: Xoshiro256PlusPlus,
    position: Position,
    /// The position before each `play` and `genmove`.
    history: Vec<Position>,
    time_settings: Settings,
    clocks: ByColor<Clock>,
}

pub fn serve(engine: Engine, strength: &Strength, seed: u64) -> anyhow::Result<()> {
    let time = strength.move_time.map(|millis| Duration::from_millis(millis.into()));
    let mut session = Session {
        engine,
        limit: strength.depth.map(Limit::Depth).or(time.map(Limit::Time)),
        opponent: strength
            .opponent
            .or(strength.level.map(Opponent::from))
            .unwrap_or_else(Opponent::strongest),
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        position: Position::default(),
        history: Vec::new(),
        time_settings: Settings::default(),
        clocks: ByColor::default(),
    };
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    while let Some(line) = crate::games::console::next_command(&mut input)? {
        let line = line.to_lowercase();
        let words: Vec<&str> =
            line.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, command) = match &words[..] {
            [] => continue,
            [id, command @ ..] if id.bytes().all(|digit| digit.is_ascii_digit()) => (*id, command),
            command => ("", command),
        };
        let reply = match session.answer(command) {
            Ok(answer) => format!("={id} {answer}\n\n"),
            Err(failure) => format!("?{id} {failure}\n\n"),
        };
        out.write_all(reply.as_bytes())?;
        out.flush()?;
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// A clock that has run over reads as empty.
fn seconds(word: &str) -> Result<Duration, Failure> {
    const LONGEST: f64 = 1e9;
    let seconds =
        word.parse::<f64>().ok().filter(|seconds| !seconds.is_nan()).ok_or(Failure::Syntax)?;
    Ok(Duration::from_secs_f64(seconds.clamp(0.0, LONGEST).abs()))
}

fn period(time: &str, moves: &str) -> Result<Period, Failure> {
    // The moves are read as leniently as the seconds are.
    Ok(Period { time: seconds(time)?, moves: seconds(moves)?.as_secs() as u32 })
}

fn color_named(word: &str) -> Result<Color, Failure> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(Failure::Syntax),
    }
}

impl Session {
    fn answer(&mut self, command: &[&str]) -> Result<String, Failure> {
        match *command {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok("arcade".to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello".to_owned()),
            ["showboard"] => return Ok(self.board()),
            ["final_score"] => return self.final_score(),
            [verb @ ("genmove" | "reg_genmove"), color] => {
                let color = color_named(color)?;
                let started = Instant::now();
                let square = self.choose(color)?;
                if verb == "genmove" {
                    self.clocks[color].spend(started.elapsed(), &self.time_settings);
                    self.play(color, square)?;
                }
                return Ok(match square {
                    Some(square) => square.to_string().to_uppercase(),
                    None => "pass".to_owned(),
                });
            }
            ["quit" | "clear_board"] | ["boardsize", "8"] | ["set_game", "othello" | "reversi"] => {
                self.position = Position::default();
                self.history = Vec::new();
                self.engine.reset();
                self.wind_clocks();
            }
            ["boardsize", size] if size.parse::<u32>().is_ok() => return Err(Failure::Size),
            ["set_game", _, ..] => return Err(Failure::Game),
            // Othello has no komi.
            ["komi", komi] if is_number(komi) => {}
            ["time_settings", main, time, moves] => {
                self.time_settings =
                    Settings { main: seconds(main)?, overtime: period(time, moves)? };
                self.wind_clocks();
            }
            ["time_left", color, time, moves] => {
                self.clocks[color_named(color)?] =
                    Clock::told(period(time, moves)?, &self.time_settings);
            }
            ["play", color, "pass" | "pa"] => self.play(color_named(color)?, None)?,
            ["play", color, square] => {
                let square = square.parse().map_err(|_| Failure::Syntax)?;
                self.play(color_named(color)?, Some(square))?;
            }
            ["undo"] => self.position = self.history.pop().ok_or(Failure::CannotUndo)?,
            [name, ..] if COMMANDS.contains(&name) => return Err(Failure::Syntax),
            _ => return Err(Failure::UnknownCommand),
        }
        Ok(String::new())
    }

    fn wind_clocks(&mut self) {
        self.clocks = ByColor::from_fn(|_| Clock::new(&self.time_settings));
    }

    /// The position with this colour to move, through the other's pass if that was left out.
    fn turn_of(&self, color: Color) -> Option<Position> {
        let is_due = self.position.turn() == color || self.position.legal_moves().is_empty();
        is_due.then(|| self.position.with_turn(color))
    }

    fn play(&mut self, color: Color, square: Option<Square>) -> Result<(), Failure> {
        let position = self.turn_of(color).ok_or(Failure::IllegalMove)?;
        let next = match square {
            Some(square) => position.play(square).ok(),
            None => position.legal_moves().is_empty().then(|| position.with_turn(!color)),
        };
        let next = next.ok_or(Failure::IllegalMove)?;
        self.history.push(self.position);
        self.position = next;
        Ok(())
    }

    fn choose(&mut self, color: Color) -> Result<Option<Square>, Failure> {
        let position = self.turn_of(color).ok_or(Failure::OutOfTurn)?;
        let cancel = Cancel::default();
        let time = self.clocks[color].allotment(&self.time_settings, position.empties());
        Ok(match self.limit {
            Some(limit) if position.legal_moves().len() > 1 => {
                self.engine.search_within(&position, limit, time, &cancel)?.best
            }
            _ => self.engine.choose_within(
                &position,
                self.opponent,
                self.rng.next_u64(),
                time,
                &cancel,
            )?,
        })
    }

    fn final_score(&self) -> Result<String, Failure> {
        match self.position.with_turn(Color::Black).board().final_margin() {
            _ if !self.position.is_over() => Err(Failure::CannotScore),
            0 => Ok("0".to_owned()),
            margin => Ok(format!("{}+{}", if margin > 0 { "B" } else { "W" }, margin.abs())),
        }
    }

    fn board(&self) -> String {
        let letters: Vec<char> =
            crate::records::othello::position_text(&self.position).chars().collect();
        let rows = (1..=8)
            .zip(letters.chunks(8))
            .map(|(number, row)| format!("\n{number} {}", join(row, " ")));
        let side = self.position.settled().turn();
        format!("\n  A B C D E F G H{}\n{side} to move", join(rows, ""))
    }
}
