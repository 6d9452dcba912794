//! Makes the Othello evaluation, book or balanced starts; see `docs/othello.md`.

fn main() -> anyhow::Result<()> {
    arcade::ai::othello::train::main()
}
