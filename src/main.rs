//! The `arcade` program.

fn main() -> std::process::ExitCode {
    arcade::main()
}
