//! Lessons, puzzles and practice, and what the player has learnt.

pub mod attempt;
pub mod course;
pub mod debrief;
pub mod drills;
pub mod history;
pub mod learners;
pub mod lesson_practice;
pub mod lesson_run;
pub mod opening_practice;
pub mod practice;
pub mod progress;
pub mod progress_file;
pub mod puzzle;
pub mod revision;
