//! Judges each move of a game against the best one.

use super::findability::Findability;
use super::reasons::{self, Reason};
use crate::ai::othello::symmetry::{are_alike, representative};
use crate::ai::othello::{Engine, Horizon, Limit, Score, book};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Color, Game, Move, Position, Square};

/// A move that loses this many discs is a mistake, and not just the engine's taste.
pub const MISTAKE: i32 = 3;
/// A move that loses this many is a blunder.
const BLUNDER: i32 = 10;
/// With so few empty squares, a close review follows its likely lines to the end of the game.
const LIKELY_FROM: u8 = 25;
/// It gives that up after so many nodes for one move, as an open board can take ten times as many.
const MOST_LIKELY_NODES: u64 = 5_000_000;

/// How closely a review looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scrutiny {
    pub depth: u8,
    /// The empty squares from which it solves.
    pub exact_from: u8,
}

impl Scrutiny {
    /// Enough to draw the whole graph at once.
    pub const QUICK: Self = Self { depth: 4, exact_from: 10 };
    /// Enough to be sure of a blunder, without keeping a player waiting.
    pub const BRISK: Self = Self { depth: 10, exact_from: 16 };
    pub const CLOSE: Self = Self { depth: 14, exact_from: 20 };

    const fn solves(self, position: &Position) -> bool {
        position.empties() <= self.exact_from || position.empties() <= self.depth
    }

    /// How many moves ahead it looks from a position.
    pub const fn depth_at(self, position: &Position) -> u8 {
        if self.solves(position) { position.empties() } else { self.depth }
    }

    /// Judges one move, at the greatest depth that it can afford.
    fn judge<T>(
        self,
        engine: &mut Engine,
        position: &Position,
        at_depth: impl Fn(&mut Engine, u8) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let empties = position.empties();
        if self.depth >= Self::CLOSE.depth && empties <= LIKELY_FROM && !self.solves(position) {
            let to_the_end =
                |engine: &mut Engine| at_depth(engine, Horizon::depth_to_likely_end(empties));
            if let Some(judged) = engine.within_nodes(MOST_LIKELY_NODES, to_the_end)? {
                return Ok(judged);
            }
            // What that left in the table lies beyond the next search's horizon.
            engine.reset();
        }
        at_depth(engine, self.depth_at(position))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Judgement {
    pub color: Color,
    pub played: Square,
    /// The move played, unless another is better.
    pub best: Square,
    /// The mover's final margin after the move played.
    pub score: Score,
    pub loss: Score,
    pub is_exact: bool,
}

impl Judgement {
    /// Compares a move with the best one at the same depth. The engine's table must hold nothing
    /// from beyond this search's horizon, or one move would be seen further than the other.
    fn of(
        engine: &mut Engine,
        before: &Position,
        played: Square,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let analysis = engine.search(before, Limit::Depth(depth), cancel)?;
        let best = analysis.best.unwrap_or(played);
        let twin = representative(before, played);
        let score = if twin == representative(before, best) {
            analysis.score
        } else {
            engine.score_move(before, twin, depth, cancel)?
        };
        // The book has looked deeper, so a sound opening is never blamed for a short search's taste.
        let score =
            book::loss(before, played).map_or(score, |most| score.max(analysis.score - most));
        let loss = (analysis.score - score).max(Score::default());
        let best = if loss.rounded() > 0 { best } else { played };
        Ok(Self { color: before.turn(), played, best, score, loss, is_exact: analysis.is_exact })
    }

    /// The whole discs that the move lost.
    pub fn discs_lost(&self) -> i32 {
        self.loss.rounded()
    }

    /// Whether it lost several discs, or provably changed who wins.
    pub fn is_mistake(&self) -> bool {
        let with_best = self.score.rounded() + self.discs_lost();
        self.discs_lost() >= MISTAKE
            || self.is_exact && with_best.signum() != self.score.rounded().signum()
    }

    pub fn is_blunder(&self) -> bool {
        self.discs_lost() >= BLUNDER
    }

    pub fn score_for_black(&self) -> Score {
        if self.color == Color::Black { self.score } else { -self.score }
    }
}

/// A judgement with the play that it rests on, and its reasons.
#[derive(Debug, Clone, PartialEq)]
pub struct Critique {
    pub judgement: Judgement,
    /// Best play from the position, beginning with the judgement's best move.
    pub best_line: Game,
    /// The move played, and best play after it.
    pub played_line: Game,
    /// None unless the move is a mistake.
    pub reasons: Vec<Reason>,
    /// How many moves ahead it looked.
    pub depth: u8,
    /// None until it has been [weighed](super::weighing).
    pub findability: Option<Findability>,
}

impl Critique {
    /// Judges one move, whatever the engine has searched before.
    pub fn of_move(
        engine: &mut Engine,
        played: Move,
        scrutiny: Scrutiny,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        engine.reset();
        Self::of(engine, played, scrutiny, cancel)
    }

    fn of(
        engine: &mut Engine,
        Move { before, square }: Move,
        scrutiny: Scrutiny,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        scrutiny.judge(engine, &before, |engine, depth| {
            let judgement = Judgement::of(engine, &before, square, depth, cancel)?;
            Self::explaining(judgement, engine, &before, depth, cancel)
        })
    }

    pub(super) fn explaining(
        judgement: Judgement,
        engine: &mut Engine,
        &before: &Position,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let square = judgement.played;
        let played_line = engine.line_from(&before, square, depth, cancel)?;
        let best_line = if judgement.best == square {
            played_line.clone()
        } else {
            engine.line_from(&before, judgement.best, depth, cancel)?
        };
        Ok(Self::of_lines(judgement, played_line, best_line, depth))
    }

    pub fn of_lines(judgement: Judgement, played_line: Game, best_line: Game, depth: u8) -> Self {
        let reasons = if judgement.is_mistake() {
            reasons::against(&played_line, &best_line)
        } else {
            Vec::new()
        };
        Self { judgement, best_line, played_line, reasons, depth, findability: None }
    }

    pub const fn before(&self) -> Position {
        self.played_line.start()
    }

    pub const fn played(&self) -> Move {
        Move { before: self.before(), square: self.judgement.played }
    }

    /// For a move that turns out to lose nothing, or that its player did not choose.
    pub fn acquit(&mut self) {
        self.judgement.best = self.judgement.played;
        self.judgement.loss = Score::default();
        self.best_line = self.played_line.clone();
        self.reasons.clear();
    }
}

/// Judges every move, and reports each with its index in the game, last first.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    scrutiny: Scrutiny,
    cancel: &Cancel,
    mut report: impl FnMut(usize, Critique),
) -> Result<(), Cancelled> {
    let moves = game.moves();
    let first_exact = moves.partition_point(|played| !scrutiny.solves(&played.before));
    // Going backwards, each proof finds the later ones in the table.
    engine.reset();
    let mut judgements = Vec::new();
    for (index, &played) in moves.iter().enumerate().skip(first_exact).rev() {
        let critique = Critique::of(engine, played, scrutiny, cancel)?;
        judgements.push(critique.judgement);
        report(index, critique);
    }

    // Estimates go forwards, so that what they find in the table is shallower and only orders their
    // moves. Backwards, the played move alone would be valued by the deeper searches after it.
    engine.reset();
    let mut estimates = Vec::new();
    for &played in &moves[..first_exact] {
        estimates.push(Critique::of(engine, played, scrutiny, cancel)?);
    }

    let mut reply = judgements.pop();
    for (index, mut critique) in estimates.into_iter().enumerate().rev() {
        let judged = critique.judgement;
        // A selective search can value two orders of the same moves a disc or so apart.
        if judged.discs_lost() > 0
            && reply.is_some_and(|reply| reply.discs_lost() == 0)
            && transposes(engine, &moves[index..], judged.best, scrutiny, cancel)?
        {
            critique.acquit();
        }
        reply = Some(judged);
        report(index, critique);
    }
    Ok(())
}

/// Whether the next three moves reach a position that `best` leads to as well: by the same reply,
/// and then by a move that loses nothing.
fn transposes(
    engine: &mut Engine,
    line: &[Move],
    best: Square,
    scrutiny: Scrutiny,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let [first, reply, third, ..] = line else { return Ok(false) };
    let fork = first.before.play(best).and_then(|next| next.play(reply.square));
    let (Ok(fork), Ok(reached)) = (fork, third.before.play(third.square)) else {
        return Ok(false);
    };
    let joins = |&square: &Square| fork.play(square).is_ok_and(|next| are_alike(&next, &reached));
    let Some(joining) = fork.legal_moves().iter().find(joins) else { return Ok(false) };
    engine.reset();
    scrutiny.judge(engine, &fork, |engine, depth| {
        Ok(Judgement::of(engine, &fork, joining, depth, cancel)?.discs_lost() == 0)
    })
}

/// The discs that a side lost, and in how many mistakes.
pub fn totals<'a>(
    judgements: impl IntoIterator<Item = &'a Judgement>,
    color: Color,
) -> (i32, usize) {
    let own = judgements.into_iter().filter(|judgement| judgement.color == color);
    own.fold((0, 0), |(discs, mistakes), each| {
        (discs + each.discs_lost(), mistakes + usize::from(each.is_mistake()))
    })
}
