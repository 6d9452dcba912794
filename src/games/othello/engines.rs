//! The Othello engine and the Pig solver. Each is made when it is first needed, and is handed
//! only to the screens and players that use it.

use std::sync::{Arc, Mutex, PoisonError};

use crate::ai::othello::{Engine, Resources};
use crate::ai::pig::Solution;
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::Rules;
use crate::support::jobs::{Job, Reporter, Workers, finished};

#[derive(Clone)]
pub struct Engines {
    /// Chooses the computer's moves, and values those on the board.
    pub othello: Analyst,
    /// Judges moves that have been played, while the other is busy.
    pub judge: Analyst,
    pub pig: Solver,
}

impl Engines {
    pub fn new(workers: &Workers, resources: Resources) -> Self {
        const JUDGE_MEGABYTES: usize = 16;
        let analyst =
            |resources| Analyst { workers: workers.clone(), resources, engine: Arc::default() };
        let table_megabytes = resources.table_megabytes.min(JUDGE_MEGABYTES);
        Self {
            othello: analyst(resources),
            judge: analyst(Resources { table_megabytes, ..resources }),
            pig: Solver { workers: workers.clone(), latest: Arc::default() },
        }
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

/// Solves Pig, and keeps the latest solution for whoever asks next.
#[derive(Clone)]
pub struct Solver {
    workers: Workers,
    latest: Arc<Mutex<Option<Arc<Solution>>>>,
}

impl Solver {
    pub fn solve(&self, rules: Rules) -> Solving {
        let fits = move |known: &Arc<Solution>| known.rules() == rules;
        let known = self.latest.try_lock().ok().and_then(|latest| latest.clone().filter(fits));
        if known.is_some() {
            return Solving { job: None, solution: known };
        }
        let latest = Arc::clone(&self.latest);
        let job = self.workers.run(move |cancel| {
            let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
            let solution = match latest.clone().filter(fits) {
                Some(known) => known,
                None => Arc::new(Solution::of(rules, cancel)?),
            };
            Ok(Arc::clone(latest.insert(solution)))
        });
        Solving { job: Some(job), solution: None }
    }
}

/// A solution that is ready or on its way.
pub struct Solving {
    job: Option<Job<Arc<Solution>>>,
    solution: Option<Arc<Solution>>,
}

impl Solving {
    /// Collects the solution if it has arrived.
    pub fn tick(&mut self) {
        self.solution = finished(&mut self.job).or(self.solution.take());
    }

    /// Waits for the solution, which takes a second or two at the highest target.
    pub fn wait(&mut self) {
        self.solution = self.job.take().and_then(Job::wait).or(self.solution.take());
    }

    pub fn shared(&self) -> Option<Arc<Solution>> {
        self.solution.clone()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_deref()
    }
}
