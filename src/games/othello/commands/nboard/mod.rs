//! The NBoard protocol, version 2.

mod clocks;
mod thinking;

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::clocks::Clocks;
use self::thinking::Thinker;
use crate::ai::othello::Engine;
use crate::ai::{Cancel, Cancelled};
use crate::games::console::{self as io, print};
use crate::records::othello::{self, InputError, RecordError};
use crate::rules::othello::{Game, IllegalMove, ParseSquareError, Position};
use crate::support::text;

const USUAL_DEPTH: u8 = 14;
/// How long earlier commands have to finish after a `ping`, and after `quit` or the end of the
/// input. A script that sends everything at once still gets whole answers to quick questions.
const GRACE_AFTER_PING: Duration = Duration::from_millis(150);
const GRACE_AFTER_QUIT: Duration = Duration::from_secs(2);

/// The protocol has no error reply, so these go to NBoard's status line.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("\"{0}\" is not a whole number")]
    Number(String),
    #[error("the game cannot be read: {0}")]
    Input(#[from] InputError),
    #[error("the game cannot be read: {}", .0.problem)]
    Game(#[from] RecordError),
    #[error(transparent)]
    Square(#[from] ParseSquareError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the side to move cannot pass")]
    NeedlessPass,
    #[error("there is no position, as the game or a move was refused; send a game again")]
    NoGame,
}

/// A game in which a pass is a move of its own, as it is to NBoard.
#[derive(Default)]
struct Board {
    game: Game,
    /// The game has made a pass by itself that NBoard has yet to make.
    is_pass_due: bool,
    clocks: Clocks,
}

impl Board {
    fn read(ggf: &str) -> Result<Self, Failure> {
        let record =
            othello::read(ggf.as_bytes())?.into_iter().next().ok_or(InputError::NoGames)??;
        let upper = ggf.to_ascii_uppercase();
        let properties = || upper.split(']').filter_map(|each| each.trim().split_once('['));
        let last_move = properties().rfind(|&(name, _)| matches!(name, "B" | "W"));
        let has_passed = last_move.is_some_and(|(_, written)| is_pass(written));
        let (game, clocks) = (record.game().clone(), Clocks::of_game(properties()));
        Ok(Self { is_pass_due: game.passed().is_some() && !has_passed, game, clocks })
    }

    /// From text such as `F5/1.20/3.5`.
    fn play(&mut self, written: &str) -> Result<(), Failure> {
        self.clocks.charge(self.position().turn(), written);
        if !is_pass(written) {
            self.game.play(written.split(['/', ' ']).next().unwrap_or_default().parse()?)?;
            self.is_pass_due = self.game.passed().is_some();
        } else if !std::mem::take(&mut self.is_pass_due) && !self.game.position().is_over() {
            return Err(Failure::NeedlessPass);
        }
        Ok(())
    }

    fn position(&self) -> Position {
        let position = self.game.position();
        if self.is_pass_due { position.with_turn(!position.turn()) } else { position }
    }

    /// The position after each number of turns, from none on.
    fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.game.start()];
        let mut position = self.game.start();
        for (color, square) in self.game.turns() {
            let next = square.and_then(|square| position.play(square).ok());
            position = next.unwrap_or_else(|| position.with_turn(!color));
            positions.push(position);
        }
        positions.truncate(positions.len() - usize::from(self.is_pass_due));
        positions
    }
}

fn is_pass(written: &str) -> bool {
    written
        .trim_start()
        .get(..2)
        .is_some_and(|start| start.eq_ignore_ascii_case("pa") || start == "--")
}

fn number(written: &str) -> Result<u8, Failure> {
    let number: u64 = written.parse().map_err(|_| Failure::Number(text::excerpt(written)))?;
    Ok(number.clamp(1, 60) as u8)
}

/// A line's first word in lower case, and the rest.
fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

fn cancel_after(grace: Duration, work: Cancel) {
    thread::spawn(move || {
        thread::sleep(grace);
        work.cancel();
    });
}

/// Reads ahead of the engine, so that a `ping` can stop the commands that came before it.
fn commands() -> Receiver<(String, Cancel)> {
    const MOST_WAITING: usize = 1024;
    let (sender, commands) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || {
        let mut input = std::io::stdin().lock();
        let mut cancel = Cancel::default();
        let mut has_work = false;
        while let Ok(Some(line)) = io::next_command(&mut input) {
            let grace = match split_word(&line).0.as_str() {
                "ping" => Some(GRACE_AFTER_PING),
                "quit" => Some(GRACE_AFTER_QUIT),
                verb => {
                    has_work |= matches!(verb, "go" | "hint" | "analyze");
                    None
                }
            };
            if has_work && let Some(grace) = grace {
                has_work = false;
                cancel_after(grace, std::mem::take(&mut cancel));
            }
            if sender.send((line, cancel.clone())).is_err() {
                break;
            }
        }
        cancel_after(GRACE_AFTER_QUIT, cancel);
    });
    commands
}

pub fn serve(engine: Engine, seed: u64) -> Result<()> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut thinker = Thinker { engine, depth: USUAL_DEPTH, rng };
    let mut board = Some(Board::default());
    for (line, cancel) in commands() {
        if split_word(&line).0 == "quit" {
            break;
        }
        match run_command(&line, &mut board, &mut thinker, &cancel) {
            Ok(()) => {}
            Err(error) if error.is::<Cancelled>() => print("status")?,
            Err(error) if error.is::<Failure>() => {
                print(text::printable(&format!("status Error: {error}")))?;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

fn accepted(board: Option<&Board>) -> Result<&Board, Failure> {
    board.ok_or(Failure::NoGame)
}

/// After a refused game or move there is no board, as any answer would be about another position
/// than the one that NBoard shows.
fn run_command(
    line: &str,
    board: &mut Option<Board>,
    thinker: &mut Thinker,
    cancel: &Cancel,
) -> Result<()> {
    let (verb, rest) = split_word(line);
    let (setting, value) = split_word(rest);
    match (verb.as_str(), setting.as_str()) {
        ("nboard", _) => print("set myname arcade")?,
        ("set", "depth") => thinker.depth = number(value)?,
        ("set", "game") => {
            *board = None;
            *board = Some(Board::read(value)?);
        }
        ("move", _) => {
            let mut played_on = board.take().ok_or(Failure::NoGame)?;
            played_on.play(rest)?;
            *board = Some(played_on);
        }
        ("ping", _) => print(text::printable(&format!("pong {rest}")))?,
        ("learn", _) => print("learned")?,
        ("go", _) => {
            let board = accepted(board.as_ref())?;
            thinker.go(&board.position(), board.clocks.allotment(&board.position()), cancel)?;
        }
        ("hint", _) => {
            thinker.hint(&accepted(board.as_ref())?.position(), number(rest)?.into(), cancel)?;
        }
        ("analyze", _) => thinker.analyze(&accepted(board.as_ref())?.positions(), cancel)?,
        // An engine is to ignore what it does not know, `set contempt` among it.
        _ => {}
    }
    Ok(())
}
