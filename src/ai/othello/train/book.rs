//! Makes the opening book: counts from recorded games, and values from the engine's search.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use indicatif::ProgressBar;

use crate::ai::othello::book::DEPTH;
use crate::ai::othello::continuation::{self, Continuation, Tally};
use crate::ai::othello::symmetry::customary;
use crate::ai::othello::{Engine, Limit, Score, openings};
use crate::ai::{Cancel, Cancelled};
use crate::records::othello::Record;
use crate::rules::othello::{Game, Position};

/// A position is in the book if so many games went on from it, or a named opening passes it.
const LEAST_GAMES: u32 = 50;
/// Later positions are endings that the engine solves.
const MOST_MOVES: usize = 36;

const CREDIT: &str = "\
# The counts are from the WTHOR database of the Fédération Française d'Othello. The values are
# model-labelled, by this engine's search. src/ai/othello/book.rs describes the format.
";

struct Builder<'a> {
    /// The moves played in each canonical position, one for each game.
    played: HashMap<Position, Vec<Continuation>>,
    values: HashMap<Position, Score>,
    lines: Vec<String>,
    engine: &'a mut Engine,
    bar: ProgressBar,
}

pub fn build(records: &[Record], engine: &mut Engine) -> Result<String, Cancelled> {
    let mut played: HashMap<Position, Vec<Continuation>> = HashMap::new();
    for record in records {
        for each in record.game().moves().iter().take(MOST_MOVES) {
            let (canonical, symmetry) = each.before.canonical();
            played.entry(canonical).or_default().push(Continuation {
                square: each.square.restored(symmetry),
                tally: Tally::of(record.outcome(), canonical.turn()),
            });
        }
    }
    let named: HashSet<Position> = openings::all()
        .iter()
        .flat_map(|opening| opening.line.positions())
        .map(|position| position.canonical().0)
        .collect();
    played.retain(|position, moves| moves.len() as u32 >= LEAST_GAMES || named.contains(position));

    let bar = ProgressBar::new(played.len() as u64);
    let mut builder = Builder { played, values: HashMap::new(), lines: Vec::new(), engine, bar };
    builder.value(&Game::default())?;
    builder.lines.sort();
    Ok(CREDIT.to_owned() + &builder.lines.concat())
}

impl Builder<'_> {
    /// A position's value for its side to move. Where the search's best move is in the book, the
    /// deeper values of the book's own moves take the place of its score.
    fn value(&mut self, line: &Game) -> Result<Score, Cancelled> {
        let position = line.position();
        let (canonical, symmetry) = position.canonical();
        if let Some(&known) = self.values.get(&canonical) {
            return Ok(known);
        }
        let analysis = self.engine.search(&position, Limit::Depth(DEPTH), &Cancel::default())?;
        let mut value = analysis.score;
        if let Some(played) = self.played.remove(&canonical) {
            let oriented = |each: Continuation| Continuation {
                square: each.square.transformed(symmetry),
                ..each
            };
            let moves = continuation::merged(&position, played.into_iter().map(oriented));
            let best = analysis.best.map(|best| customary(&position, best));
            let is_new = moves.iter().all(|each| Some(each.square) != best);
            value = self.add_line(line, &moves, is_new.then_some(value))?;
        }
        self.values.insert(canonical, value);
        Ok(value)
    }

    fn add_line(
        &mut self,
        line: &Game,
        moves: &[Continuation],
        mut best: Option<Score>,
    ) -> Result<Score, Cancelled> {
        let mut words = String::new();
        for &Continuation { square, tally: Tally { games, wins, draws, .. } } in moves {
            let next = line.clone().followed_by([square]);
            let value = self.value(&next)?;
            let value = if next.passed().is_some() { value } else { -value };
            best = best.max(Some(value));
            let _ = write!(words, " {square}:{games}:{wins}:{draws}:{:.1}", value.discs());
        }
        let best = best.unwrap_or_default();
        let moves = if line.moves().is_empty() { "-".to_owned() } else { line.transcript() };
        self.lines.push(format!("{moves} {:.1}{words}\n", best.discs()));
        self.bar.inc(1);
        Ok(best)
    }
}
