//! The engines behind the computer, the coach and the reviews. Each is made when it is first needed.

use std::sync::{Arc, Mutex, PoisonError};

use super::coaching::deepening::{Depths, Goal};
use super::coaching::game_review::{GameReview, Request};
use super::coaching::review::Scrutiny;
use super::reviews::Reviews;
use super::settings::OthelloSettings;
use crate::ai::othello::{Engine, Resources};
use crate::ai::{Cancel, Cancelled};
use crate::session::host::{self, Host};
use crate::support::jobs::{Job, Reporter, Workers};

/// How much work the analyses do.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    /// As deep as a review, which should not call a hint a mistake.
    pub hint: Depths,
    pub coach: Depths,
    pub analysis_board: Depths,
    /// The player may set the board's engine to work that has no end in sight.
    pub takes_long_orders: bool,
    /// For every move that has been played in a game.
    pub review: Scrutiny,
    /// For positions that are made up while the player waits.
    pub puzzles: Scrutiny,
}

impl Effort {
    /// What the board's engine does for an order. Tests wait for each job, so theirs must end.
    pub const fn obeying(&self, order: Goal, empties: u8) -> Goal {
        const SOON_SOLVED: u8 = 20;
        if self.takes_long_orders || empties <= SOON_SOLVED {
            order
        } else {
            Goal::Scores(self.analysis_board)
        }
    }

    const fn of(effort: host::Effort) -> Self {
        match effort {
            host::Effort::Usual => Self {
                hint: Depths::new(14, 20),
                coach: Depths::new(16, 22),
                analysis_board: Depths { solves_best_from: 28, ..Depths::new(20, 25) },
                takes_long_orders: true,
                review: Scrutiny::CLOSE,
                puzzles: Scrutiny::BRISK,
            },
            #[cfg(test)]
            host::Effort::Least => {
                let least = Depths::new(4, 12);
                Self {
                    hint: least,
                    coach: least,
                    analysis_board: least,
                    takes_long_orders: false,
                    review: Scrutiny::QUICK,
                    puzzles: Scrutiny::QUICK,
                }
            }
        }
    }
}

#[derive(Clone)]
pub struct Engines {
    /// Chooses the computer's moves, and values those on the board.
    pub analyst: Analyst,
    /// Judges moves that have been played, while the other is busy.
    pub judge: Analyst,
    pub reviews: Reviews,
    pub effort: Effort,
}

impl Engines {
    pub fn new(host: &Host) -> Self {
        const JUDGE_MEGABYTES: usize = 16;
        let resources = OthelloSettings::of(&host.config.settings).resources();
        let analyst = |resources| Analyst {
            workers: host.workers.clone(),
            resources,
            engine: Arc::default(),
        };
        let table_megabytes = resources.table_megabytes.min(JUDGE_MEGABYTES);
        Self {
            analyst: analyst(resources),
            judge: analyst(Resources { table_megabytes, ..resources }),
            reviews: Reviews::new(host.data.clone()),
            effort: Effort::of(host.effort),
        }
    }

    /// The one review of a game that was played here.
    pub fn review(&self, request: Request) -> Job<Arc<GameReview>> {
        let (reviews, scrutiny) = (self.reviews.clone(), self.effort.review);
        self.judge
            .run(move |engine, cancel| reviews.find_or_judge(engine, request, scrutiny, cancel))
    }
}

/// Runs jobs on one Othello engine. They take turns, and so share its table.
#[derive(Clone)]
pub struct Analyst {
    workers: Workers,
    resources: Resources,
    engine: Arc<Mutex<Option<Engine>>>,
}

impl Analyst {
    /// Starts a job that reports as it goes.
    pub fn stream<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, &Reporter<T>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job<T> {
        let engine = Arc::clone(&self.engine);
        let resources = self.resources;
        self.workers.stream(move |reporter| {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            work(engine.get_or_insert_with(|| Engine::new(resources)), reporter)
        })
    }

    /// Starts a job with one result.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<T> {
        self.stream(|engine, reporter| {
            work(engine, &reporter.cancel).map(|result| reporter.report(result))
        })
    }
}
