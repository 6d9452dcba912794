//! Craps in a narrow window.
