//! Solves Pig on a worker, for the screens and the computers that need perfect play.

use std::sync::{Arc, Mutex, PoisonError};

use crate::ai::pig::Solution;
use crate::rules::pig::Rules;
use crate::support::jobs::{Job, Workers, finished};

/// It keeps the latest solution for whoever asks next.
#[derive(Clone)]
pub struct Solver {
    workers: Workers,
    latest: Arc<Mutex<Option<Arc<Solution>>>>,
}

impl Solver {
    pub fn new(workers: &Workers) -> Self {
        Self { workers: workers.clone(), latest: Arc::default() }
    }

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
                None => Arc::new(Solution::new(rules, cancel)?),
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

    pub fn shared(&self) -> Option<Arc<Solution>> {
        self.solution.clone()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_deref()
    }
}
