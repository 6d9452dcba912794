//! How the bankrolls of many sessions spread out as the rolls go by.

use std::convert::Infallible;

use super::{End, Ending, Simulation, Watcher};
use crate::rules::craps::{Point, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// The most moments at which a session is looked at, after its start.
const MOST_MOMENTS: u64 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bands {
    pub bankroll: Money,
    pub rolls: u64,
    /// The 5th, 25th, 50th, 75th and 95th percentiles of the gain, at even steps from the start to
    /// the end. A session that has ended stays at its result.
    pub moments: Vec<[Money; 5]>,
    /// Every session's result, from the worst up.
    pub results: Vec<Money>,
}

impl Bands {
    /// There is at least one course, and all are equally long.
    pub(super) fn new(courses: &[Vec<Money>], simulation: &Simulation) -> Self {
        let mut gains = Vec::new();
        let moments = (0..courses.first().map_or(0, Vec::len)).map(|moment| {
            gains.clear();
            gains.extend(courses.iter().map(|course| course[moment]));
            gains.sort_unstable();
            [5, 25, 50, 75, 95].map(|percent| gains[(gains.len() * percent).div_ceil(100) - 1])
        });
        let moments = moments.collect();
        Self { bankroll: simulation.bankroll, rolls: simulation.rolls, moments, results: gains }
    }
}

/// Notes one session's gain at each moment, with open bets at their cost.
pub(super) struct Track {
    bankroll: Money,
    rolls_a_moment: u64,
    moments: usize,
    /// None once the betting is over.
    rolls: Option<u64>,
    course: Vec<Money>,
}

impl Track {
    pub fn new(simulation: &Simulation) -> Self {
        let rolls_a_moment = simulation.rolls.div_ceil(MOST_MOMENTS).max(1);
        let moments = simulation.rolls.div_ceil(rolls_a_moment) as usize;
        let mut course = Vec::with_capacity(moments + 1);
        course.push(Money::ZERO);
        Self { bankroll: simulation.bankroll, rolls_a_moment, moments, rolls: Some(0), course }
    }

    /// The last moment is the result, after the bets under way were played out.
    pub fn finished(mut self, ending: Ending) -> Vec<Money> {
        self.course.truncate(self.moments);
        self.course.resize(self.moments + 1, ending.net);
        self.course
    }
}

impl Watcher for Track {
    type Error = Infallible;

    fn rolled(&mut self, _: Roll, _: Option<Point>, table: &Table) -> Result<(), Infallible> {
        if let Some(rolls) = &mut self.rolls {
            *rolls += 1;
            if rolls.is_multiple_of(self.rolls_a_moment) {
                self.course.push(table.worth_at_cost() - self.bankroll);
            }
        }
        Ok(())
    }

    fn closed(&mut self, _end: End) {
        self.rolls = None;
    }
}
