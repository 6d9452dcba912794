//! Lessons, puzzles and practice, and what the player has learnt.

pub mod course;
pub mod drills;
pub mod history;
pub mod opening_practice;
pub mod progress;
pub mod progress_file;
pub mod puzzle;
