//! Lets a test stop the disk between any two of its steps, as a kill would.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Rename,
    Append,
    Remove,
    Sync,
}

pub type Taken = Vec<(Step, PathBuf)>;

thread_local! {
    /// How many steps may be taken, and those that have been.
    static PLAN: RefCell<Option<(usize, Taken)>> = const { RefCell::new(None) };
}

/// Does some work in which every step after so many fails, and gives those that were taken.
pub fn after(steps: usize, work: impl FnOnce()) -> Taken {
    PLAN.set(Some((steps, Vec::new())));
    work();
    PLAN.take().map(|(_, taken)| taken).unwrap_or_default()
}

pub(super) fn before(step: Step, path: &Path) -> io::Result<()> {
    PLAN.with_borrow_mut(|plan| match plan {
        Some((allowed, taken)) if taken.len() >= *allowed => Err(io::Error::other("killed")),
        Some((_, taken)) => {
            taken.push((step, path.to_owned()));
            Ok(())
        }
        None => Ok(()),
    })
}
