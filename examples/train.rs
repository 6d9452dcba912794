//! Makes the Othello evaluation, book or balanced starts; see `docs/engine.md`.

fn main() -> anyhow::Result<()> {
    arcade::ai::othello::train::main()
}
