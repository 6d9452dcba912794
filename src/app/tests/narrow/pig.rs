//! Pig in a narrow window.
