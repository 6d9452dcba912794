//! Trains the Othello evaluation; see `docs/othello.md`.

fn main() -> anyhow::Result<()> {
    arcade::ai::othello::train::main()
}
