//! The native command: GTP, perft and bench.

fn main() -> std::process::ExitCode {
    hjorne::run_command()
}
