//! Othello in a narrow window.
