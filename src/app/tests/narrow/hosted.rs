//! Hosted tables and the results in a narrow window.
