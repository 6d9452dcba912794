//! The commands that search, and their replies.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::join;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::othello::symmetry::customary;
use crate::ai::othello::{Analysis, Engine, Limit, Opponent, Score, book};
use crate::ai::{Cancel, Cancelled};
use crate::games::console::print;
use crate::rules::othello::{Color, Position, Square};

/// A search this shallow is over at once, so it is never stopped, and there is always an answer.
const INSTANT_DEPTH: u8 = 4;

pub struct Thinker {
    pub engine: Engine,
    /// How far to look in the middle game.
    pub depth: u8,
    /// Chooses among the book's moves.
    pub rng: Xoshiro256PlusPlus,
}

fn name(square: Option<Square>) -> String {
    square.map_or_else(|| "PA".to_owned(), |square| square.to_string().to_uppercase())
}

/// NBoard shows a depth of `100%` as an exact result.
fn depth_code(depth: u8, position: &Position) -> String {
    if depth >= position.empties() { "100%".to_owned() } else { depth.to_string() }
}

impl Thinker {
    /// The set depth, or the end of the game where solving costs about as much.
    fn depth_for(&self, position: &Position) -> u8 {
        let solves_from = (2 * self.depth).min(self.depth + 8).min(26).max(self.depth);
        if position.empties() <= solves_from { position.empties() } else { self.depth }
    }

    fn search(
        &mut self,
        position: &Position,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Analysis, Cancelled> {
        self.engine.search(position, Limit::Depth(depth), cancel)
    }

    fn book_move(&mut self, position: &Position) -> Option<(Square, Score)> {
        let entry = book::entry(position)?;
        let square = entry.sound_move(Opponent::strongest().book_leeway()?, &mut self.rng)?;
        Some((square, entry.value_of(square)?))
    }

    /// Names a move without playing it, in at most `time` if that is given.
    pub fn go(
        &mut self,
        position: &Position,
        time: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<()> {
        if let Some((square, value)) = self.book_move(position) {
            return print(format_args!("=== {}/{:.2}/0.000", name(Some(square)), value.discs()));
        }
        let started = Instant::now();
        print("status Thinking")?;
        let depth = self.depth_for(position);
        let analysis = self
            .engine
            .search_within(position, Limit::Depth(depth), time, cancel)
            .or_else(|_| self.search(position, depth.min(INSTANT_DEPTH), &Cancel::default()))?;
        let seconds = started.elapsed().as_secs_f64();
        print(format_args!("nodestats {} {seconds:.3}", analysis.nodes))?;
        print(format_args!(
            "=== {}/{:.2}/{seconds:.3}",
            name(analysis.best),
            analysis.score.discs()
        ))
    }

    /// Values the best moves, deeper and deeper.
    pub fn hint(&mut self, position: &Position, count: usize, cancel: &Cancel) -> Result<()> {
        let goal = self.depth_for(position);
        let before_goal = goal.min(position.empties().saturating_sub(8));
        let unstoppable = Cancel::default();
        let mut leaders = Vec::new();
        print("status Analysing")?;
        for (step, depth) in (INSTANT_DEPTH..before_goal).step_by(4).chain([goal]).enumerate() {
            let cancel = if step == 0 { &unstoppable } else { cancel };
            leaders = self.leaders(position, count, depth, cancel)?;
            for &(square, score) in &leaders {
                let line = match square {
                    Some(square) => {
                        let line = self.engine.line_from(position, square, depth, cancel)?;
                        join(line.turns().into_iter().map(|(_, square)| name(square)), "-")
                    }
                    None => name(None),
                };
                print(format_args!(
                    "search {line} {:.2} 0 {}",
                    score.discs(),
                    depth_code(depth, position)
                ))?;
            }
        }
        if goal < book::DEPTH {
            print_book_values(position, leaders.iter().filter_map(|&(square, _)| square))?;
        }
        print("status")
    }

    /// The best moves with their scores, best first. A pass is no square.
    fn leaders(
        &mut self,
        position: &Position,
        count: usize,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Vec<(Option<Square>, Score)>, Cancelled> {
        if count == 1 || position.legal_moves().is_empty() {
            let analysis = self.search(position, depth, cancel)?;
            return Ok(vec![(analysis.best, analysis.score)]);
        }
        let scores = self.engine.score_moves(position, depth, cancel)?;
        Ok(scores.into_iter().take(count).map(|(square, score)| (Some(square), score)).collect())
    }

    /// Scores each position of a game for Black, as NBoard's graph has it, from the last back.
    pub fn analyze(&mut self, positions: &[Position], cancel: &Cancel) -> Result<()> {
        print("status Analysing the game")?;
        for (turns, position) in positions.iter().enumerate().rev() {
            let score = self.search(position, self.depth_for(position), cancel)?.score;
            let for_black = if position.turn() == Color::Black { score } else { -score };
            print(format_args!("analysis {turns} {:.2}", for_black.discs()))?;
        }
        print("status")
    }
}

/// NBoard shows the last value that it hears for a move, so the book's deeper ones come last.
fn print_book_values(position: &Position, squares: impl Iterator<Item = Square>) -> Result<()> {
    let Some(entry) = book::entry(position) else { return Ok(()) };
    for square in squares {
        let twin = customary(position, square);
        let played = entry.moves.iter().find(|each| each.square == twin);
        if let Some((played, value)) = played.zip(entry.value_of(twin)) {
            print(format_args!(
                "book {} {:.2} {} {}",
                name(Some(square)),
                value.discs(),
                played.tally.games,
                book::DEPTH
            ))?;
        }
    }
    Ok(())
}
