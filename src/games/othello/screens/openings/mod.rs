//! Opening practice.

mod list;
mod named;
mod practice;

pub use list::OpeningList;
pub use practice::{Lines, OpeningScreen};
