//! What the engine finds out for a learner: the values of moves, the reasons for them, reviews and
//! puzzles.

pub mod accuracy;
pub mod deepening;
pub mod findability;
pub mod game_review;
pub mod grade;
pub mod lesson_positions;
pub mod motifs;
pub mod puzzle;
pub mod reasons;
pub mod review;
pub mod summary;
#[cfg(test)]
mod tests;
pub mod themed;
pub mod topic;
pub mod values;
pub mod weighing;
