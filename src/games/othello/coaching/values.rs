//! What every legal move is worth, and the play that the engine expects after it.

use std::cmp::{Ordering, Reverse};

use super::grade::Solvers;
use super::reasons::{self, Reason};
use super::review::{Critique, Judgement, MISTAKE};
use crate::ai::othello::symmetry::{representative, twins};
use crate::ai::othello::{Engine, Prediction, Score};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Game, Position, Square, Squares};
use crate::support::order::Order;

/// How many of the best moves are sure to get their line.
pub const LINES: usize = 3;
/// How many lesser moves the best one is compared with.
const RIVALS: usize = 3;

/// What is known of a move beyond an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// Its score is from a selective search to the end of the game.
    Likely,
    /// It wins, draws or loses. By how much is an estimate.
    Outcome(Ordering),
    Exact,
}

#[derive(Debug, Clone)]
pub struct Values {
    /// Best first.
    pub scores: Vec<(Square, Score)>,
    /// The lines of the first moves, each beginning with its move.
    pub lines: Vec<Game>,
    /// Why the first move is the best.
    pub reasons: Vec<Reason>,
    pub depth: u8,
    /// Each move's critique, for whoever has asked for those too.
    pub critiques: Vec<Critique>,
    /// Every score is.
    pub is_exact: bool,
    /// Until then, the moves that a search has followed to the end.
    certainties: Vec<(Square, Certainty)>,
    /// What people would play.
    pub prediction: Prediction,
}

/// What a search to the end has found of a move.
#[derive(Clone, Copy)]
pub struct Finding {
    pub square: Square,
    pub score: Score,
    pub certainty: Certainty,
    pub is_best: bool,
}

impl Values {
    pub fn best(&self) -> Option<Square> {
        self.scores.first().map(|&(square, _)| square)
    }

    pub fn score(&self, square: Square) -> Option<Score> {
        self.scores.iter().find(|&&(scored, _)| scored == square).map(|&(_, score)| score)
    }

    pub fn certainty(&self, square: Square) -> Option<Certainty> {
        let known = self.certainties.iter().find(|&&(known, _)| known == square);
        if self.is_exact { Some(Certainty::Exact) } else { known.map(|&(_, certainty)| certainty) }
    }

    /// What is proved of a move's result.
    pub fn outcome(&self, square: Square) -> Option<Ordering> {
        match self.certainty(square)? {
            Certainty::Likely => None,
            Certainty::Outcome(outcome) => Some(outcome),
            Certainty::Exact => Some(self.score(square)?.rounded().cmp(&0)),
        }
    }

    /// What is proved of the position's.
    pub fn best_outcome(&self) -> Option<Ordering> {
        let best = self.best()?;
        let is_settled = self.certainty(best) == Some(Certainty::Exact)
            || self.outcome(best) == Some(Ordering::Greater)
            || self.scores.iter().all(|&(square, _)| self.outcome(square).is_some());
        if is_settled { self.outcome(best) } else { None }
    }

    /// Whether a move has only an estimate, though the position's result is proved.
    pub fn is_left_unproved(&self, square: Square) -> bool {
        self.certainty(square).is_none() && self.best_outcome().is_some()
    }

    /// The values with what a search to the end has found of one move. If that is the best move,
    /// no estimate stays above it.
    pub fn with_finding(
        &self,
        engine: &mut Engine,
        position: &Position,
        Finding { square, score, certainty, is_best }: Finding,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        /// For lines that are needed at once.
        const SHALLOW: u8 = 10;
        let (mut scores, mut certainties) = (self.scores.clone(), self.certainties.clone());
        let is_twin = |other| twins(*position, square).any(|twin| twin == other);
        certainties.retain(|&(other, known)| !is_twin(other) && known != Certainty::Likely);
        certainties.extend(twins(*position, square).map(|twin| (twin, certainty)));
        for (other, known) in &mut scores {
            if is_twin(*other) || is_best && *known > score {
                *known = score;
            }
        }
        scores.order_by_key(|&(other, known)| (Reverse(known), is_best && other != square));

        let mut lines: Vec<&Game> = self.lines.iter().collect();
        let perfect;
        if certainty == Certainty::Exact
            && scores.iter().take(LINES).any(|&(each, _)| each == square)
        {
            perfect = engine.line_from(position, square, position.empties(), cancel)?;
            lines.insert(0, &perfect);
        }
        let values =
            Self::of_scores(engine, position, scores, &lines, self.depth.min(SHALLOW), cancel)?;
        Ok(Self { depth: self.depth, certainties, ..values })
    }

    /// The moves that would not be mistakes, by the numbers as the board shows them.
    pub fn good_moves(&self) -> Squares {
        let best = self.scores.first().map_or(0, |(_, score)| score.rounded());
        let is_good = |score: i32| {
            best - score < MISTAKE && (!self.is_exact || score.signum() == best.signum())
        };
        let good = self.scores.iter().filter(|(_, score)| is_good(score.rounded()));
        good.map(|&(square, _)| square).collect()
    }

    /// Who would find the best move.
    pub fn solvers(&self) -> Option<Solvers> {
        Some(Solvers::of(self.best()?, &self.prediction))
    }

    /// Judges every legal move by these values, which the engine has just found.
    pub fn judge_every_move(
        &mut self,
        engine: &mut Engine,
        before: &Position,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let Some(&(first, most)) = self.scores.first() else { return Ok(()) };
        let critique = |&(played, score): &(Square, Score)| {
            // The loss is the difference between the two numbers as the board shows them.
            let loss = Score::whole(most.rounded() - score.rounded());
            let best = if loss.rounded() > 0 { first } else { played };
            let judgement = Judgement {
                color: before.turn(),
                played,
                best,
                score,
                loss,
                is_exact: self.is_exact,
            };
            Critique::explaining(judgement, engine, before, self.depth, cancel)
        };
        self.critiques = self.scores.iter().map(critique).collect::<Result<_, _>>()?;
        Ok(())
    }

    pub fn of(
        engine: &mut Engine,
        position: &Position,
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let scores = engine.score_moves(position, depth, cancel)?;
        Self::of_scores(engine, position, scores, &[], depth, cancel)
    }

    /// Those of the position before a move that has been judged, with every move's critique. The
    /// judgement stands: its two moves keep their scores and lines, and none is above its best.
    pub fn agreeing_with(
        engine: &mut Engine,
        critique: &Critique,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let (before, judged) = (critique.before(), critique.judgement);
        let most = Score::whole(judged.score.rounded() + judged.discs_lost());
        let are_twins = |one, other| representative(&before, one) == representative(&before, other);
        engine.reset();
        let mut scores = engine.score_moves(&before, critique.depth, cancel)?;
        for (square, score) in &mut scores {
            *score = match *square {
                square if are_twins(square, judged.best) => most,
                square if are_twins(square, judged.played) => judged.score,
                _ => most.min(*score),
            };
        }
        scores.order_by_key(|&(square, score)| (square != judged.best, Reverse(score)));
        let lines = [&critique.best_line, &critique.played_line];
        let mut values = Self::of_scores(engine, &before, scores, &lines, critique.depth, cancel)?;
        values.judge_every_move(engine, &before, cancel)?;
        for other in &mut values.critiques {
            if other.judgement.played == judged.played {
                other.clone_from(critique);
            }
        }
        Ok(values)
    }

    pub(super) fn of_scores(
        engine: &mut Engine,
        position: &Position,
        scores: Vec<(Square, Score)>,
        known_lines: &[&Game],
        depth: u8,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut line_of = |square| {
            let begins_with_it =
                |line: &&&Game| line.moves().first().is_some_and(|first| first.square == square);
            match known_lines.iter().find(begins_with_it) {
                Some(&line) => Ok(line.clone()),
                None => engine.line_from(position, square, depth, cancel),
            }
        };
        let leaders = scores.iter().take(LINES);
        let lines: Vec<Game> =
            leaders.map(|&(square, _)| line_of(square)).collect::<Result<_, _>>()?;

        let mut rivals = Vec::new();
        for rank in rival_ranks(position, &scores) {
            rivals.push(match lines.get(rank) {
                Some(line) => line.clone(),
                None => line_of(scores[rank].0)?,
            });
        }
        let reasons = lines.first().map_or_else(Vec::new, |best| reasons::in_favour(best, &rivals));
        Ok(Self {
            scores,
            lines,
            reasons,
            depth,
            critiques: Vec::new(),
            is_exact: depth >= position.empties(),
            certainties: Vec::new(),
            prediction: engine.predict(position, cancel)?,
        })
    }
}

/// The places of the first few moves that lose something, without their symmetric twins.
fn rival_ranks(position: &Position, scores: &[(Square, Score)]) -> Vec<usize> {
    let is_rival = |&rank: &usize| {
        let (square, score) = scores[rank];
        let best = scores[0].1;
        // Two moves that show the same number are equals to the player.
        let is_worse = (best - score).rounded() > 0 && best.rounded() > score.rounded();
        is_worse && representative(position, square) == square
    };
    (1..scores.len()).filter(is_rival).take(RIVALS).collect()
}
