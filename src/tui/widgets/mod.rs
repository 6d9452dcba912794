//! Parts that several screens draw.

pub mod buttons;
pub mod chips;
pub mod confetti;
pub mod dice;
pub mod ending;
pub mod figures;
pub mod form;
pub mod graph;
pub mod message;
pub mod poster;
pub mod prompt;
pub mod timing;
