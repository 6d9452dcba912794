//! The screens that teach: lessons, exercises, and the page of progress.

mod lesson;
mod next;
mod page;
mod playback;
mod practice;
mod quiz;
mod reason;
mod refutation;
mod sheet;
mod slides;
mod trend;

pub use lesson::LessonScreen;
pub use next::next_step;
pub use page::ProgressPage;
pub use practice::PracticeScreen;
pub use quiz::{Frame, Quiz};
pub use reason::WHY;
pub use reason::{ReasonScreen, WATCH};
pub use slides::NEXT;
