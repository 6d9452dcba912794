//! Makes the values of a position's moves surer and surer: deeper, and then to the end of the game.

use std::cmp::Ordering;

use super::review::Scrutiny;
use super::values::{Certainty, Finding, Values};
use crate::ai::othello::{Engine, Pass, Score};
use crate::ai::{Cancel, Cancelled};
use crate::rules::othello::{Position, Square};

/// Valuing every move to within so many moves of the end takes longer than solving the position.
const LEAP: u8 = 10;
/// With no more empty squares, every move is solved before there is time to read about one.
const AT_ONCE: u8 = 18;
/// A proof begins from estimates of this depth, which take no time.
const BEFORE_A_PROOF: u8 = 8;

/// Where the work stops, so that an idle screen uses no processor.
#[derive(Debug, Clone, Copy)]
pub struct Depths {
    pub deepest: u8,
    /// With so few empty squares, the values go on until they are all exact.
    pub solves_from: u8,
    /// And with so few, until the best move's is.
    pub solves_best_from: u8,
}

impl Depths {
    pub const UNLIMITED: Self = Self::new(u8::MAX, u8::MAX);
    pub const SOLVING: Self = Self::new(BEFORE_A_PROOF, u8::MAX);

    pub const fn new(deepest: u8, solves_from: u8) -> Self {
        Self { deepest, solves_from, solves_best_from: solves_from }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Goal {
    Scores(Depths),
    /// Only whether each move wins, draws or loses.
    Outcomes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Estimating {
        depth: u8,
    },
    SolvingBest(Pass),
    /// Moves are counted from 1.
    Solving {
        number: usize,
        moves: usize,
    },
    Proving {
        number: usize,
        moves: usize,
    },
}

pub enum Progress {
    Begun(Activity),
    Found(Box<Values>),
    Finished,
}

pub struct Deepening<'a> {
    pub position: Position,
    /// Once the values look as closely as this, every move is judged too.
    pub judging: Option<Scrutiny>,
    pub cancel: &'a Cancel,
    pub report: &'a dyn Fn(Progress),
}

impl Deepening<'_> {
    /// Goes on from the values that are known.
    pub fn run(
        &self,
        engine: &mut Engine,
        known: Option<Values>,
        goal: Goal,
    ) -> Result<(), Cancelled> {
        let empties = self.position.empties();
        let depths = match goal {
            Goal::Scores(depths) => depths,
            Goal::Outcomes => Depths::new(BEFORE_A_PROOF, AT_ONCE),
        };
        engine.reset();
        match self.estimate(engine, known, depths)? {
            Some(values) if values.is_exact => {}
            Some(values) if empties > AT_ONCE => match goal {
                Goal::Outcomes => self.prove(engine, values)?,
                Goal::Scores(_) if empties <= depths.solves_best_from => {
                    let values = self.solve_best(engine, values)?;
                    if empties <= depths.solves_from {
                        self.solve_others(engine, values)?;
                    }
                }
                Goal::Scores(_) => {}
            },
            _ if empties <= depths.solves_from => drop(self.to_depth(engine, empties)?),
            _ => {}
        }
        (self.report)(Progress::Finished);
        Ok(())
    }

    fn tell(&self, values: Values) -> Values {
        (self.report)(Progress::Found(Box::new(values.clone())));
        values
    }

    fn judged(&self, engine: &mut Engine, mut values: Values) -> Result<Values, Cancelled> {
        if self.judging.is_some_and(|scrutiny| values.depth >= scrutiny.depth_at(&self.position)) {
            values.judge_every_move(engine, &self.position, self.cancel)?;
        }
        Ok(self.tell(values))
    }

    fn to_depth(&self, engine: &mut Engine, depth: u8) -> Result<Values, Cancelled> {
        (self.report)(Progress::Begun(Activity::Estimating { depth }));
        let values = Values::of(engine, &self.position, depth, self.cancel)?;
        self.judged(engine, values)
    }

    fn estimate(
        &self,
        engine: &mut Engine,
        mut values: Option<Values>,
        depths: Depths,
    ) -> Result<Option<Values>, Cancelled> {
        let is_proved =
            |values: &Values| values.scores.iter().any(|&(each, _)| values.outcome(each).is_some());
        if values.as_ref().is_some_and(is_proved) {
            return Ok(values);
        }
        let known = values.as_ref().map_or(0, |values| values.depth);
        let empties = self.position.empties();
        let leap = if empties <= depths.solves_best_from { LEAP } else { 0 };
        let deepest = depths.deepest.min(empties.saturating_sub(leap));
        for depth in (4..=deepest).step_by(2).filter(|&depth| depth > known) {
            values = Some(self.to_depth(engine, depth)?);
        }
        Ok(values)
    }

    fn add(
        &self,
        engine: &mut Engine,
        values: &Values,
        finding: Finding,
    ) -> Result<Values, Cancelled> {
        Ok(self.tell(values.with_finding(engine, &self.position, finding, self.cancel)?))
    }

    fn solve_best(&self, engine: &mut Engine, values: Values) -> Result<Values, Cancelled> {
        if values.best().and_then(|best| values.certainty(best)) == Some(Certainty::Exact) {
            return Ok(values);
        }
        let best = |(square, score), certainty| Finding { square, score, certainty, is_best: true };
        let solved =
            engine.solve_in_passes(&self.position, self.cancel, |engine, pass, found| {
                if let Some(found) = found {
                    self.add(engine, &values, best(found, Certainty::Likely))?;
                }
                (self.report)(Progress::Begun(Activity::SolvingBest(pass)));
                Ok(())
            })?;
        match solved {
            Some(found) => self.add(engine, &values, best(found, Certainty::Exact)),
            None => Ok(values),
        }
    }

    /// The best move that still lacks something, and how many moves that makes with the others.
    fn next_lacking(
        values: &Values,
        lacks: impl Fn(Square) -> bool,
    ) -> Option<(Square, Score, usize)> {
        let mut lacking = values.scores.iter().filter(|&&(square, _)| lacks(square));
        let &(square, score) = lacking.next()?;
        Some((square, score, values.scores.len() - lacking.count()))
    }

    fn solve_others(&self, engine: &mut Engine, mut values: Values) -> Result<(), Cancelled> {
        let (position, moves) = (&self.position, values.scores.len());
        while let Some((square, _, number)) =
            Self::next_lacking(&values, |square| values.certainty(square) != Some(Certainty::Exact))
        {
            (self.report)(Progress::Begun(Activity::Solving { number, moves }));
            let score = engine.score_move(position, square, position.empties(), self.cancel)?;
            let finding = Finding { square, score, certainty: Certainty::Exact, is_best: false };
            values = self.add(engine, &values, finding)?;
        }
        let exact = Values::of_scores(
            engine,
            position,
            values.scores,
            &[],
            position.empties(),
            self.cancel,
        )?;
        self.judged(engine, exact).map(drop)
    }

    fn prove(&self, engine: &mut Engine, mut values: Values) -> Result<(), Cancelled> {
        let moves = values.scores.len();
        while let Some((square, estimate, number)) =
            Self::next_lacking(&values, |square| values.outcome(square).is_none())
        {
            (self.report)(Progress::Begun(Activity::Proving { number, moves }));
            let outcome = engine.prove_move(&self.position, square, self.cancel)?;
            // Margins are even, so the narrowest win is by two.
            let score = match outcome {
                Ordering::Greater => estimate.max(Score::whole(2)),
                Ordering::Equal => Score::whole(0),
                Ordering::Less => estimate.min(Score::whole(-2)),
            };
            let certainty = Certainty::Outcome(outcome);
            values =
                self.add(engine, &values, Finding { square, score, certainty, is_best: false })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::ai::othello::tests::{engine, play};

    fn found(position: Position, goal: Goal) -> Vec<Values> {
        let all = RefCell::new(Vec::new());
        let report = |progress| {
            if let Progress::Found(values) = progress {
                all.borrow_mut().push(*values);
            }
        };
        let deepening =
            Deepening { position, judging: None, cancel: &Cancel::default(), report: &report };
        deepening.run(&mut engine(1), None, goal).unwrap();
        all.into_inner()
    }

    #[test]
    fn whatever_is_called_proved_on_the_way_agrees_with_the_exact_values() {
        let mut outcomes_seen = std::collections::BTreeSet::new();
        for seed in 0..3 {
            let position = play(&mut engine(1), [6, 6], seed).truncated(41).position();
            let exact = Values::of(&mut engine(1), &position, 60, &Cancel::default()).unwrap();
            let solved = found(position, Goal::Scores(Depths::SOLVING));
            let proved = found(position, Goal::Outcomes);
            for values in solved.iter().chain(&proved) {
                for &(square, score) in &values.scores {
                    let is_exact = values.certainty(square) == Some(Certainty::Exact);
                    assert!(!is_exact || Some(score) == exact.score(square));
                    assert!([None, exact.outcome(square)].contains(&values.outcome(square)));
                }
                assert!([None, exact.best_outcome()].contains(&values.best_outcome()));
            }
            assert!(solved.last().unwrap().is_exact);
            for &(square, _) in &exact.scores {
                outcomes_seen.insert(proved.last().unwrap().outcome(square).unwrap());
            }
        }
        assert!(outcomes_seen.len() > 1);
    }
}
