//! What is legal in each game, and what follows. Nothing here knows a terminal, clock or file.

pub mod craps;
pub mod dice;
pub mod money;
pub mod othello;
pub mod pig;
