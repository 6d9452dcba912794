//! The screens that teach: lessons, exercises, a game's summary and the page of progress.

mod lesson;
mod page;
mod playback;
mod practice;
mod quiz;
mod reason;
mod refutation;
mod sheet;
mod slides;
mod summary;

pub use page::ProgressPage;
pub use practice::PracticeScreen;
pub use reason::{ReasonScreen, WATCH};
pub use summary::SummaryScreen;
