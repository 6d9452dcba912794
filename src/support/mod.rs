//! Helpers that know nothing else of the arcade.

pub mod cancel;
pub mod condition;
pub mod jobs;
pub mod name;
pub mod order;
pub mod text;
pub mod toml_text;
