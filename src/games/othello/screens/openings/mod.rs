//! Opening practice.

mod list;
mod practice;

pub use list::OpeningList;
pub use practice::OpeningScreen;
