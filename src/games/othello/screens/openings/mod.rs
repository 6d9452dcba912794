//! Opening practice.

mod list;
mod practice;

pub use list::OpeningList;
