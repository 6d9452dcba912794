//! Work that runs off the UI thread.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::cancel::{Cancel, Cancelled};

/// The most threads that one piece of work is spread over.
pub const MOST_THREADS: usize = 256;

/// A report with its type erased, so that the channel is compiled once and not for every kind of job.
type Report = Box<dyn Any + Send>;

#[derive(Clone)]
pub enum Workers {
    /// A thread for each job. The function wakes the event loop.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// Each job runs to its end when it is started, which makes tests repeatable.
    #[cfg(test)]
    Inline,
}

/// The screen's end of a job. Dropping it cancels the work, and no stale result can arrive.
pub struct Job<T> {
    reports: Receiver<Report>,
    cancel: Cancel,
    news: PhantomData<fn() -> T>,
}

/// The worker's end of a job.
pub struct Reporter<T> {
    reports: Sender<Report>,
    workers: Workers,
    pub cancel: Cancel,
    news: PhantomData<fn(T)>,
}

impl<T: Send + 'static> Reporter<T> {
    pub fn report(&self, news: T) {
        self.try_report(news);
    }

    /// Reports, and says whether the job's other end is still there.
    pub fn try_report(&self, news: T) -> bool {
        let is_wanted = self.reports.send(Box::new(news)).is_ok();
        if let (Workers::Threads(wake), true) = (&self.workers, is_wanted) {
            wake();
        }
        is_wanted
    }
}

impl Workers {
    /// The two ends of a job that somebody else runs.
    pub fn pair<T>(&self) -> (Job<T>, Reporter<T>) {
        let (sender, reports) = mpsc::channel();
        let cancel = Cancel::default();
        (
            Job { reports, cancel: cancel.clone(), news: PhantomData },
            Reporter { reports: sender, workers: self.clone(), cancel, news: PhantomData },
        )
    }

    /// Starts a job that reports as it goes.
    pub fn stream<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job<T> {
        let (job, reporter) = self.pair();
        match self {
            Self::Threads(_) => detach(Box::new(move || work(&reporter))),
            #[cfg(test)]
            Self::Inline => work(&reporter).expect("nothing can cancel an inline job"),
        }
        job
    }

    /// Starts a job with one result.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<T> {
        self.stream(|reporter| work(&reporter.cancel).map(|result| reporter.report(result)))
    }
}

fn detach(work: Box<dyn FnOnce() -> Result<(), Cancelled> + Send>) {
    std::thread::spawn(work);
}

impl<T: Send + 'static> Job<T> {
    /// A job whose result is known already.
    pub fn ready(result: T) -> Self {
        let (sender, reports) = mpsc::channel();
        // The receiver is right here.
        let _ = sender.send(Box::new(result) as Report);
        Self { reports, cancel: Cancel::default(), news: PhantomData }
    }

    /// The reports that have arrived.
    pub fn news(&self) -> impl Iterator<Item = T> {
        self.reports.try_iter().filter_map(Self::opened)
    }

    /// Waits for the next report; none if the work has ended without one.
    pub fn wait(&self) -> Option<T> {
        self.reports.recv().ok().and_then(Self::opened)
    }

    fn opened(report: Report) -> Option<T> {
        report.downcast().ok().map(|news| *news)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The result of a job with one result, which is then over.
pub fn finished<T: Send + 'static>(job: &mut Option<Job<T>>) -> Option<T> {
    let result = job.as_ref()?.news().next()?;
    *job = None;
    Some(result)
}
