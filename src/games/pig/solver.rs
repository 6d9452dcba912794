//! Solves Pig on a worker, for the screens and the computers that need perfect play.

use std::sync::{Arc, Mutex, PoisonError};

use super::ai::outlook::Forecaster;
use crate::ai::pig::Solution;
use crate::rules::pig::Rules;
use crate::support::jobs::{Job, Workers, finished};

/// It keeps the latest solution for whoever asks next.
#[derive(Clone)]
pub struct Solver {
    workers: Workers,
    latest: Arc<Mutex<Option<Arc<Forecaster>>>>,
}

impl Solver {
    pub fn new(workers: &Workers) -> Self {
        Self { workers: workers.clone(), latest: Arc::default() }
    }

    pub fn solve(&self, rules: Rules) -> Solving {
        let fits = move |known: &Arc<Forecaster>| known.solution.rules() == rules;
        let known = self.latest.try_lock().ok().and_then(|latest| latest.clone().filter(fits));
        if known.is_some() {
            return Solving { job: None, forecaster: known };
        }
        let latest = Arc::clone(&self.latest);
        let job = self.workers.run(move |cancel| {
            let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
            let forecaster = match latest.clone().filter(fits) {
                Some(known) => known,
                None => Arc::new(Forecaster::new(Solution::new(rules, cancel)?)),
            };
            Ok(Arc::clone(latest.insert(forecaster)))
        });
        Solving { job: Some(job), forecaster: None }
    }
}

/// A solution that is ready or on its way.
pub struct Solving {
    job: Option<Job<Arc<Forecaster>>>,
    forecaster: Option<Arc<Forecaster>>,
}

impl Solving {
    /// Collects the solution if it has arrived.
    pub fn tick(&mut self) {
        self.forecaster = finished(&mut self.job).or(self.forecaster.take());
    }

    pub fn forecaster(&self) -> Option<&Forecaster> {
        self.forecaster.as_deref()
    }

    pub fn shared(&self) -> Option<Arc<Solution>> {
        Some(Arc::clone(&self.forecaster()?.solution))
    }

    pub fn solution(&self) -> Option<&Solution> {
        Some(&self.forecaster()?.solution)
    }
}
