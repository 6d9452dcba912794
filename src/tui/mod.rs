//! What every screen is made of. It knows no game.

pub mod access;
pub mod canvas;
pub mod chrome;
pub mod context;
pub mod cuts;
pub mod drawing;
pub mod drawn;
pub mod export;
pub mod image;
pub mod key_names;
pub mod look;
pub mod narration;
pub mod page;
pub mod prompt;
pub mod scene;
pub mod screen;
pub mod seating;
pub mod target;
pub mod widgets;
